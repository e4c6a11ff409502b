#pragma once

#include "core/methods/fusion/atlas.h"
#include "core/methods/fusion/field.h"
#include "core/methods/fusion/kriging.h"
#include "core/methods/fusion/network.h"
#include "core/methods/fusion/trend.h"

namespace waypost::fusion {

/// The members, fitted to an atlas, and the mixing of their answers. Scans come to it through the atlas's
/// Contrast. It answers by any recipe that asks for no member that it was built without.
class Ensemble {
public:
    /// The network is slow to train, so it is the caller's to give or to do without.
    Ensemble(const Atlas& atlas, const Recipe& recipe, const Task& task, std::optional<Network> network = {});

    const std::optional<Network>& network() const { return m_network; }

    Estimate estimate(Fingerprint scan, const Recipe& recipe) const;
    std::vector<Estimate> estimateAll(const Fingerprints& scans, const Recipe& recipe,
                                      const Task& task) const;
    Belief belief(Fingerprint scan, const Recipe& recipe) const;

private:
    std::vector<Reading> inUse(Fingerprint scan) const;
    CellShares calibratedBelief(Fingerprint scan, const Recipe& recipe) const;
    CellShares wholeBelief(CellShares belief, Fingerprint scan, const Recipe& recipe) const;

    Grid m_grid;
    std::vector<bool> m_isInUse; ///< by transmitter
    std::optional<Field> m_field;
    std::optional<Neighbours> m_neighbours;
    std::optional<Trend> m_trend;
    std::optional<Regression> m_regression;
    std::optional<Network> m_network;
};

} // namespace waypost::fusion
