#include "core/site/scan_table.h"

#include "core/base/error.h"

namespace waypost {

bool ScanTable::isSimulated() const
{
    return std::ranges::any_of(scans, [&](const Scan& scan) { return surveys[scan.survey].simulated; });
}

std::vector<uint32_t> ScanTable::rowsToLearn() const
{
    return rowsWhere([this](const Scan& scan) { return !surveys[scan.survey].test; });
}

void ScanTable::append(const Scan& scan, std::vector<Reading> readings)
{
    sortReadings(readings);
    scans.push_back(scan);
    fingerprints.append(readings);
}

void ScanTable::append(const ScanTable& other)
{
    if (scans.empty()) {
        unit = other.unit;
    }
    requireSameUnit(unit, other.unit);
    Renumbering renumber(internAll(other.transmitters, transmitters));
    const auto deviceOf = internAll(other.devices, devices);
    const auto buildingOf = internAll(other.buildings, buildings);
    const auto floorOf = internAll(other.floors, floors);
    // Surveys and walks of one name stay apart: one may be a test survey, and marks belong to one walk.
    const uint32_t firstSurvey = surveys.size();
    const uint32_t firstWalk = walks.size();
    surveys.insert(surveys.end(), other.surveys.begin(), other.surveys.end());
    walks.insert(walks.end(), other.walks.begin(), other.walks.end());

    for (size_t row = 0; row < other.size(); ++row) {
        Scan& scan = scans.emplace_back(other.scans[row]);
        scan.survey += firstSurvey;
        scan.device = deviceOf[scan.device];
        scan.building = buildingOf[scan.building];
        if (scan.position) {
            scan.position->floor = floorOf[scan.position->floor];
        }
        if (scan.walk) {
            *scan.walk += firstWalk;
        }
        fingerprints.append(renumber(other.fingerprints[row]));
    }
}

ScanTable ScanTable::select(std::span<const uint32_t> rows) const
{
    ScanTable selected{
        unit, transmitters, devices, buildings, floors, surveys, walks, {}, fingerprints.select(rows)};
    selected.scans.reserve(rows.size());
    for (const uint32_t row : rows) {
        selected.scans.push_back(scans[row]);
    }
    return selected;
}

Renumbering renumbering(const Names& from, const Names& to)
{
    std::vector<uint32_t> numbers;
    for (const std::string& name : from.all()) {
        numbers.push_back(to.find(name).value_or(Renumbering::dropped));
    }
    return Renumbering(std::move(numbers));
}

std::vector<uint32_t> internAll(const Names& from, Names& to)
{
    std::vector<uint32_t> numbers;
    for (const std::string& name : from.all()) {
        numbers.push_back(to.intern(name));
    }
    return numbers;
}

std::vector<uint32_t> internAll(std::span<const Floor> from, std::vector<Floor>& to)
{
    std::vector<uint32_t> numbers;
    for (const Floor& floor : from) {
        numbers.push_back(findFloor(to, floor.name).value_or(to.size()));
        if (numbers.back() == to.size()) {
            to.push_back(floor);
        }
    }
    return numbers;
}

void requireSameUnit(SignalUnit held, SignalUnit given)
{
    if (held != given) {
        fail("Signals in {} cannot be mixed with signals in {}", unitName(given), unitName(held));
    }
}

} // namespace waypost
