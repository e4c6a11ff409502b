#include "core/formats/storeys.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/collector.h"

namespace waypost {
namespace {

/// Storeys above the ground. `firstStorey` is that of "F1".
std::optional<double> storeyOf(const std::string& name, double firstStorey = 1)
{
    if (const auto number = parseNumber(name); number && std::abs(*number) <= mostFloors) {
        return number;
    }
    std::vector<std::string> words = wordsOf(name);
    std::ranges::sort(words); // the number first
    const auto number = words.size() == 2 && words[0].size() <= 3 ? parseNumber(words[0]) : std::nullopt;
    if (!number) {
        return isAmong(joined(words, ""), "g gf ground floorground") ? std::optional(0.0) : std::nullopt;
    }
    return isAmong(words[1], "b basement") || name.find(" -") != std::string::npos ? -*number
           : words[1] == "f"                                                       ? *number - 1 + firstStorey
                                                                                   : *number;
}

double toMillimetres(double metres)
{
    return std::round(metres * 1000) / 1000;
}

} // namespace

std::vector<double> usualHeights(std::span<const Floor> floors)
{
    // Where floors are called B1 and F1, F1 is the ground, unless another floor is.
    const bool hasGround =
        std::ranges::any_of(floors, [](const Floor& floor) { return storeyOf(floor.name) == 0.0; });
    std::vector<std::optional<double>> storeys;
    double top = -1;
    for (const Floor& floor : floors) {
        top = std::max(top, storeys.emplace_back(storeyOf(floor.name, hasGround ? 1 : 0)).value_or(top));
    }
    std::vector<double> heights;
    heights.reserve(storeys.size());
    for (const auto storey : storeys) {
        heights.push_back(toMillimetres((storey ? *storey : ++top) * defaultStoreyHeight));
    }
    return heights;
}

void adoptHeights(ScanTable& table, std::span<const Floor> known)
{
    if (known.empty()) {
        return;
    }
    std::vector<Floor> all(known.begin(), known.end());
    const std::vector<uint32_t> numbers = internAll(table.floors, all);
    const std::vector<double> usual = usualHeights(all);
    for (size_t floor = 0; floor < numbers.size(); ++floor) {
        table.floors[floor].z = usual[numbers[floor]];
    }
    double top = std::ranges::max(known, {}, &Floor::z).z;
    for (const Floor& floor : table.floors) {
        top = storeyOf(floor.name) && !findFloor(known, floor.name) ? std::max(top, floor.z) : top;
    }
    for (Floor& floor : table.floors) {
        if (const auto namesake = findFloor(known, floor.name)) {
            floor.z = known[*namesake].z;
        } else if (!storeyOf(floor.name)) {
            floor.z = top = toMillimetres(top + defaultStoreyHeight);
        }
    }
    for (Scan& scan : table.scans) {
        if (scan.position) {
            scan.position->z = table.floors[scan.position->floor].z;
        }
    }
}

} // namespace waypost
