#pragma once

#include "core/site/project.h"
#include "ui/canvas/layer.h"

namespace waypost::ui {

/// The survey: recorded points solid, planned ones hollow, those switched off grey, and walks as lines.
class PointsLayer : public Layer {
    Q_OBJECT

public:
    enum class Look {
        Full,
        Quiet, ///< small grey dots, under results
    };

    explicit PointsLayer(Look look = Look::Full, QObject* parent = nullptr);

    void setProject(const Project& project);
    void paint(QPainter& painter, const View& view) const override;

private:
    /// One floor's share of the project, sorted out when it is first painted.
    struct Shown {
        Uid floor = Uid::None;
        std::optional<double> height;
        std::vector<Metres> recorded;
        std::vector<Metres> planned;
        std::vector<Metres> switchedOff;
        std::vector<Metres> walkedScans;
        std::vector<Metres> marks;
    };

    const Shown& shownIn(const View& view) const;

    Look m_look;
    Project m_project;
    mutable std::optional<Shown> m_shown;
};

} // namespace waypost::ui
