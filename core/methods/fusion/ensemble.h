#pragma once

#include "core/methods/fusion/area_index.h"
#include "core/methods/fusion/atlas.h"
#include "core/methods/fusion/network.h"
#include "core/methods/fusion/trend.h"

namespace waypost::fusion {

/// The members, fitted to an atlas, and the mixing of their answers. Scans come to it through the atlas's
/// Contrast. It answers by any recipe that asks for no member that it was built without.
class Ensemble {
public:
    /// The network is slow to train, so it is the caller's to give or to do without.
    Ensemble(const Atlas& atlas, const Recipe& recipe, const Task& task, std::optional<Network> network = {});
    /// If the parts have a cache, an area is read only when it is needed.
    Ensemble(const Parts& parts, const Frame& frame);
    void save(Parts& parts) const;

    Estimate estimate(Fingerprint scan, const Recipe& recipe) const;
    std::pair<Estimate, Belief> estimateWithBelief(Fingerprint scan, const Recipe& recipe) const;
    std::vector<Estimate> estimateAll(const Fingerprints& scans, const Recipe& recipe,
                                      const Task& task) const;
    void prefetchAround(const Position& position) const;

private:
    std::vector<Reading> inUse(Fingerprint scan) const;
    std::vector<PickedArea> areasFor(Fingerprint scan, const Recipe& recipe, Turn turn) const;
    CellShares calibratedBelief(std::span<const PickedArea> areas, Fingerprint scan,
                                const Recipe& recipe) const;
    CellShares wholeBelief(CellShares belief, Fingerprint scan, const Recipe& recipe, Turn turn) const;
    std::pair<Estimate, CellShares> answer(Fingerprint scan, const Recipe& recipe) const;

    Grid m_grid;
    std::vector<uint8_t> m_isInUse; ///< by transmitter
    AreaIndex m_index;
    std::vector<Paged<Area>> m_areas;
    std::optional<Trend> m_trend;
    std::optional<Network> m_network;
    std::shared_ptr<AreaCache> m_cache; ///< null if all is in memory
};

} // namespace waypost::fusion
