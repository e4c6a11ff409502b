#include "core/calibration/device_offsets.h"

#include "core/base/statistics.h"
#include "core/numerics/dense.h"
#include "core/numerics/place_index.h"

#include <map>
#include <numbers>
#include <numeric>
#include <set>

namespace waypost {
namespace {

constexpr double overlapReach = 3;    // metres
constexpr size_t partnersOfVisit = 8; // keeps the work linear where many devices meet
constexpr size_t maxCalibratedDevices = 500;

/// The comparisons of two devices.
struct DeviceLink {
    std::vector<double> differences; ///< the first's level less the second's
    std::set<uint32_t> firstVisits;
    std::set<uint32_t> secondVisits;

    /// Of the median difference. A visit that is compared twice counts once, and a few comparisons that
    /// agree by luck prove little, so their scatter starts from what is usual.
    double variance(double median) const
    {
        constexpr double usualScatter = 3;
        constexpr double usualWeight = 3;
        constexpr double irreducible = 0.3; // antennas and bands differ, however many places agree
        double squares = usualWeight * usualScatter * usualScatter;
        for (const double difference : differences) {
            squares += (difference - median) * (difference - median);
        }
        const double scatter = squares / (differences.size() - 1 + usualWeight);
        return std::numbers::pi / 2 * scatter / std::min(firstVisits.size(), secondVisits.size()) +
               irreducible * irreducible;
    }
};
using DeviceLinks = std::map<std::pair<uint32_t, uint32_t>, DeviceLink>;

/// Weak transmitters are left out: the deafer device hears only their peaks, which would hide its offset.
std::optional<double> meanDifference(const Visit& first, const Visit& second)
{
    constexpr double weakest = -80;
    double sum = 0;
    int count = 0;
    auto other = second.levels.begin();
    for (const LevelSummary& level : first.levels) {
        other = std::ranges::lower_bound(other, second.levels.end(), level.transmitter, {},
                                         &LevelSummary::transmitter);
        if (other != second.levels.end() && other->transmitter == level.transmitter &&
            std::midpoint(level.mean, other->mean) >= weakest) {
            sum += level.mean - other->mean;
            ++count;
        }
    }
    return count >= 2 ? std::optional(sum / count) : std::nullopt;
}

/// Each visit with the nearest visit of each other device in reach. The lower-numbered device is first.
std::set<std::pair<uint32_t, uint32_t>> nearbyPairs(std::span<const Visit> visits,
                                                    std::span<const uint32_t> rank)
{
    std::vector<uint32_t> takingPart;
    std::vector<Position> positions;
    for (uint32_t index = 0; index < visits.size(); ++index) {
        if (rank[visits[index].device] < maxCalibratedDevices) {
            takingPart.push_back(index);
            positions.push_back(visits[index].at);
        }
    }
    const PlaceIndex places(positions);

    std::set<std::pair<uint32_t, uint32_t>> pairs;
    for (const uint32_t index : takingPart) {
        const Visit& visit = visits[index];
        auto near = places.within(visit.at, overlapReach);
        std::ranges::sort(
            near, {}, [](const PlaceIndex::Near& other) { return std::pair(other.distance, other.index); });
        std::set<uint32_t> met{visit.device};
        for (size_t i = 0; i < near.size() && met.size() <= partnersOfVisit; ++i) {
            if (const uint32_t other = takingPart[near[i].index]; met.insert(visits[other].device).second) {
                pairs.insert(visit.device < visits[other].device ? std::pair(index, other)
                                                                 : std::pair(other, index));
            }
        }
    }
    return pairs;
}

/// Keyed by the devices' ranks.
DeviceLinks compareDevices(std::span<const Visit> visits, std::span<const uint32_t> rank,
                           std::span<DeviceOffset> ranked)
{
    DeviceLinks links;
    std::set<uint32_t> shared;
    for (const auto& [first, second] : nearbyPairs(visits, rank)) {
        if (const auto difference = meanDifference(visits[first], visits[second])) {
            DeviceLink& link = links[{rank[visits[first].device], rank[visits[second].device]}];
            link.differences.push_back(*difference);
            link.firstVisits.insert(first);
            link.secondVisits.insert(second);
            shared.insert({first, second});
        }
    }
    for (const uint32_t visit : shared) {
        ++ranked[rank[visits[visit].device]].sharedPlaces;
    }
    return links;
}

/// The devices that overlap, directly or through others.
std::vector<std::vector<uint32_t>> linkedGroups(const DeviceLinks& links, size_t count)
{
    std::vector<uint32_t> groupOf(count);
    std::iota(groupOf.begin(), groupOf.end(), 0);
    for (const auto& [pair, link] : links) {
        const uint32_t from = groupOf[pair.first];
        const uint32_t to = groupOf[pair.second];
        std::ranges::replace(groupOf, from, to);
    }
    std::vector<std::vector<uint32_t>> groups(count);
    for (uint32_t device = 0; device < count; ++device) {
        groups[groupOf[device]].push_back(device);
    }
    std::erase_if(groups, [](const auto& group) { return group.size() < 2; });
    return groups;
}

/// The device that made the middle scan, with the scans in order of their devices' offsets.
uint32_t middleDevice(std::vector<uint32_t> group, const Vector& offsets,
                      std::span<const DeviceOffset> ranked)
{
    std::ranges::stable_sort(group, {}, [&](uint32_t device) { return offsets[device]; });
    std::vector<size_t> scansUpTo;
    for (const uint32_t device : group) {
        scansUpTo.push_back(ranked[device].scans + (scansUpTo.empty() ? 0 : scansUpTo.back()));
    }
    return group[std::ranges::upper_bound(scansUpTo, scansUpTo.back() / 2) - scansUpTo.begin()];
}

/// Minimises Σ (oᵢ − oⱼ − dᵢⱼ)² / varᵢⱼ + Σ oᵢ² / s². The second sum says that devices differ by about s,
/// and draws an offset with little evidence towards the others.
void fitOffsets(const DeviceLinks& links, std::span<DeviceOffset> ranked)
{
    constexpr double usualOffset = 6;
    const auto count = static_cast<Eigen::Index>(ranked.size());
    Matrix precision = Matrix::Zero(count, count);
    Vector pull = Vector::Zero(count);
    for (const auto& [pair, link] : links) {
        const auto [i, j] = pair;
        const double difference = quantileOf(link.differences, 0.5);
        const double weight = 1 / link.variance(difference);
        precision(i, i) += weight;
        precision(j, j) += weight;
        precision(i, j) = precision(j, i) = -weight;
        pull[i] += weight * difference;
        pull[j] -= weight * difference;
    }
    const RidgedSolver solver(precision, 1 / (usualOffset * usualOffset));
    const Vector offsets = solver.solve(pull);
    const Matrix covariance = solver.solve(Matrix::Identity(count, count));

    for (const auto& group : linkedGroups(links, ranked.size())) {
        const uint32_t r = middleDevice(group, offsets, ranked);
        for (const uint32_t i : group) {
            ranked[i].offset = offsets[i] - offsets[r];
            ranked[i].uncertainty = std::sqrt(covariance(i, i) + covariance(r, r) - 2 * covariance(i, r));
            ranked[i].isReference = i == r;
        }
    }
}

} // namespace

std::vector<DeviceOffset> estimateOffsets(std::span<const Visit> visits, const Names& devices)
{
    std::vector<DeviceOffset> ranked;
    for (const std::string& name : devices.all()) {
        ranked.push_back({name});
    }
    for (const Visit& visit : visits) {
        ranked[visit.device].scans += visit.scans;
    }
    std::erase_if(ranked, [](const DeviceOffset& device) { return device.scans == 0; });
    std::ranges::stable_sort(ranked, std::greater(), &DeviceOffset::scans);
    std::vector<uint32_t> rank(devices.size());
    for (uint32_t index = 0; index < ranked.size(); ++index) {
        rank[*devices.find(ranked[index].device)] = index;
    }

    if (const DeviceLinks links = compareDevices(visits, rank, ranked); !links.empty()) {
        fitOffsets(links, std::span(ranked).first(std::min(ranked.size(), maxCalibratedDevices)));
    }
    return ranked;
}

} // namespace waypost
