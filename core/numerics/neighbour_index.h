#pragma once

#include "core/site/fingerprints.h"

#include <array>

namespace waypost {

enum class Metric : uint8_t {
    Euclidean,
    Manhattan,
    Sorensen, ///< Σ|a − b| / Σ(a + b)
};

/// Between two rows of features, where an absent one is 0.
float distanceBetween(Fingerprint a, Fingerprint b, Metric metric);

struct Neighbour {
    float distance = 0;
    uint32_t row = 0;

    auto operator<=>(const Neighbour&) const = default;
};

/// Exact nearest neighbours among sparse rows of features. Only the Euclidean metric takes negative ones.
///
/// Each metric follows from the two rows' sizes and their overlap (Σab, or Σmin(a, b)), and only shared
/// transmitters add to an overlap. So the index lists, for each transmitter, the rows that hear it: in
/// groups of eight similar rows, which one vector instruction handles. The few rows that rounding leaves
/// in doubt are then measured directly. On a large site most stretches of rows share no transmitter with a
/// query, and are passed over whole.
class NeighbourIndex {
public:
    NeighbourIndex() = default;
    NeighbourIndex(Fingerprints rows, Metric metric);

    const Fingerprints& rows() const { return m_rows; }
    Metric metric() const { return m_metric; }

    /// The `count` nearest rows, or all if there are fewer: nearest first, and ties to the lower row.
    /// Any number of threads may search at once.
    std::vector<Neighbour> nearest(Fingerprint query, size_t count) const;
    /// The nearest row first, and then in no order all that are at most `margin` further. For the
    /// Euclidean metric, the margin is one of squared distances, which are good to about 10⁻⁵ of it.
    std::vector<Neighbour> nearlyNearest(Fingerprint query, float margin) const;

    static constexpr size_t groupSize = 8;
    struct alignas(32) Group {
        std::array<float, groupSize> values{};
    };

private:
    struct Overlaps;

    void listPostings();
    /// Valid until this thread's next search.
    const Overlaps& overlapsWith(Fingerprint query) const;
    /// All rows within `margin` of the `count` nearest, and perhaps a few more. Their distances are
    /// rounded, and squared if Euclidean.
    std::vector<Neighbour> shortlist(Fingerprint query, size_t count, float margin) const;
    void measure(Fingerprint query, std::span<Neighbour> found) const;

    Fingerprints m_rows;
    Metric m_metric = Metric::Euclidean;
    // A slot is a row's place in the order of strongest transmitters.
    std::vector<uint32_t> m_rowOfSlot;
    std::vector<Group> m_sizes;      ///< by slot: Σa², or Σa
    std::vector<float> m_leastSizes; ///< by stretch
    // By transmitter:
    std::vector<uint32_t> m_firstSlot;    ///< of the rows that hear it strongest
    std::vector<uint32_t> m_firstPosting; ///< and one more, for the end
    // By posting:
    std::vector<uint32_t> m_postedGroups;
    std::vector<Group> m_postedValues;
};

} // namespace waypost
