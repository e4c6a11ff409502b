#include "core/formats/collector.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/column_names.h"
#include "core/formats/storeys.h"

#include <set>

namespace waypost {
namespace {

constexpr double unknownHeight = std::numeric_limits<double>::quiet_NaN();

/// The lowest height of each level, if the heights fall on a few levels a storey apart.
std::vector<double> storeyLevels(const std::set<double>& heights)
{
    constexpr double lowestStorey = 2.2;
    constexpr double armsReach = 2;
    std::vector<double> levels;
    double last = -Bounds::far;
    for (const double z : heights) {
        if (z - last >= lowestStorey) {
            levels.push_back(z);
        } else if (z - levels.back() > armsReach) {
            return {};
        }
        last = z;
    }
    return levels.size() <= mostFloors ? levels : std::vector<double>();
}

} // namespace

void Collector::setUnit(SignalUnit unit, std::string_view file)
{
    if (m_unit.value_or(unit) != unit) {
        fail("The signals in {} are {}, but those before it are {}", file, unitName(unit), unitName(*m_unit));
    }
    m_unit = m_source.table.unit = unit;
}

uint32_t Collector::survey(const Survey& survey)
{
    const uint32_t number = m_surveys.intern(markedSurveyName(survey));
    if (number == mostSurveys) {
        fail("There are more surveys than the limit of {}: is the right column the survey? (--column)",
             mostSurveys);
    }
    if (number == m_source.table.surveys.size()) {
        m_source.table.surveys.push_back(survey);
    }
    return number;
}

uint32_t Collector::walk(uint32_t survey, const std::string& name)
{
    const uint32_t number = m_walks.intern(fmt::format("{} {}", survey, name));
    if (number == m_source.table.walks.size()) {
        m_source.table.walks.push_back({.name = name});
    }
    return number;
}

void Collector::add(const ScanFacts& facts, std::vector<Reading> readings)
{
    ScanTable& table = m_source.table;
    if (m_options.view == ScanView::InUse && !table.surveys[facts.survey].enabled) {
        warn("Left out the scans of surveys marked [off]");
        return;
    }
    Scan scan{.time = facts.time,
              .survey = facts.survey,
              .device = table.devices.intern(facts.device),
              .building = table.buildings.intern(facts.building),
              .walk = facts.walk};
    if (facts.at) {
        scan.position = {facts.at->x, facts.at->y, facts.z.value_or(unknownHeight),
                         m_floors.intern(facts.floor)};
        if (m_floors.size() > mostFloors) {
            fail("There are more floors than the limit of {}: is the right column the floor? (--column)",
                 mostFloors);
        }
    }
    table.append(scan, std::move(readings));
}

void Collector::refuse(std::string_view reason, std::string_view file, size_t line, std::string_view detail)
{
    if (m_options.strict) {
        fail("{}, line {}: {} ({})", file, line, reason, detail);
    }
    auto known = std::ranges::find(m_source.refusals, reason, &Refusal::reason);
    if (known == m_source.refusals.end()) {
        known = m_source.refusals.insert(
            known, {std::string(reason), 0, fmt::format("{}, line {}: {}", file, line, detail)});
    }
    ++known->rows;
}

void Collector::warn(std::string text)
{
    constexpr size_t mostWarnings = 100;
    if (m_source.warnings.size() < mostWarnings && std::ranges::count(m_source.warnings, text) == 0) {
        m_source.warnings.push_back(std::move(text));
    }
}

void Collector::floorsFromHeights()
{
    std::set<double> heights;
    for (const Scan& scan : m_source.table.scans) {
        if (scan.position && std::isnan(scan.position->z)) {
            return;
        }
        if (scan.position) {
            heights.insert(scan.position->z);
        }
    }
    const std::vector<double> levels = storeyLevels(heights);
    if (levels.size() < 2) {
        return;
    }
    // Numbered by height, so that a file which lacks a floor agrees with one which has it.
    double storey = Bounds::far;
    for (size_t i = 1; i < levels.size(); ++i) {
        storey = std::min(storey, levels[i] - levels[i - 1]);
    }
    storey = storey < 2 * defaultStoreyHeight - 1 ? storey : defaultStoreyHeight;
    m_floors = {};
    double number = -Bounds::far;
    for (const double z : levels) {
        number = std::max(number + 1, std::floor(z / storey + 0.25));
        m_floors.intern(fmt::format("{}", number));
    }
    for (Scan& scan : m_source.table.scans) {
        if (scan.position) {
            scan.position->floor = std::ranges::upper_bound(levels, scan.position->z) - levels.begin() - 1;
        }
    }
    warn(fmt::format("Took the {} levels of z for floors", levels.size()));
}

void Collector::warnOfWholePositions()
{
    size_t placed = 0;
    for (const Scan& scan : m_source.table.scans) {
        if (const auto& at = scan.position;
            at && (at->x != std::round(at->x) || at->y != std::round(at->y))) {
            return;
        }
        placed += scan.position ? 1 : 0;
    }
    if (placed >= 20 && !m_options.scale) {
        warn("Took x and y for metres. All are whole numbers: if they count cells or pixels, give their size "
             "(--scale)");
    }
}

void Collector::finish()
{
    warnOfWholePositions();
    if (m_floors.all() == std::vector<std::string>{""}) {
        floorsFromHeights();
    }
    ScanTable& table = m_source.table;
    m_source.namesFloors = m_floors.all() != std::vector<std::string>{""};
    std::vector<Floor> floors;
    for (const std::string& name : m_floors.all()) {
        floors.push_back({.name = name.empty() ? "0" : name});
    }
    const std::vector<uint32_t> floorOf = internAll(floors, table.floors);

    std::vector<double> lowest(table.floors.size(), unknownHeight);
    for (Scan& scan : table.scans) {
        if (auto& at = scan.position) {
            at->floor = floorOf[at->floor];
            lowest[at->floor] = std::fmin(lowest[at->floor], at->z);
        }
    }
    m_source.givesHeights = std::ranges::any_of(lowest, [](double z) { return !std::isnan(z); });
    const std::vector<double> usual = usualHeights(table.floors);
    for (size_t i = 0; i < lowest.size(); ++i) {
        table.floors[i].z = std::isnan(lowest[i]) ? usual[i] : lowest[i];
    }
    for (Scan& scan : table.scans) {
        if (scan.position && std::isnan(scan.position->z)) {
            scan.position->z = table.floors[scan.position->floor].z;
        }
    }
}

} // namespace waypost
