#pragma once

#include "core/site/plan.h"
#include "core/workspace/job.h"
#include "ui/canvas/layer.h"

#include <QImage>

namespace waypost::ui {

/// A floor's drawing. It is kept at halving sizes, so a frame costs the same whatever the plan's size.
class PlanLayer : public Layer {
    Q_OBJECT

public:
    explicit PlanLayer(QObject* parent = nullptr);

    /// Null for none. A new file is drawn in the background; a new transform alone shows at once.
    void setPlan(const Plan* plan);
    /// For a report: draws the file before it returns.
    void setPlanAndWait(const Plan& plan);
    void setOpacity(double opacity);
    bool isLoading() const { return m_job.isRunning(); }

    void paint(QPainter& painter, const View& view) const override;

signals:
    void failed(const QString& message);

private:
    Plan m_plan;
    std::vector<QImage> m_levels;
    double m_opacity = 1;
    Job m_job;
};

} // namespace waypost::ui
