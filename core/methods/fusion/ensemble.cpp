#include "core/methods/fusion/ensemble.h"

#include "core/site/places.h"

namespace waypost::fusion {

Ensemble::Ensemble(const Atlas& atlas, const Recipe& recipe, const Task& task, std::optional<Network> network)
    : m_grid(groupByPlace(atlas.survey.positions).positions, atlas.width), m_network(std::move(network))
{
    const References survey = atlas.surveyToday();
    m_isInUse = heardIn(survey, atlas.services.size());
    m_field.emplace(m_grid, survey, atlas.services.size(), task);
    if (recipe.neighbours > 0) {
        m_neighbours.emplace(survey);
    }
    if (recipe.trend > 0 && atlas.contrast.unit() == SignalUnit::Dbm && Trend::suits(m_grid, survey)) {
        m_trend.emplace(m_grid, survey, atlas.services.size());
    }
    if (recipe.regression > 0) {
        m_regression.emplace(survey);
    }
}

std::vector<Reading> Ensemble::inUse(Fingerprint scan) const
{
    std::vector<Reading> readings(scan.begin(), scan.end());
    std::erase_if(readings, [&](Reading reading) { return !m_isInUse[reading.transmitter]; });
    return readings;
}

CellShares Ensemble::calibratedBelief(Fingerprint scan, const Recipe& recipe) const
{
    CellShares belief = m_field->belief(m_grid, scan, static_cast<float>(recipe.trust));
    if (recipe.neighbours > 0) {
        belief.add(m_neighbours->belief(m_grid, scan), static_cast<float>(recipe.neighbours));
        belief.normalise();
    }
    return belief;
}

CellShares Ensemble::wholeBelief(CellShares belief, Fingerprint scan, const Recipe& recipe) const
{
    const auto besideField = [&](double weight) {
        return static_cast<float>(weight / (1 + recipe.neighbours));
    };
    if (m_network) {
        belief.add(m_network->belief(m_grid, scan), besideField(recipe.network));
    }
    if (m_trend) {
        belief.add(m_trend->belief(m_grid, scan, belief), besideField(recipe.trend));
    }
    belief.normalise();
    return belief;
}

Estimate Ensemble::estimate(Fingerprint scan, const Recipe& recipe) const
{
    const std::vector<Reading> readings = inUse(scan);
    const CellShares calibrated = calibratedBelief(readings, recipe);
    Position at = m_grid.median(wholeBelief(calibrated, readings, recipe));
    if (const double share = recipe.regression; share > 0) {
        if (const auto fine =
                m_regression->locate(readings, at.floor, recipe.regressionPlaces, recipe.regressionRidge)) {
            at = {std::lerp(at.x, fine->x, share), std::lerp(at.y, fine->y, share),
                  std::lerp(at.z, fine->z, share), at.floor};
        }
    }
    // The radius is calibrated on the field and the neighbours alone, so the spread comes from them, less
    // what the network takes off the error. Errors grow more slowly than the belief widens.
    const double cells = m_grid.meanDistance(calibrated, at) / m_grid.cellSize() + 0.1;
    return {at, (m_network ? 0.96 : 1) * m_grid.cellSize() * std::pow(cells, 0.8)};
}

std::vector<Estimate> Ensemble::estimateAll(const Fingerprints& scans, const Recipe& recipe,
                                            const Task& task) const
{
    return estimateEach(scans, task, [&](Fingerprint scan) { return estimate(scan, recipe); });
}

Belief Ensemble::belief(Fingerprint scan, const Recipe& recipe) const
{
    const std::vector<Reading> readings = inUse(scan);
    return m_grid.cellsOf(wholeBelief(calibratedBelief(readings, recipe), readings, recipe));
}

} // namespace waypost::fusion
