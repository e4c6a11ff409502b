#pragma once

#include "ui/canvas/layers/heatmap_layer.h"
#include "ui/compare/plan/arrows_layer.h"
#include "ui/compare/plan/layer_bar.h"
#include "ui/compare/plan/maps.h"
#include "ui/compare/scan_study.h"

namespace waypost::ui {

/// One method's heatmap and arrows, kept as the layer bar asks. As a layer, it is their caption.
class MethodPlan : public Layer {
    Q_OBJECT

public:
    enum class Role { Selected, Rival };

    MethodPlan(Role role, const LayerBar& bar, const Focus& focus, const ScanStudy& study, Session& session);

    const HeatmapLayer& heatmap() const { return m_heatmap; }
    const ArrowsLayer& arrows() const { return m_arrows; }

    void paint(QPainter& painter, const View& view) const override;

private:
    /// All that a heatmap of results depends on.
    using Inputs = std::tuple<LayerBar::Map, std::shared_ptr<const void>, std::shared_ptr<const void>,
                              std::string, double, Floor, std::optional<double>, QString>;

    void refresh();
    void refreshMap(const Entry* entry, const Entry* other);
    void draw(const Inputs& inputs, std::function<ScaledMap()> make);
    double sharedScale() const;

    Role m_role;
    const LayerBar& m_bar;
    const Focus& m_focus;
    const ScanStudy& m_study;
    Session& m_session;
    HeatmapLayer m_heatmap;
    ArrowsLayer m_arrows;
    QString m_caption;
    std::optional<Inputs> m_drawn;
    Job m_job;
};

} // namespace waypost::ui
