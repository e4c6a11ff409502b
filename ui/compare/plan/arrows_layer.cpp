#include "ui/compare/plan/arrows_layer.h"

#include "ui/canvas/dots.h"

#include <QPainter>

namespace waypost::ui {
namespace {

void paintArrow(QPainter& painter, const View& view, const Outcome& outcome, QPen pen)
{
    const QPointF from = view.toScreen(outcome.truth.xy());
    painter.setPen(pen);
    if (!outcome.fix.hasPosition()) {
        painter.drawLines({QLineF(from + QPointF(-5, -5), from + QPointF(5, 5)),
                           QLineF(from + QPointF(-5, 5), from + QPointF(5, -5))});
        return;
    }
    const QLineF back(view.toScreen(outcome.fix.position.xy()), from);
    if (back.length() > 7) {
        for (const int turn : {-25, 25}) {
            painter.drawLine(QLineF::fromPolar(5, back.angle() + turn).translated(back.p1()));
        }
    }
    pen.setStyle(outcome.isOnRightFloor() ? Qt::SolidLine : Qt::DashLine);
    painter.setPen(pen);
    painter.drawLine(back);
}

/// An even sample of the arrows, if there are too many to read; and a dot at every truth.
void paintArrows(QPainter& painter, const View& view, const std::vector<const Outcome*>& outcomes,
                 const QPen& pen, const DotStyle& dot)
{
    constexpr size_t mostArrows = 250;
    std::vector<Metres> truths;
    for (size_t index = 0; index < outcomes.size(); ++index) {
        if (index % (outcomes.size() / mostArrows + 1) == 0) {
            paintArrow(painter, view, *outcomes[index], pen);
        }
        truths.push_back(outcomes[index]->truth.xy());
    }
    paintDots(painter, view, truths, dot);
}

} // namespace

void ArrowsLayer::setRun(std::shared_ptr<const Run> run, const QColor& colour)
{
    m_run = std::move(run);
    m_colour = colour;
    Q_EMIT changed();
}

void ArrowsLayer::setArrowsShown(bool shown)
{
    m_arrowsShown = shown;
    Q_EMIT changed();
}

void ArrowsLayer::setRange(const ErrorRange& range)
{
    m_range = range;
    Q_EMIT changed();
}

std::vector<const Outcome*> ArrowsLayer::outcomesAt(const View& view, QPointF at) const
{
    constexpr double reach = 10;
    const auto gap = [&](const Outcome* outcome) {
        return QLineF(at, view.toScreen(outcome->truth.xy())).length();
    };
    std::vector<const Outcome*> outcomes = inView(view, !m_range.empty());
    if (!outcomes.empty()) {
        const double nearest = std::min(reach, gap(std::ranges::min(outcomes, {}, gap)));
        std::erase_if(outcomes, [&](const Outcome* outcome) { return gap(outcome) > nearest; });
        std::ranges::stable_sort(outcomes, std::greater(), &Outcome::error);
    }
    return outcomes;
}

void ArrowsLayer::paint(QPainter& painter, const View& view) const
{
    if (m_arrowsShown) {
        painter.setOpacity(m_range.empty() ? 0.8 : 0.15);
        // Darkened, or an orange method's arrows would vanish into the heatmap.
        paintArrows(painter, view, inView(view, false), QPen(m_colour.darker(260), 1),
                    {3, m_colour.darker(120)});
    }
    painter.setOpacity(1);
    paintArrows(painter, view, inView(view, true), QPen(ink::text, 1), {4.5, ink::warning});
}

QString ArrowsLayer::describe(const View& view, QPointF at) const
{
    const std::vector<const Outcome*> outcomes = outcomesAt(view, at);
    return outcomes.empty() ? QString()
                            : tr("Test scans here: %1. The worst errs by %2")
                                  .arg(outcomes.size())
                                  .arg(view.unit.format(outcomes[0]->error));
}

std::vector<const Outcome*> ArrowsLayer::inView(const View& view, bool lit) const
{
    std::vector<const Outcome*> outcomes;
    if (m_run) {
        const Scoring& scoring = m_run->result.scoring;
        for (const Outcome& outcome : scoring.outcomes) {
            if (m_range.contains(outcome.error) == lit &&
                view.rect().contains(view.toScreen(outcome.truth.xy())) &&
                view.shows(outcome.truth, scoring.floors)) {
                outcomes.push_back(&outcome);
            }
        }
    }
    return outcomes;
}

} // namespace waypost::ui
