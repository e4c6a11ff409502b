#include "core/methods/fusion/ensemble.h"

#include "core/site/places.h"

namespace waypost::fusion {

Ensemble::Ensemble(const Atlas& atlas, const Recipe& recipe, const Task& task, std::optional<Network> network)
    : m_grid(groupByPlace(atlas.survey.positions).positions, atlas.width), m_network(std::move(network))
{
    const Today today = atlas.today();
    const References all = today.all();
    m_isInUse = heardIn(all, atlas.services.size());
    m_field.emplace(m_grid, all, atlas.services.size(), task);
    if (recipe.neighbours > 0) {
        m_neighbours.emplace(all);
    }
    if (recipe.regression > 0) {
        m_regression.emplace(today.survey);
    }
}

std::vector<Reading> Ensemble::inUse(Fingerprint scan) const
{
    std::vector<Reading> readings(scan.begin(), scan.end());
    std::erase_if(readings, [&](Reading reading) { return !m_isInUse[reading.transmitter]; });
    return readings;
}

CellShares Ensemble::quickBelief(Fingerprint scan, const Recipe& recipe) const
{
    CellShares belief = m_field->belief(m_grid, scan, static_cast<float>(recipe.trust));
    if (recipe.neighbours > 0) {
        belief.add(m_neighbours->belief(m_grid, m_neighbours->votes(scan)),
                   static_cast<float>(recipe.neighbours));
        belief.normalise();
    }
    return belief;
}

CellShares Ensemble::withNetwork(CellShares belief, Fingerprint scan, const Recipe& recipe) const
{
    if (m_network) {
        belief.add(m_network->belief(m_grid, scan),
                   static_cast<float>(recipe.network / (1 + recipe.neighbours)));
        belief.normalise();
    }
    return belief;
}

Estimate Ensemble::estimate(Fingerprint scan, const Recipe& recipe) const
{
    const std::vector<Reading> readings = inUse(scan);
    const CellShares quick = quickBelief(readings, recipe);
    Position at = m_grid.median(withNetwork(quick, readings, recipe));
    if (const double share = recipe.regression; share > 0) {
        if (const auto fine =
                m_regression->locate(readings, at.floor, recipe.regressionPlaces, recipe.regressionRidge)) {
            at = {std::lerp(at.x, fine->x, share), std::lerp(at.y, fine->y, share),
                  std::lerp(at.z, fine->z, share), at.floor};
        }
    }
    // The radius is calibrated before there is a network, so the spread must not depend on one.
    return {at, m_grid.meanDistance(quick, at) + m_grid.cellSize() * 0.1};
}

std::vector<Estimate> Ensemble::estimateAll(const Fingerprints& scans, const Recipe& recipe,
                                            const Task& task) const
{
    return estimateEach(scans, task, [&](Fingerprint scan) { return estimate(scan, recipe); });
}

Belief Ensemble::belief(Fingerprint scan, const Recipe& recipe) const
{
    const std::vector<Reading> readings = inUse(scan);
    return m_grid.cellsOf(withNetwork(quickBelief(readings, recipe), readings, recipe));
}

} // namespace waypost::fusion
