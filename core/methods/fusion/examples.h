#pragma once

#include "core/base/random.h"
#include "core/methods/common/ballot.h"
#include "core/methods/fusion/references.h"
#include "core/numerics/place_index.h"

#include <array>

namespace waypost::fusion {

/// Makes up scans for the network to learn from: what another device, a step away, might have heard.
class Examples {
public:
    /// A scan's target is a Gaussian of this deviation, in metres, over the anchors.
    Examples(const References& references, const Stations& stations, std::span<const Position> anchors,
             double deviation, uint64_t seed);

    /// A scan, in no order, and the share that each anchor should get for it.
    void draw(std::vector<Reading>& scan, std::vector<Vote>& target);

private:
    template <class Item>
    const Item& anyOf(const std::vector<Item>& items)
    {
        return items[m_random.below(items.size())];
    }

    float noise() { return m_noise[m_random.next() % m_noise.size()]; }
    void blend(Fingerprint own, Fingerprint other, double share, std::vector<Reading>& scan);

    const References& m_references;
    const Stations& m_stations;
    std::span<const Position> m_anchors;
    double m_deviation;
    Random m_random;
    std::array<float, 4096> m_noise{}; ///< standard normal; drawing each afresh would double the time
    // By station:
    std::vector<std::vector<PlaceIndex::Near>> m_nearStations;
    std::vector<std::vector<PlaceIndex::Near>> m_nearAnchors;
    std::vector<double> m_cumulativeWeights;
};

} // namespace waypost::fusion
