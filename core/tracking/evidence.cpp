#include "core/tracking/evidence.h"

#include <map>

namespace waypost::tracking {
namespace {

template <class Part>
void keepLargest(std::vector<Part>& parts, size_t count)
{
    std::ranges::stable_sort(parts, std::greater(), &Part::share);
    parts.resize(std::min(parts.size(), count));
    parts.shrink_to_fit();
}

FloorShares floorsOf(const Belief& belief)
{
    FloorShares shares;
    for (size_t cell = 0; cell < belief.cells.size(); ++cell) {
        auto known = std::ranges::find(shares, belief.cells[cell].floor, &FloorShare::floor);
        if (known == shares.end()) {
            known = shares.insert(known, {belief.cells[cell].floor});
        }
        known->share += belief.probabilities[cell];
    }
    return likeliest(std::move(shares));
}

/// Pools the cells in squares of this side.
std::vector<Evidence::Lump> lumpsOf(const Belief& belief, Metres origin, double side)
{
    constexpr size_t mostLumps = 12;
    std::map<std::pair<double, double>, Evidence::Lump> sums;
    for (size_t cell = 0; cell < belief.cells.size(); ++cell) {
        const Metres offset = belief.cells[cell].xy() - origin;
        const float share = belief.probabilities[cell];
        Evidence::Lump& sum = sums[{std::round(offset.x / side), std::round(offset.y / side)}];
        sum.x += share * static_cast<float>(offset.x);
        sum.y += share * static_cast<float>(offset.y);
        sum.share += share;
    }
    std::vector<Evidence::Lump> lumps;
    for (const auto& [square, sum] : sums) {
        lumps.push_back({sum.x / sum.share, sum.y / sum.share, sum.share});
    }
    keepLargest(lumps, mostLumps);
    return lumps;
}

} // namespace

FloorShares likeliest(FloorShares shares)
{
    constexpr size_t mostFloors = 4;
    keepLargest(shares, mostFloors);
    float total = 0;
    for (const FloorShare& part : shares) {
        total += part.share;
    }
    for (FloorShare& part : shares) {
        part.share /= total;
    }
    return shares;
}

Evidence evidenceOf(const Model& model, Fingerprint scan)
{
    constexpr double lumpSide = 0.5; // radii
    const auto [fix, belief] = model.locateWithBelief(scan);
    const double radius = fix.radius.value_or(0);
    if (!(radius > 1e-9 && radius < 1e9 && isWithinReach(fix.position.xy()))) {
        return {.fix = fix};
    }
    if (belief.cells.empty()) {
        return {.fix = fix, .floors = {{fix.position.floor, 1}}, .lumps = {{0, 0, 1}}};
    }
    return {.fix = fix,
            .floors = floorsOf(belief),
            .lumps = lumpsOf(belief, fix.position.xy(), lumpSide * radius)};
}

double secondsBetween(Timestamp earlier, Timestamp later)
{
    constexpr double usual = 1;
    const double seconds = (static_cast<double>(later) - static_cast<double>(earlier)) / 1000;
    return seconds > 0 ? seconds : std::max(-seconds, usual);
}

} // namespace waypost::tracking
