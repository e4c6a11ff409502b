#include "ui/canvas/layers/plan_layer.h"

#include "core/plans/plan_file.h"

#include <QPainter>

namespace waypost::ui {
namespace {

std::vector<QImage> halvingSizes(const Plan& plan, const Task& task)
{
    std::vector<QImage> levels{renderPlan(plan).convertToFormat(QImage::Format_RGB32)};
    while (std::min(levels.back().width(), levels.back().height()) > 64) {
        task.checkpoint();
        levels.push_back(
            levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    }
    return levels;
}

} // namespace

PlanLayer::PlanLayer(QObject* parent) : Layer(parent)
{
    connect(&m_job, &Job::failed, this, &PlanLayer::failed);
}

void PlanLayer::setPlan(const Plan* plan)
{
    const Plan old = std::exchange(m_plan, plan ? *plan : Plan());
    if (m_plan.file != old.file || m_plan.page != old.page) {
        m_levels.clear();
        m_job.cancel();
        if (plan) {
            m_job.start([plan = m_plan](const Task& task) { return halvingSizes(plan, task); },
                        [this](std::vector<QImage> levels) {
                            m_levels = std::move(levels);
                            Q_EMIT changed();
                        });
        }
    }
    Q_EMIT changed();
}

void PlanLayer::setPlanAndWait(const Plan& plan)
{
    m_job.cancel();
    m_plan = plan;
    m_levels = halvingSizes(plan, {});
    Q_EMIT changed();
}

void PlanLayer::setOpacity(double opacity)
{
    m_opacity = opacity;
    Q_EMIT changed();
}

void PlanLayer::paint(QPainter& painter, const View& view) const
{
    if (m_levels.empty()) {
        if (isLoading()) {
            paintTag(painter, view.rect().center(), tr("Drawing the plan…"), ink::faint);
        }
        return;
    }
    const auto onScreen = [&](double x, double y) {
        return view.toScreen(m_plan.transform.toMetres({x, y}));
    };
    const QPointF origin = onScreen(0, 0);
    const QPointF across = onScreen(m_plan.width, 0) - origin;
    const QPointF down = onScreen(0, m_plan.height) - origin;

    // The smallest level that still has most of a pixel for each of the device's.
    const double deviceScale = std::sqrt(std::abs(painter.deviceTransform().determinant()));
    const double wanted = 0.85 * std::hypot(across.x(), across.y()) * deviceScale;
    size_t level = 0;
    while (level + 1 < m_levels.size() && m_levels[level + 1].width() >= wanted) {
        ++level;
    }
    const QImage& image = m_levels[level];
    const QTransform toScreen(across.x() / image.width(), across.y() / image.width(),
                              down.x() / image.height(), down.y() / image.height(), origin.x(), origin.y());
    const QRectF inView = toScreen.inverted().mapRect(view.rect()).adjusted(-2, -2, 2, 2);
    const QRect part = inView.intersected(image.rect()).toAlignedRect();
    if (!part.isEmpty()) {
        painter.setOpacity(m_opacity);
        painter.setRenderHint(QPainter::Antialiasing, false); // it only slows the edges
        painter.setTransform(toScreen, true);
        painter.drawImage(part, image, part);
    }
}

} // namespace waypost::ui
