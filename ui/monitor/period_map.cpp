#include "ui/monitor/period_map.h"

#include "ui/mode/session.h"
#include "ui/monitor/timeline.h"

namespace waypost::ui {
namespace {

std::vector<SpotValue> spotsOf(const PeriodReport& period, PeriodMap::Kind kind, const View& view,
                               std::span<const Floor> floors)
{
    std::vector<SpotValue> spots;
    if (kind == PeriodMap::Kind::Staleness) {
        for (const Staleness& square : period.squares) {
            if (floors[square.at.floor].name == view.floor.name) {
                spots.push_back({square.at.xy(), square.changed});
            }
        }
        return spots;
    }
    const Scoring& scoring = kind == PeriodMap::Kind::FrozenError ? period.frozen : period.updated;
    for (const Outcome& outcome : scoring.outcomes) {
        if (view.shows(outcome.truth, scoring.floors)) {
            spots.push_back({outcome.truth.xy(), outcome.error});
        }
    }
    return spots;
}

} // namespace

PeriodMap::PeriodMap(Session& session, Timeline& timeline) : m_session(session), m_timeline(timeline)
{
    connect(&timeline, &Timeline::shownChanged, this, &PeriodMap::redraw);
    connect(&timeline, &Timeline::periodsChanged, this, &PeriodMap::redraw);
    connect(&session.canvas(), &Canvas::floorChanged, this, &PeriodMap::redraw);
}

void PeriodMap::setKind(Kind kind)
{
    m_kind = kind;
    redraw();
}

ColourScale PeriodMap::scale() const
{
    if (m_kind == Kind::Staleness) {
        return {ColourScale::Ramp::Heat, 0, 2 * Staleness::limit, tr("Signal changed"), "%", 100};
    }
    const LengthUnit& unit = m_session.unit();
    double high = 1;
    for (const auto& period : m_timeline.periods()) {
        high = std::fmax(high, std::ceil(period->highError * unit.perMetre));
    }
    const QString title = m_kind == Kind::FrozenError ? tr("Error, frozen") : tr("Error, updated");
    return {ColourScale::Ramp::Heat, 0, high / unit.perMetre, title, unit.symbol, unit.perMetre};
}

void PeriodMap::redraw()
{
    const auto period = m_timeline.shown();
    if (!period) {
        m_job.cancel();
        clear();
        return;
    }
    m_job.start([period, kind = m_kind, view = m_session.canvas().view(), floors = m_timeline.floors()](
                    const Task& /*task*/) { return interpolate(spotsOf(*period, kind, view, floors)); },
                [this](Heatmap heatmap) { setHeatmap(std::move(heatmap), scale()); });
}

} // namespace waypost::ui
