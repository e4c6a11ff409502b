#include "core/formats/grid_reader.h"

#include "core/formats/cells.h"
#include "core/formats/grid_rows.h"
#include "core/formats/times.h"

#include <unordered_set>

namespace waypost {
namespace {

/// Turns a grid's rows into scans.
class GridReader {
public:
    GridReader(const Grid& grid, const GridPlan& plan, Collector& collector, const Task& task)
        : m_grid(grid),
          m_plan(plan),
          m_collector(collector),
          m_task(task),
          m_rows(grid, plan, collector, task),
          m_checksDbm(plan.spelling.unit == SignalUnit::Dbm && !plan.raw)
    {
        for (size_t axis = 0; axis < 3; ++axis) {
            const auto column = plan.column(axes[axis]);
            const double named = column ? grid.meanings[*column].step.value_or(1) : 1;
            m_steps[axis] = axis < 2 ? collector.options().scale.value_or(named) : named;
        }
    }

    void run()
    {
        m_collector.setUnit(m_plan.spelling.unit, m_grid.name());
        settleMarker();
        readTimes();
        for (size_t row = 0; row < m_grid.size() && !m_namesFloors; ++row) {
            m_namesFloors = !text(row, Floor).empty();
        }
        const bool onePerRow = m_plan.column(Level).has_value();
        for (size_t row = 0; row < m_grid.size(); ++row) {
            m_task.checkpoint();
            ScanFacts facts;
            std::vector<Reading> readings;
            if (const auto flaw = readRow(row, facts, readings)) {
                m_collector.refuse(flaw->reason, m_grid.name(), m_grid.line(row), flaw->detail);
                continue;
            }
            ++m_collector.source().rowsTaken;
            onePerRow ? gather(row, std::move(facts), readings) : m_collector.add(facts, std::move(readings));
        }
        addGathered();
    }

private:
    using enum ColumnRole;
    static constexpr std::array axes{X, Y, Z};

    std::string text(size_t row, ColumnRole role) const { return cellText(m_rows.cell(row, role)); }

    std::string timeText(size_t row) const
    {
        return m_plan.column(Date) ? dateWithClock(text(row, Date), text(row, Time)) : text(row, Time);
    }

    void settleMarker()
    {
        const bool given = m_collector.options().notHeard.has_value();
        NotHeard written = m_plan.notHeard;
        if (m_checksDbm && !given && !written) {
            m_marker = inferMarker();
            written = m_marker && m_plan.spelling.signless ? 0 - *m_marker : m_marker;
        }
        if (written && !given) {
            m_collector.warn(fmt::format("Took {} for \"not heard\" (--not-heard)", *written));
        }
        m_collector.source().notHeard = written ? written : m_collector.source().notHeard;
    }

    std::optional<float> inferMarker() const
    {
        std::vector<Reading> all;
        for (size_t row = 0; row < m_grid.size(); ++row) {
            all.insert(all.end(), m_rows.readings(row).begin(), m_rows.readings(row).end());
        }
        const std::vector<float> markers = markersAmong(all);
        if (markers.empty() || !isPossibleDbm(markers[0])) {
            return markers.empty() ? std::nullopt : std::optional(markers[0]);
        }
        if (m_rows.hasGaps()) {
            if (std::ranges::count(all, markers[0], &Reading::level) * 20 > std::ssize(all)) {
                m_collector.warn(
                    fmt::format("Took {} for a reading, common as it is, since {} leaves other signals empty "
                                "(--not-heard)",
                                markers[0], m_grid.name()));
            }
            return std::nullopt;
        }
        if (markers.size() > 1) {
            fail("In {}, both {} and {} look like \"not heard\": say which is (--not-heard)", m_grid.name(),
                 markers[0], markers[1]);
        }
        return markers[0];
    }

    void readTimes()
    {
        if (!m_plan.column(Time)) {
            return;
        }
        std::optional<DateOrder> order = m_collector.options().dateOrder;
        std::optional<size_t> doubtful;
        std::optional<std::string> last;
        for (size_t row = 0; row < m_grid.size(); ++row) {
            std::string written = timeText(row);
            const TimeReadings time = written == last ? m_times.back() : readTime(written, m_plan.timeStep);
            m_times.push_back(time);
            last = std::move(written);
            if (!order && time.dayFirst.has_value() != time.monthFirst.has_value()) {
                order = time.dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
            }
            if (!doubtful && time.dayFirst != time.monthFirst) {
                doubtful = row;
            }
        }
        if (doubtful && !order) {
            fail("{}, line {}: the date {} may have the day or the month first: say which (--dates dmy or "
                 "--dates mdy)",
                 m_grid.name(), m_grid.line(*doubtful), shownCell(timeText(*doubtful)));
        }
        m_dateOrder = order.value_or(DateOrder::DayFirst);
    }

    std::optional<Flaw> readPosition(size_t row, ScanFacts& facts) const
    {
        constexpr double farthest = 1e8; // well past any projection of the Earth
        std::array<std::optional<double>, 3> at;
        for (size_t axis = 0; axis < 3; ++axis) {
            const std::string_view cell = m_rows.cell(row, axes[axis]);
            if (isMissing(cell)) {
                continue;
            }
            at[axis] = cellNumber(cell, m_plan.decimalMark).value_or(Bounds::far) * m_steps[axis];
            if (!(std::abs(*at[axis]) < farthest)) {
                return Flaw{"a coordinate is not a number of metres",
                            fmt::format("{} is {}", roleName(axes[axis]), shownCell(cell))};
            }
        }
        if (at[0].has_value() != at[1].has_value()) {
            return Flaw{"a position is incomplete", at[0] ? "y is empty" : "x is empty"};
        }
        if (!at[0]) {
            return std::nullopt;
        }
        facts.at = {*at[0], *at[1]};
        facts.z = at[2];
        facts.floor = floorName(m_rows.cell(row, Floor));
        if (facts.floor.empty() && m_namesFloors) {
            return Flaw{"a position is incomplete", "the floor is empty"};
        }
        return std::nullopt;
    }

    /// As written, but "2.0" is "2" and "−1" is "-1", as other programs give them back.
    static std::string floorName(std::string_view cell)
    {
        const auto number = cell.find('"') == std::string_view::npos ? cellNumber(cell) : std::nullopt;
        const bool isRespelled =
            cell.find_first_of(".,") != std::string_view::npos || cell.starts_with("\u2212");
        return number && *number == std::floor(*number) && isRespelled ? fmt::format("{}", *number)
                                                                       : cellText(cell);
    }

    std::optional<Flaw> readRow(size_t row, ScanFacts& facts, std::vector<Reading>& readings)
    {
        if (const Flaw* flaw = m_rows.flaw(row)) {
            return *flaw;
        }
        readings.reserve(m_rows.readings(row).size());
        for (const Reading reading : m_rows.readings(row)) {
            if (reading.level == m_marker) {
                continue;
            }
            if (m_checksDbm && !isPossibleDbm(reading.level)) {
                const std::string& id = m_collector.source().table.transmitters[reading.transmitter];
                return Flaw{"a signal is not from -150 to 0 dBm",
                            fmt::format("{} is {}", shownCell(id), reading.level)};
            }
            readings.push_back(reading);
        }
        if (auto flaw = readPosition(row, facts)) {
            return flaw;
        }
        if (!isMissing(m_rows.cell(row, Time))) {
            facts.time = m_times[row].in(m_dateOrder);
            if (!facts.time) {
                return Flaw{"a time cannot be read", shownCell(timeText(row))};
            }
            if (m_plan.column(Date) && isMissing(m_rows.cell(row, Date))) {
                return Flaw{"a time has no date", shownCell(timeText(row))};
            }
        }
        facts.building = text(row, Building);
        facts.device = text(row, Device);
        const std::string survey = text(row, Survey);
        waypost::Survey named = survey.empty() ? m_grid.survey : surveyFromMarkedName(survey);
        named.test = named.test || m_grid.survey.test;
        facts.survey = m_collector.survey(named);
        if (const std::string walk = text(row, Walk); !walk.empty()) {
            facts.walk = m_collector.walk(facts.survey, walk);
        }
        return std::nullopt;
    }

    /// With one reading a row, a scan is the rows that share its id, or else its time and place. A
    /// transmitter that comes again starts the next.
    void gather(size_t row, ScanFacts facts, const std::vector<Reading>& readings)
    {
        const std::string id = text(row, Scan);
        const Metres at = facts.at.value_or(Metres{});
        const std::string key = fmt::format(
            "{}\n{}\n{} {} {} {} {} {} {}", id, facts.device, id.empty() ? facts.time.value_or(0) : 0,
            facts.survey, facts.walk.value_or(UINT32_MAX), at.x, at.y, facts.z.value_or(0), facts.floor);
        const auto [open, isNew] = m_openScans.try_emplace(key, m_gathered.size());
        const auto isFresh = [&, &scan = open->second] {
            return readings.empty() ||
                   m_heard.insert(uint64_t{scan} << 32 | readings.back().transmitter).second;
        };
        if (!isFresh() || isNew) {
            open->second = m_gathered.size();
            m_gathered.emplace_back(std::move(facts), std::vector<Reading>());
            isFresh();
        }
        std::ranges::copy(readings, std::back_inserter(m_gathered[open->second].second));
    }

    void addGathered()
    {
        if (m_gathered.size() > 10 && 2 * m_heard.size() < 3 * m_gathered.size()) {
            m_collector.warn(
                "Most scans have one reading, as their rows share no time or scan id: name the column of "
                "ids, or ignore the times to group rows by place (--column)");
        }
        for (auto& [facts, readings] : m_gathered) {
            m_collector.add(facts, std::move(readings));
        }
    }

    const Grid& m_grid;
    const GridPlan& m_plan;
    Collector& m_collector;
    const Task& m_task;
    const GridRows m_rows;
    const bool m_checksDbm;
    std::array<double, 3> m_steps{};
    std::optional<float> m_marker;
    std::vector<TimeReadings> m_times;
    DateOrder m_dateOrder = DateOrder::DayFirst;
    bool m_namesFloors = false;

    std::vector<std::pair<ScanFacts, std::vector<Reading>>> m_gathered;
    std::unordered_map<std::string, size_t> m_openScans;
    std::unordered_set<uint64_t> m_heard; ///< a gathered scan and a transmitter
};

} // namespace

void readGrid(const Grid& grid, const GridPlan& plan, Collector& collector, const Task& task)
{
    GridReader(grid, plan, collector, task).run();
}

} // namespace waypost
