#include "ui/compare/plan/method_plan.h"

#include "core/base/statistics.h"

#include <QPainter>

namespace waypost::ui {

MethodPlan::MethodPlan(Role role, const LayerBar& bar, const Focus& focus, const ScanStudy& study,
                       Session& session)
    : m_role(role), m_bar(bar), m_focus(focus), m_study(study), m_session(session)
{
    connect(&bar, &LayerBar::changed, this, &MethodPlan::refresh);
    connect(&study, &ScanStudy::changed, this, &MethodPlan::refresh);
    connect(&focus, &Focus::rangeChanged, this, [this] { m_arrows.setRange(m_focus.range()); });
}

void MethodPlan::paint(QPainter& painter, const View& view) const
{
    if (!m_caption.isEmpty()) {
        const double width = painter.fontMetrics().horizontalAdvance(m_caption);
        paintTag(painter, {15 + width / 2, view.size.height() - 52}, m_caption);
    }
}

void MethodPlan::refresh()
{
    if (m_role == Role::Rival && !m_bar.isSideBySide()) {
        return;
    }
    const Entry* entry = m_role == Role::Selected ? m_focus.method() : m_focus.rival();
    const Entry* other = m_role == Role::Selected ? m_focus.rival() : m_focus.method();
    const bool hasRun = entry && entry->run;
    m_arrows.setRun(hasRun && !m_study.isLive() ? entry->run : nullptr,
                    hasRun ? styleOf(*entry).colour : QColor());
    m_arrows.setArrowsShown(m_bar.showsArrows() && !m_study.answers());
    refreshMap(hasRun ? entry : nullptr, other && other->run ? other : nullptr);

    m_caption = !hasRun ? QString()
                        : titleOf(*entry) + (entry->run->simulated ? tr(", simulated") : QString()) +
                              (m_focus.bench().isStale(*entry) ? tr(", stale") : QString());
    Q_EMIT changed();
}

void MethodPlan::refreshMap(const Entry* entry, const Entry* other)
{
    using enum LayerBar::Map;
    const View view = m_session.canvas().view();
    const LayerBar::Map map = m_bar.map();
    const auto inputs = [&](std::shared_ptr<const void> first, std::shared_ptr<const void> second = {},
                            const std::string& name = {}, double high = 0) {
        return Inputs(map, std::move(first), std::move(second), name, high, view.floor, view.height,
                      view.unit.symbol);
    };
    const auto& experiment = m_focus.bench().experiment();
    if (map == Error && entry) {
        const double high = sharedScale();
        draw(inputs(entry->run, {}, {}, high),
             [view, experiment, run = entry->run, title = titleOf(*entry), high] {
                 return Maps::withinSurvey(Maps::error(view, *run, title, high), view, experiment.get());
             });
    } else if (map == Difference && entry && other) {
        const QString title = tr("← %1 better · %2 better →").arg(titleOf(*entry), titleOf(*other));
        draw(inputs(entry->run, other->run), [view, experiment, first = entry->run, second = other->run,
                                              title] {
            return Maps::withinSurvey(Maps::difference(view, *first, *second, title), view, experiment.get());
        });
    } else if (map == Signal && experiment) {
        draw(inputs(experiment, {}, m_bar.transmitter()), [view, experiment, id = m_bar.transmitter()] {
            return Maps::signal(view, experiment->table, id);
        });
    } else {
        const Answers* answers = map == Belief && m_role == Role::Selected ? m_study.answers() : nullptr;
        ScaledMap made = answers ? Maps::belief(view, answers->belief, answers->beliefFloors) : ScaledMap();
        m_job.cancel();
        m_drawn.reset();
        m_heatmap.setHeatmap(std::move(made.heatmap), made.scale);
    }
}

void MethodPlan::draw(const Inputs& inputs, std::function<ScaledMap()> make)
{
    if (m_drawn == inputs) {
        return;
    }
    if (m_drawn && std::get<Floor>(*m_drawn) != std::get<Floor>(inputs)) {
        m_heatmap.clear();
    }
    m_drawn = inputs;
    m_job.start([make = std::move(make)](const Task&) { return make(); },
                [this](ScaledMap made) { m_heatmap.setHeatmap(std::move(made.heatmap), made.scale); });
}

/// The middle of the methods' P95s, so that one poor method does not wash out the others' maps.
double MethodPlan::sharedScale() const
{
    std::vector<double> highs;
    for (const Entry* entry : m_focus.bench().entries()) {
        if (entry->run) {
            highs.push_back(entry->run->metrics.p95);
        }
    }
    return quantileOf(std::move(highs), 0.5);
}

} // namespace waypost::ui
