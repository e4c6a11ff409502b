#include "core/formats/grid_plan.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/times.h"

namespace waypost {
namespace {

using Sample = std::vector<std::string_view>; ///< of one column, less its missing values

/// Whether the numbers count rows: whole, and always rising, as a rule by one.
bool countsRows(const Sample& sample, size_t stride)
{
    size_t evenSteps = 0;
    std::optional<double> last;
    for (const std::string_view cell : sample) {
        const auto number = parseNumber(bareCell(cell));
        if (!number || *number < 0 || *number != std::floor(*number) || (last && *number <= *last)) {
            return false;
        }
        evenSteps += last && *number - *last == static_cast<double>(stride) ? 1 : 0;
        last = number;
    }
    return sample.size() >= 20 || (sample.size() >= 3 && evenSteps + 1 == sample.size());
}

class Planner {
public:
    Planner(const Grid& grid, Collector& collector)
        : m_grid(grid), m_collector(collector), m_options(collector.options())
    {
    }

    GridPlan run()
    {
        takeSample();
        rolesFromNames();
        settleSharedRoles();
        settleSignalColumns();
        showColumns(); // before anything is asked of the user
        if (m_plan.hasSignals()) {
            requireWholePositions();
            findDecimalMark();
            findSpelling();
            findTimeStep();
            showColumns();
            warnOfIgnored();
        }
        return m_plan;
    }

private:
    using enum ColumnRole;
    using Sure = ColumnName::Sureness;

    size_t width() const { return m_grid.names.size(); }
    bool isChosen(size_t column) const { return m_options.roles.contains(lowerCase(m_grid.names[column])); }
    bool isGuessedSignal(size_t column) const
    {
        return m_plan.roles[column] == Signal && !isChosen(column) &&
               m_grid.meanings[column].sureness == Sure::Unknown;
    }

    void takeSample()
    {
        constexpr size_t cellBudget = 100'000;
        const size_t wanted = std::max<size_t>(100, cellBudget / (width() + 1));
        m_stride = (m_grid.size() / wanted) | 1; // odd, so that alternating rows both show
        m_samples.resize(width());
        std::vector<std::string_view> cells;
        size_t shortRows = 0;
        for (size_t row = 0; row < m_grid.size(); row += m_stride, ++m_sampledRows) {
            const Grid::Fit fit = m_grid.split(row, cells);
            shortRows += fit == Grid::Fit::Short && cells.size() > 1 && row + 1 < m_grid.size() ? 1 : 0;
            for (size_t column = 0; column < cells.size() && fit != Grid::Fit::Long; ++column) {
                if (!cells[column].empty() && !isMissing(cells[column])) {
                    m_samples[column].push_back(cells[column]);
                }
            }
        }
        // Between spaces, there is no telling which cell is missing.
        m_plan.ragged = shortRows * 10 > m_sampledRows && m_grid.parts.size() == 1 &&
                        m_grid.parts[0].sheet.separator != ' ';
    }

    void rolesFromNames()
    {
        for (size_t column = 0; column < width(); ++column) {
            const Sample& sample = m_samples[column];
            ColumnRole role = m_grid.meanings[column].role;
            if (isChosen(column)) {
                role = m_options.roles.at(lowerCase(m_grid.names[column]));
            } else if (!sample.empty() && role != Device && role != Walk && role != Survey &&
                       role != Building && role != Floor && startsWithReading(sample.front())) {
                role = Readings;
            }
            m_plan.roles.push_back(role);
        }
    }

    /// Of several columns with one role, the user's choice wins, then the role's own name.
    void settleSharedRoles()
    {
        // Beside "rssi", a "level" of small numbers is the storey.
        const auto isLikeDbm = [](std::string_view cell) {
            return std::abs(cellNumber(cell).value_or(0)) > 20;
        };
        for (size_t column = 0; column < width(); ++column) {
            if (m_plan.roles[column] == Level && m_grid.meanings[column].sureness == Sure::Plain &&
                !isChosen(column) && std::ranges::count(m_plan.roles, Level) > 1 &&
                std::ranges::none_of(m_samples[column], isLikeDbm)) {
                m_plan.roles[column] = m_plan.column(Floor) ? Ignore : Floor;
            }
        }
        const auto rank = [&](size_t column) {
            return std::pair(isChosen(column), m_grid.meanings[column].sureness);
        };
        std::map<ColumnRole, size_t> best;
        for (size_t column = 0; column < width(); ++column) {
            const ColumnRole role = m_plan.roles[column];
            if (role == Ignore || role == Signal || best.try_emplace(role, column).second) {
                continue;
            }
            size_t& held = best[role];
            if (rank(held) == rank(column) && (isChosen(column) || rank(column).second == Sure::Plain)) {
                showColumns();
                fail("In {}, columns {} and {} are both the {}: rename or ignore one (--column NAME=ignore)",
                     m_grid.name(), held + 1, column + 1, roleName(role));
            }
            m_plan.roles[rank(column) > rank(held) ? std::exchange(held, column) : column] = Ignore;
        }
        const auto time = m_plan.column(Time);
        if (const auto date = m_plan.column(Date)) {
            const bool clockOnly =
                time && !m_samples[*time].empty() && bareCell(m_samples[*time].front()).find(':') <= 2;
            m_plan.roles[*date] = clockOnly ? Date : time ? Ignore : Time;
        }
    }

    void settleSignalColumns()
    {
        const auto transmitter = m_plan.column(Transmitter);
        const auto level = m_plan.column(Level);
        const bool listed = (transmitter && level) || m_plan.column(Readings);
        bool anyPlain = false;
        for (size_t column = 0; column < width(); ++column) {
            anyPlain = anyPlain ||
                       (m_plan.roles[column] == Signal && m_grid.meanings[column].sureness == Sure::Plain);
        }
        for (size_t column = 0; column < width(); ++column) {
            const Sample& sample = m_samples[column];
            const auto isWord =
                [](std::string_view cell) { // "(67)" is rather a signal, and its row is refused
                    return !cellNumber(cell) &&
                           cell.find_first_not_of("0123456789()+-.,\" ") != std::string_view::npos;
                };
            const auto holdsWords = [&] {
                const size_t words = std::ranges::count_if(sample, isWord);
                return words > 1 && 2 * words > sample.size();
            };
            if (isGuessedSignal(column) &&
                (anyPlain || listed || holdsWords() || countsRows(sample, m_stride))) {
                m_plan.roles[column] = Ignore;
            }
        }
        if (transmitter && !level) {
            m_plan.roles[*transmitter] = Ignore;
        }
        if (level && !transmitter) { // beside other signals, "level" is the storey
            const bool storey = m_grid.meanings[*level].sureness == Sure::Plain && !m_plan.column(Floor);
            m_plan.roles[*level] = storey ? Floor : Ignore;
        }
    }

    void requireWholePositions() const
    {
        const auto x = m_plan.column(X);
        const auto y = m_plan.column(Y);
        if (x.has_value() != y.has_value()) {
            fail("{} has a column for {} but none for {}: say which it is (--column NAME={})", m_grid.name(),
                 x ? "x" : "y", x ? "y" : "x", x ? "y" : "x");
        }
        if (!x || !m_grid.meanings[*x].isLongitude || m_options.scale || m_samples[*x].empty()) {
            return;
        }
        const double first = cellNumber(m_samples[*x].front()).value_or(0);
        const auto isNear = [&](std::string_view cell) {
            return std::abs(cellNumber(cell).value_or(first) - first) < 0.5;
        };
        if (std::abs(first) <= 180 && std::ranges::all_of(m_samples[*x], isNear)) {
            fail("The positions in {} look like degrees, and must be metres: project them, or give their "
                 "scale (--scale)",
                 m_grid.name());
        }
    }

    void findDecimalMark()
    {
        DecimalMarks marks;
        for (size_t column = 0; column < width(); ++column) {
            if (std::ranges::count(std::array{Signal, Level, X, Y, Z}, m_plan.roles[column]) > 0) {
                std::ranges::for_each(m_samples[column], [&](std::string_view cell) { marks.add(cell); });
            }
        }
        // Semicolons are what a spreadsheet writes where the comma is the decimal mark.
        if (!m_options.decimalMark && !marks.doubt().empty() && m_grid.parts.front().sheet.separator != ';') {
            fail("In {}, the comma in {} may mark decimals or thousands: say what the decimal mark is "
                 "(--decimal comma or "
                 "--decimal point)",
                 m_grid.name(), shownCell(marks.doubt()));
        }
        m_plan.decimalMark = m_options.decimalMark.value_or(marks.mark());
    }

    Tally tallyOf(size_t column) const
    {
        Tally tally;
        const auto add = [&](std::string_view /*id*/, std::string_view cell) {
            const auto level = cellNumber(cell, m_plan.decimalMark);
            if (level && level != m_options.notHeard.value_or(std::nullopt)) {
                ++tally[*level];
            }
        };
        for (const std::string_view cell : m_samples[column]) {
            m_plan.roles[column] == Readings ? forEachPair(cell, add) : add({}, cell);
        }
        return tally;
    }

    void findSpelling()
    {
        m_plan.notHeard = m_options.notHeard.value_or(std::nullopt);
        std::vector<size_t> columns;
        std::vector<Tally> tallies;
        for (size_t column = 0; column < width(); ++column) {
            const ColumnRole role = m_plan.roles[column];
            if (const auto unit = m_grid.meanings[column].rawUnit) {
                requireSameUnit(m_options.unit.value_or(*unit), *unit);
                m_plan.spelling.unit = *unit;
                m_plan.raw = true;
                return;
            }
            if (role == Signal || role == Level || role == Readings) {
                columns.push_back(column);
                tallies.push_back(tallyOf(column));
            }
        }
        m_plan.spelling = inferSpelling(tallies, m_options.unit, m_grid.name());
        if (m_plan.spelling.signless) {
            m_collector.warn("Took the signals for dBm written with no minus sign");
        }
        if (m_plan.spelling.unit != SignalUnit::Dbm || m_plan.spelling.signless) {
            return;
        }
        const NotHeard marker = likelyMarker(tallies);
        if (!m_options.notHeard && marker && !isPossibleDbm(*marker)) {
            m_plan.notHeard = marker;
        }
        const auto isUnlike = [&](const Tally& tally) { return isUnlikeDbm(tally, m_sampledRows, marker); };
        const bool anyLike = !std::ranges::all_of(tallies, isUnlike);
        for (size_t i = 0; i < columns.size() && anyLike; ++i) {
            if (isGuessedSignal(columns[i]) && isUnlike(tallies[i])) {
                m_plan.roles[columns[i]] = Ignore;
            }
        }
    }

    void findTimeStep()
    {
        const auto time = m_plan.column(Time);
        if (!time || m_samples[*time].empty()) {
            return;
        }
        m_plan.timeStep = m_grid.meanings[*time].step;
        const auto isSpreadsheetDay = [](std::string_view cell) {
            const double days = cellNumber(cell).value_or(0);
            return days >= 36'526 && days < 55'153; // the years 2000 to 2050
        };
        if (!m_plan.timeStep && std::ranges::all_of(m_samples[*time], isSpreadsheetDay)) {
            m_plan.timeStep = dayLength;
            m_collector.warn("Took the times for a spreadsheet's count of days");
        }
    }

    void showColumns()
    {
        std::vector<Column>& columns = m_collector.source().columns;
        if (!m_collector.source().table.scans.empty()) {
            return;
        }
        columns.clear();
        for (size_t column = 0; column < width(); ++column) {
            const Sample& sample = m_samples[column];
            const auto telling = std::ranges::find_if(sample, [&](std::string_view cell) {
                return !m_plan.notHeard || cellNumber(cell) != m_plan.notHeard;
            });
            columns.push_back({m_grid.names[column], m_plan.roles[column],
                               telling == sample.end() ? "" : cellText(*telling)});
        }
    }

    void warnOfIgnored()
    {
        constexpr size_t mostListed = 8;
        std::vector<std::string> ignored;
        for (size_t column = 0; column < width(); ++column) {
            if (m_plan.roles[column] == Ignore && !isChosen(column) && !m_samples[column].empty()) {
                ignored.push_back(m_grid.names[column].empty() ? "one with no name"
                                                               : shownCell(m_grid.names[column]));
            }
        }
        if (ignored.size() > mostListed) {
            ignored[mostListed - 1] = fmt::format("and {} more", ignored.size() - mostListed + 1);
            ignored.resize(mostListed);
        }
        if (!ignored.empty()) {
            m_collector.warn(fmt::format("Columns not used: {} (--column)", joined(ignored)));
        }
    }

    const Grid& m_grid;
    Collector& m_collector;
    const ReadOptions& m_options;
    GridPlan m_plan;
    std::vector<Sample> m_samples;
    size_t m_sampledRows = 0;
    size_t m_stride = 1;
};

} // namespace

std::optional<size_t> GridPlan::column(ColumnRole role) const
{
    const auto at = std::ranges::find(roles, role);
    return at == roles.end() ? std::nullopt : std::optional<size_t>(at - roles.begin());
}

GridPlan planGrid(const Grid& grid, Collector& collector)
{
    return Planner(grid, collector).run();
}

} // namespace waypost
