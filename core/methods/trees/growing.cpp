#include "core/methods/trees/growing.h"

#include <bit>
#include <limits>
#include <numeric>
#include <utility>

namespace waypost {
namespace {

/// A scan as one tree sees it.
struct Sapling {
    Fingerprint features;
    uint32_t place = 0;
    float weight = 0;
};

using Saplings = std::span<Sapling>;

/// `weight` or 0, by masking: as a branch, this is mispredicted enough to double a tree's time.
float weightIf(bool counts, float weight)
{
    return std::bit_cast<float>(std::bit_cast<uint32_t>(weight) & -static_cast<uint32_t>(counts));
}

float featureOf(Fingerprint features, uint32_t transmitter)
{
    // A binary search without branches, which would be mispredicted half of the time.
    const Reading* first = features.data();
    for (size_t count = features.size(); count > 1; count -= count / 2) {
        first += first[count / 2].transmitter <= transmitter ? count / 2 : 0;
    }
    return !features.empty() && first->transmitter == transmitter ? first->level : 0;
}

/// The fall in the weighted variance of position, from the sums over the scans above a cut.
class VarianceGain {
public:
    /// The weighted x, y and z, from the node's mean, and the weight.
    using Tally = float __attribute__((vector_size(16)));

    VarianceGain(const Places& places, Saplings scans) : m_places(places.positions)
    {
        for (const Sapling& scan : scans) {
            const Position& at = m_places[scan.place];
            m_mean = {m_mean.x + scan.weight * at.x, m_mean.y + scan.weight * at.y,
                      m_mean.z + scan.weight * at.z};
            m_weight += scan.weight;
        }
        m_mean = {m_mean.x / m_weight, m_mean.y / m_weight, m_mean.z / m_weight};
    }

    void beginPlace(Saplings scans)
    {
        const Position& at = m_places[scans.front().place];
        m_step = Tally{static_cast<float>(at.x - m_mean.x), static_cast<float>(at.y - m_mean.y),
                       static_cast<float>(at.z - m_mean.z), 1};
    }

    void add(Tally& above, float weight) const { above += m_step * weight; }

    /// Negative if either side is empty.
    double operator()(const Tally& above) const
    {
        const double sides = above[3] * (m_weight - above[3]);
        return sides > 0 ? (above[0] * above[0] + above[1] * above[1] + above[2] * above[2]) / sides : -1;
    }

private:
    std::span<const Position> m_places;
    Position m_mean;
    double m_weight = 0;
    Tally m_step{};
};

/// With a the weight of a place above a cut and w its whole weight, the purity after the cut is
/// Σa² / Σa + Σ(w − a)² / Σ(w − a). Scans come place by place, so running sums give it.
class GiniGain {
public:
    struct Tally {
        double weight = 0;  ///< Σa
        double squares = 0; ///< Σa²
        double cross = 0;   ///< Σaw
        double ofPlace = 0; ///< a, so far
        uint32_t place = 0;
    };

    GiniGain(const Places& /*places*/, Saplings /*scans*/) {}

    void beginPlace(Saplings scans)
    {
        m_place = scans.front().place;
        m_ofPlace = 0;
        for (const Sapling& scan : scans) {
            m_ofPlace += scan.weight;
        }
        m_weight += m_ofPlace;
        m_squares += m_ofPlace * m_ofPlace;
    }

    void add(Tally& above, double weight) const
    {
        const double before = above.place == m_place ? above.ofPlace : 0;
        above = {above.weight + weight, above.squares + weight * (2 * before + weight),
                 above.cross + weight * m_ofPlace, before + weight, m_place};
    }

    double operator()(const Tally& above) const
    {
        const double below = m_weight - above.weight;
        if (above.weight <= 0 || below <= 1e-9 * m_weight) {
            return -1;
        }
        return above.squares / above.weight + (m_squares - 2 * above.cross + above.squares) / below;
    }

private:
    uint32_t m_place = 0;
    double m_ofPlace = 0;
    double m_weight = 0;
    double m_squares = 0;
};

/// Calls `visit` with each place's scans. They lie together.
void eachPlace(Saplings scans, auto visit)
{
    for (auto first = scans.begin(); first != scans.end();) {
        const auto last =
            std::find_if(first, scans.end(), [&](const Sapling& scan) { return scan.place != first->place; });
        visit(Saplings(first, last));
        first = last;
    }
}

template <class Gain>
class Grower {
public:
    Grower(const Nursery& nursery, Random random)
        : m_nursery(nursery),
          m_random(random),
          m_ranges(nursery.transmitterCount),
          m_cuts(nursery.transmitterCount, noCut),
          m_tallies(nursery.transmitterCount)
    {
    }

    /// `all` are in order of place, and each split keeps them so.
    Tree grow(Saplings all)
    {
        struct Bud {
            size_t node;
            size_t depth;
            Saplings scans;
        };
        Tree tree{.nodes = {{}}};
        for (std::vector<Bud> buds{{0, 0, all}}; !buds.empty();) {
            const auto [index, depth, scans] = buds.back();
            buds.pop_back();
            Tree::Node node;
            if (scans.front().place != scans.back().place && depth < m_nursery.depth) {
                // A quick look nearly always finds a cut. A full one finds any there is.
                node = bestCut(scans, quickLook, m_nursery.featureShare);
                node = node.transmitter == Tree::Node::leaf ? bestCut(scans, scans.size(), 1) : node;
            }
            if (node.transmitter == Tree::Node::leaf) {
                node.next = leafPlace(scans);
            } else {
                const size_t below = partition(scans, node);
                node.next = tree.nodes.size();
                tree.nodes.resize(node.next + 2);
                buds.push_back({node.next, depth + 1, scans.first(below)});
                buds.push_back({node.next + 1, depth + 1, scans.subspan(below)});
            }
            tree.nodes[index] = node;
        }
        return tree;
    }

private:
    static constexpr float noCut = std::numeric_limits<float>::infinity();
    static constexpr size_t quickLook = 24; ///< scans from which to judge the ranges at a node

    struct Span {
        float low = noCut;
        float high = 0;
        uint32_t count = 0;
    };

    /// Lists the transmitters that about `looks` of the scans hear, and gives a share of them a cut.
    void proposeCuts(Saplings scans, size_t looks, double share)
    {
        const size_t stride = (scans.size() + looks - 1) / looks;
        size_t seen = 0;
        for (size_t i = m_random.below(stride); i < scans.size(); i += stride, ++seen) {
            for (const auto [transmitter, value] : scans[i].features) {
                Span& range = m_ranges[transmitter];
                if (range.count == 0) {
                    m_heard.push_back(transmitter);
                }
                range = {std::min(range.low, value), std::max(range.high, value), range.count + 1};
            }
        }
        std::erase_if(m_heard, [&](uint32_t transmitter) {
            const Span range = std::exchange(m_ranges[transmitter], {});
            const float low = range.count < seen ? 0 : range.low;
            if (low == range.high || !m_random.chance(share)) {
                return true;
            }
            const auto cut = static_cast<float>(m_random.uniform(low, range.high));
            m_cuts[transmitter] = cut < range.high ? cut : low;
            m_tallies[transmitter] = typename Gain::Tally{};
            return false;
        });
    }

    /// A leaf, if no cut parts the scans.
    Tree::Node bestCut(Saplings scans, size_t looks, double share)
    {
        proposeCuts(scans, looks, share);
        Gain gain(m_nursery.places, scans);
        eachPlace(scans, [&](Saplings ofPlace) {
            gain.beginPlace(ofPlace);
            for (const Sapling& scan : ofPlace) {
                for (const auto [transmitter, value] : scan.features) {
                    gain.add(m_tallies[transmitter], weightIf(value > m_cuts[transmitter], scan.weight));
                }
            }
        });
        Tree::Node best;
        double most = -1;
        for (const uint32_t transmitter : m_heard) {
            // Small nodes are full of ties, and the first transmitter must not win them all.
            const double value = gain(m_tallies[transmitter]) * (1 + 1e-6 * m_random.uniform());
            if (value > most) {
                most = value;
                best = {transmitter, m_cuts[transmitter]};
            }
            m_cuts[transmitter] = noCut;
        }
        m_heard.clear();
        return best;
    }

    /// Moves the scans at or below the cut to the front, in order, and counts them.
    size_t partition(Saplings scans, const Tree::Node& cut)
    {
        m_above.resize(std::max(m_above.size(), scans.size()));
        size_t below = 0;
        size_t above = 0;
        for (const Sapling scan : scans) {
            const bool isAbove = featureOf(scan.features, cut.transmitter) > cut.threshold;
            scans[below] = m_above[above] = scan;
            above += isAbove;
            below += !isAbove;
        }
        std::copy_n(m_above.begin(), above, scans.begin() + below);
        return below;
    }

    /// A classifier takes the heaviest place. A regressor draws one by weight, which over a forest is the
    /// mean.
    uint32_t leafPlace(Saplings scans)
    {
        uint32_t place = 0;
        double most = 0;
        double total = 0;
        eachPlace(scans, [&](Saplings ofPlace) {
            double weight = 0;
            for (const Sapling& scan : ofPlace) {
                weight += scan.weight;
            }
            total += weight;
            if (m_nursery.classifies ? weight > most : m_random.chance(weight / total)) {
                most = weight;
                place = ofPlace.front().place;
            }
        });
        return place;
    }

    const Nursery& m_nursery;
    Random m_random;
    std::vector<uint32_t> m_heard;
    std::vector<Sapling> m_above;
    // By transmitter:
    std::vector<Span> m_ranges;
    std::vector<float> m_cuts;
    std::vector<typename Gain::Tally> m_tallies;
};

} // namespace

Tree growTree(const Nursery& nursery, std::span<const double> weights, Random random)
{
    const Places& places = nursery.places;
    std::vector<uint32_t> nextOfPlace(places.size());
    std::exclusive_scan(places.scanCounts.begin(), places.scanCounts.end(), nextOfPlace.begin(), 0U);
    std::vector<Sapling> scans(weights.size());
    for (size_t row = 0; row < weights.size(); ++row) {
        const uint32_t place = places.ofScan[row];
        scans[nextOfPlace[place]++] = {nursery.features[row], place, static_cast<float>(weights[row])};
    }
    std::erase_if(scans, [](const Sapling& scan) { return scan.weight <= 0; });
    return nursery.classifies ? Grower<GiniGain>(nursery, random).grow(scans)
                              : Grower<VarianceGain>(nursery, random).grow(scans);
}

} // namespace waypost
