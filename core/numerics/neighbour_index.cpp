#include "core/numerics/neighbour_index.h"

#include "core/numerics/simd.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

namespace waypost {
namespace {

using Group = NeighbourIndex::Group;
constexpr size_t lanes = NeighbourIndex::groupSize;
constexpr size_t stretchGroups = 16;
constexpr float unreachable = std::numeric_limits<float>::infinity();

float sizeOf(Fingerprint row, Metric metric)
{
    float size = 0;
    for (const Reading& feature : row) {
        size += metric == Metric::Euclidean ? feature.level * feature.level : feature.level;
    }
    return size;
}

/// The two strongest transmitters. Rows that agree on them hear much the same.
std::pair<uint32_t, uint32_t> strongestOf(Fingerprint row)
{
    Reading first;
    Reading second;
    for (const Reading& feature : row) {
        if (feature.level > first.level) {
            second = std::exchange(first, feature);
        } else if (feature.level > second.level) {
            second = feature;
        }
    }
    return {first.transmitter, second.transmitter};
}

WAYPOST_WIDE void addProducts(float value, std::span<const uint32_t> groups, const Group* __restrict posted,
                              Group* __restrict overlaps)
{
    for (size_t i = 0; i < groups.size(); ++i) {
        Group& overlap = overlaps[groups[i]];
        for (size_t lane = 0; lane < lanes; ++lane) {
            overlap.values[lane] += value * posted[i].values[lane];
        }
    }
}

WAYPOST_WIDE void addMinima(float value, std::span<const uint32_t> groups, const Group* __restrict posted,
                            Group* __restrict overlaps)
{
    for (size_t i = 0; i < groups.size(); ++i) {
        Group& overlap = overlaps[groups[i]];
#pragma GCC unroll 1 // unrolled first, the lanes would not be vectorised
        for (size_t lane = 0; lane < lanes; ++lane) {
            const float other = posted[i].values[lane];
            overlap.values[lane] += other < value ? other : value;
        }
    }
}

/// The first group in [begin, end) with a row for which slope·size − 2·overlap ≤ limit, or `end`.
WAYPOST_WIDE size_t nextPromising(const Group* sizes, const Group* overlaps, size_t begin, size_t end,
                                  float slope, float limit)
{
    for (; begin < end; ++begin) {
        int hits = 0;
#pragma GCC unroll 1
        for (size_t lane = 0; lane < lanes; ++lane) {
            hits |= slope * sizes[begin].values[lane] - 2 * overlaps[begin].values[lane] <= limit ? -1 : 0;
        }
        if (hits != 0) {
            break;
        }
    }
    return begin;
}

} // namespace

struct NeighbourIndex::Overlaps {
    std::vector<Group> groups;      ///< by slot
    std::vector<uint8_t> isTouched; ///< by stretch; the others are all 0

    void clear(size_t stretches)
    {
        for (size_t first = nextWith(1, 0); first < isTouched.size();) {
            const size_t end = nextWith(0, first);
            std::fill_n(&groups[first * stretchGroups], (end - first) * stretchGroups, Group{});
            first = nextWith(1, end);
        }
        isTouched.assign(stretches, 0);
        groups.resize(std::max(groups.size(), stretches * stretchGroups));
    }

    /// The first stretch from `first` on with this mark, or the count of stretches.
    size_t nextWith(uint8_t mark, size_t first) const
    {
        return std::find(isTouched.begin() + static_cast<ptrdiff_t>(first), isTouched.end(), mark) -
               isTouched.begin();
    }
};

float distanceBetween(Fingerprint a, Fingerprint b, Metric metric)
{
    double apart = 0;
    double total = 0;
    for (size_t i = 0, j = 0; i < a.size() || j < b.size();) {
        const uint32_t nextOfA = i < a.size() ? a[i].transmitter : UINT32_MAX;
        const uint32_t nextOfB = j < b.size() ? b[j].transmitter : UINT32_MAX;
        const double x = nextOfA <= nextOfB ? a[i++].level : 0;
        const double y = nextOfB <= nextOfA ? b[j++].level : 0;
        apart += metric == Metric::Euclidean ? (x - y) * (x - y) : std::abs(x - y);
        total += x + y;
    }
    if (metric == Metric::Sorensen) {
        return total > 0 ? static_cast<float>(apart / total) : 0;
    }
    return static_cast<float>(metric == Metric::Euclidean ? std::sqrt(apart) : apart);
}

NeighbourIndex::NeighbourIndex(Fingerprints rows, Metric metric)
    : m_rows(std::move(rows)),
      m_metric(metric),
      m_rowOfSlot(m_rows.size()),
      m_sizes((m_rows.size() + lanes - 1) / lanes),
      m_leastSizes((m_sizes.size() + stretchGroups - 1) / stretchGroups, unreachable)
{
    size_t transmitters = 1;
    for (const Reading& feature : m_rows.readings()) {
        transmitters = std::max(transmitters, size_t{feature.transmitter} + 1);
    }
    m_firstSlot.resize(transmitters + 1);
    std::vector<std::pair<uint32_t, uint32_t>> keys(m_rows.size());
    std::vector<float> sizes(m_rows.size());
    for (size_t row = 0; row < m_rows.size(); ++row) {
        keys[row] = strongestOf(m_rows[row]);
        sizes[row] = sizeOf(m_rows[row], metric);
        ++m_firstSlot[keys[row].first + 1];
    }
    std::partial_sum(m_firstSlot.begin(), m_firstSlot.end(), m_firstSlot.begin());
    std::iota(m_rowOfSlot.begin(), m_rowOfSlot.end(), 0);
    std::ranges::stable_sort(m_rowOfSlot, {}, [&](uint32_t row) { return keys[row]; });
    for (size_t slot = 0; slot < m_rows.size(); ++slot) {
        const float size = sizes[m_rowOfSlot[slot]];
        m_sizes[slot / lanes].values[slot % lanes] = size;
        float& least = m_leastSizes[slot / lanes / stretchGroups];
        least = std::min(least, size);
    }
    listPostings();
}

void NeighbourIndex::listPostings()
{
    // Calls `visit(slot, feature, opens)`, where `opens` marks a transmitter's first feature in a group.
    const auto eachFeature = [&](auto visit) {
        std::vector<size_t> lastGroup(m_firstSlot.size(), SIZE_MAX);
        for (size_t slot = 0; slot < m_rows.size(); ++slot) {
            // The rows lie far apart in memory, and waiting for each would be most of the work.
            constexpr size_t ahead = 8;
            const Fingerprint coming = m_rows[m_rowOfSlot[std::min(slot + ahead, m_rows.size() - 1)]];
            for (size_t i = 0; i < coming.size(); i += 64 / sizeof(Reading)) {
                __builtin_prefetch(&coming[i]);
            }
            for (const Reading& feature : m_rows[m_rowOfSlot[slot]]) {
                visit(slot, feature,
                      std::exchange(lastGroup[feature.transmitter], slot / lanes) != slot / lanes);
            }
        }
    };
    m_firstPosting.resize(m_firstSlot.size());
    eachFeature(
        [&](size_t, Reading feature, bool opens) { m_firstPosting[feature.transmitter + 1] += opens; });
    std::partial_sum(m_firstPosting.begin(), m_firstPosting.end(), m_firstPosting.begin());

    m_postedGroups.resize(m_firstPosting.back());
    m_postedValues.resize(m_firstPosting.back());
    std::vector<uint32_t> ends = m_firstPosting;
    eachFeature([&](size_t slot, Reading feature, bool opens) {
        const uint32_t posting = (ends[feature.transmitter] += opens) - 1;
        m_postedGroups[posting] = slot / lanes;
        m_postedValues[posting].values[slot % lanes] = feature.level;
    });
}

const NeighbourIndex::Overlaps& NeighbourIndex::overlapsWith(Fingerprint query) const
{
    thread_local Overlaps overlaps;
    overlaps.clear(m_leastSizes.size());
    const auto groupsOf = [&](uint32_t transmitter) {
        const size_t last = m_firstPosting.size() - 1;
        const size_t first = m_firstPosting[std::min<size_t>(transmitter, last)];
        return std::span(m_postedGroups)
            .subspan(first, m_firstPosting[std::min(size_t{transmitter} + 1, last)] - first);
    };
    const auto add = m_metric == Metric::Euclidean ? addProducts : addMinima;
    size_t postings = 0;
    for (const auto [transmitter, value] : query) {
        const std::span<const uint32_t> groups = groupsOf(transmitter);
        add(value, groups, m_postedValues.data() + (groups.data() - m_postedGroups.data()),
            overlaps.groups.data());
        postings += groups.size();
    }
    if (2 * postings > m_sizes.size()) { // marking would cost more than it saves
        std::ranges::fill(overlaps.isTouched, 1);
        return overlaps;
    }
    for (const Reading& feature : query) {
        for (const uint32_t group : groupsOf(feature.transmitter)) {
            overlaps.isTouched[group / stretchGroups] = 1;
        }
    }
    return overlaps;
}

std::vector<Neighbour> NeighbourIndex::shortlist(Fingerprint query, size_t count, float margin) const
{
    const Overlaps& touched = overlapsWith(query);
    const std::span<const Group> overlaps = touched.groups;
    // Here a distance is the sum of sizes less twice the overlap; for Sørensen, divided by that sum.
    const bool isRatio = m_metric == Metric::Sorensen;
    const float querySize = sizeOf(query, m_metric);
    const float rounding = 4e-7F * static_cast<float>(query.size() + 16);
    std::vector<Neighbour> found;
    float bound = isRatio ? 2 : unreachable;
    size_t pruneAt = 2 * count;
    found.reserve(pruneAt + lanes);
    const auto prune = [&] {
        std::ranges::nth_element(found, found.begin() + static_cast<ptrdiff_t>(count - 1));
        bound = found[count - 1].distance + margin;
        bound += rounding * (isRatio ? 1 : bound + querySize);
        std::erase_if(found, [&](Neighbour neighbour) { return neighbour.distance > bound; });
        pruneAt = 2 * found.size();
    };
    const auto slope = [&] { return isRatio ? 1 - bound : 1; };
    const auto limit = [&] { return isRatio ? (bound - 1) * querySize : bound - querySize; };
    const auto searchGroups = [&](size_t group, size_t end) {
        for (; (group = nextPromising(m_sizes.data(), overlaps.data(), group, end, slope(), limit())) < end;
             ++group) {
            for (size_t slot = group * lanes; slot < std::min((group + 1) * lanes, m_rows.size()); ++slot) {
                const float sizes = querySize + m_sizes[group].values[slot % lanes];
                const float apart = sizes - 2 * overlaps[group].values[slot % lanes];
                const float distance = isRatio && sizes > 0 ? apart / sizes : apart;
                if (distance <= bound) {
                    found.push_back({distance, m_rowOfSlot[slot]});
                }
            }
            if (found.size() >= pruneAt) {
                prune();
            }
        }
    };
    const auto search = [&](size_t group, size_t end) {
        for (size_t stretch = group / stretchGroups; group < end; group = stretch * stretchGroups) {
            if (touched.isTouched[stretch] != 0 || slope() * m_leastSizes[stretch] <= limit()) {
                stretch = touched.nextWith(0, stretch + 1);
                searchGroups(group, std::min(end, stretch * stretchGroups));
            } else {
                ++stretch;
            }
        }
    };
    // Starting among the likeliest rows makes the bound tight at once.
    const size_t start =
        m_firstSlot[std::min<size_t>(strongestOf(query).first, m_firstSlot.size() - 1)] / lanes;
    search(start, m_sizes.size());
    search(0, start);
    if (found.size() > count) {
        prune();
    }
    return found;
}

void NeighbourIndex::measure(Fingerprint query, std::span<Neighbour> found) const
{
    for (Neighbour& neighbour : found) {
        neighbour.distance = distanceBetween(query, m_rows[neighbour.row], m_metric);
    }
}

std::vector<Neighbour> NeighbourIndex::nearest(Fingerprint query, size_t count) const
{
    count = std::min(count, m_rows.size());
    if (count == 0) {
        return {};
    }
    std::vector<Neighbour> found = shortlist(query, count, 0);
    measure(query, found);
    std::ranges::sort(found);
    found.resize(count);
    return found;
}

std::vector<Neighbour> NeighbourIndex::nearlyNearest(Fingerprint query, float margin) const
{
    std::vector<Neighbour> found = shortlist(query, 1, margin);
    // A wide margin may take in thousands of rows, and beside it the index's rounding is nothing.
    if (m_metric == Metric::Euclidean && margin > 0.02F * sizeOf(query, m_metric)) {
        for (Neighbour& neighbour : found) {
            neighbour.distance = std::sqrt(std::max(neighbour.distance, 0.F));
        }
    } else {
        measure(query, found);
    }
    if (!found.empty()) {
        std::swap(found.front(), *std::ranges::min_element(found));
    }
    return found;
}

} // namespace waypost
