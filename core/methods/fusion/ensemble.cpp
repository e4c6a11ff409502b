#include "core/methods/fusion/ensemble.h"

#include "core/base/parallel.h"
#include "core/methods/fusion/field.h"
#include "core/methods/fusion/kriging.h"
#include "core/methods/part.h"

namespace waypost::fusion {
namespace {

std::string areaPartName(size_t number)
{
    return fmt::format("area {}", number);
}

} // namespace

Ensemble::Ensemble(const Atlas& atlas, const Recipe& recipe, const Task& task, std::optional<Network> network)
    : m_network(std::move(network))
{
    const size_t transmitterCount = atlas.services.size();
    const References survey = atlas.surveyToday();
    const Stations stations(survey.positions);
    m_grid = Grid(stations.positions, atlas.width);
    m_isInUse = heardIn(survey, transmitterCount);
    std::vector<Area> areas = fitAreas(m_grid, survey, stations, transmitterCount, recipe, task);
    m_index = AreaIndex(areas, transmitterCount);
    for (Area& area : areas) {
        m_areas.emplace_back(std::move(area));
    }
    if (recipe.trend > 0 && atlas.contrast.unit() == SignalUnit::Dbm &&
        Trend::suits(m_grid, survey, stations)) {
        m_trend.emplace(m_grid, survey, transmitterCount);
    }
}

Ensemble::Ensemble(const Parts& parts, const Frame& frame) : m_cache(parts.cache())
{
    const size_t transmitterCount = frame.transmitters.size();
    parts.read("index", m_grid, m_isInUse, m_index);
    parts.read("network", m_network);
    parts.read("trend", m_trend);
    packing::require(m_grid.isValid(frame) && m_isInUse.size() == transmitterCount &&
                     m_index.isValid(m_grid.areaCount(), transmitterCount) &&
                     (!m_network || m_network->isValid(frame, m_grid.cellSize())));
    if (m_trend) {
        m_trend->restore(m_grid, transmitterCount, m_cache);
    }
    m_areas.resize(m_grid.areaCount());
    const auto page = [&](size_t number) {
        const std::shared_ptr<const Part>& part = parts.part(areaPartName(number));
        m_areas[number] = {m_cache, part->checksum(), [part, transmitterCount] {
                               return Area::fromBytes(part->bytes(), transmitterCount);
                           }};
    };
    // With a cache there is nothing to read yet, and so no call for threads.
    parallelBlocks(m_areas.size(), m_cache ? m_areas.size() : 16, [&](size_t begin, size_t end) {
        for (size_t number = begin; number < end; ++number) {
            page(number);
        }
    });
}

void Ensemble::save(Parts& parts) const
{
    parts.write("index", m_grid, m_isInUse, m_index);
    parts.write("network", m_network);
    parts.write("trend", m_trend);
    for (size_t number = 0; number < m_areas.size(); ++number) {
        parts.write(areaPartName(number), *m_areas[number].peek());
    }
}

std::vector<Reading> Ensemble::inUse(Fingerprint scan) const
{
    std::vector<Reading> readings(scan.begin(), scan.end());
    std::erase_if(readings, [&](Reading reading) { return m_isInUse[reading.transmitter] == 0; });
    return readings;
}

std::vector<PickedArea> Ensemble::areasFor(Fingerprint scan, const Recipe& recipe, Turn turn) const
{
    // More would move few fixes, and gain nothing. The regression may ask for more places than these hold.
    const size_t count = std::max<size_t>(16, recipe.regression > 0 ? recipe.regressionPlaces / 8 : 0);
    std::vector<PickedArea> areas;
    for (const uint32_t number : m_index.likeliest(scan, count)) {
        areas.push_back({number, m_areas[number].get(turn)});
    }
    return areas;
}

CellShares Ensemble::calibratedBelief(std::span<const PickedArea> areas, Fingerprint scan,
                                      const Recipe& recipe) const
{
    CellShares belief = fieldBelief(areas, scan, static_cast<float>(recipe.trust));
    if (recipe.neighbours > 0) {
        belief.add(neighboursBelief(m_grid, areas, scan), static_cast<float>(recipe.neighbours));
        belief.normalise();
    }
    return belief;
}

CellShares Ensemble::wholeBelief(CellShares belief, Fingerprint scan, const Recipe& recipe, Turn turn) const
{
    const auto besideField = [&](double weight) {
        return static_cast<float>(weight / (1 + recipe.neighbours));
    };
    if (m_network) {
        belief.add(m_network->belief(m_grid, scan), besideField(recipe.network));
    }
    if (m_trend) {
        belief.add(m_trend->belief(m_grid, scan, belief, turn), besideField(recipe.trend));
    }
    belief.normalise();
    return belief;
}

std::pair<Estimate, CellShares> Ensemble::answer(Fingerprint scan, const Recipe& recipe) const
{
    const Turn turn = m_cache ? m_cache->store().fixTurn() : Turn();
    const std::vector<Reading> readings = inUse(scan);
    const std::vector<PickedArea> areas = areasFor(readings, recipe, turn);
    const CellShares calibrated = calibratedBelief(areas, readings, recipe);
    CellShares whole = wholeBelief(calibrated, readings, recipe, turn);
    Position at = m_grid.median(whole);
    if (const double share = recipe.regression; share > 0) {
        if (const auto fine = regressedPosition(areas, readings, at.floor, recipe.regressionPlaces,
                                                recipe.regressionRidge)) {
            at = {std::lerp(at.x, fine->x, share), std::lerp(at.y, fine->y, share),
                  std::lerp(at.z, fine->z, share), at.floor};
        }
    }
    // The radius is calibrated on the field and the neighbours alone, so the spread comes from them, less
    // what the network takes off the error. Errors grow more slowly than the belief widens.
    const double cells = m_grid.meanDistance(calibrated, at) / m_grid.cellSize() + 0.1;
    return {Estimate{at, (m_network ? 0.96 : 1) * m_grid.cellSize() * std::pow(cells, 0.8), readings.empty()},
            std::move(whole)};
}

Estimate Ensemble::estimate(Fingerprint scan, const Recipe& recipe) const
{
    return answer(scan, recipe).first;
}

std::pair<Estimate, Belief> Ensemble::estimateWithBelief(Fingerprint scan, const Recipe& recipe) const
{
    const auto [found, shares] = answer(scan, recipe);
    return {found, m_grid.cellsOf(shares)};
}

std::vector<Estimate> Ensemble::estimateAll(const Fingerprints& scans, const Recipe& recipe,
                                            const Task& task) const
{
    return estimateEach(scans, task, [&](Fingerprint scan) { return estimate(scan, recipe); });
}

void Ensemble::prefetchAround(const Position& position) const
{
    if (!m_cache || !isWithinFrame(position)) {
        return;
    }
    const Turn turn = m_cache->store().prefetchTurn();
    for (const uint32_t number : m_grid.areasAround(position)) {
        if (!m_areas[number].prefetch(turn)) {
            return;
        }
    }
}

} // namespace waypost::fusion
