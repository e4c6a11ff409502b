#include "core/evaluation/explanation.h"

#include "core/numerics/levels.h"
#include "core/numerics/neighbour_index.h"

namespace waypost {
namespace {

std::vector<Explanation::Neighbour> pointsSoundingLike(Fingerprint scan, const ScanTable& train)
{
    constexpr size_t mostNeighbours = 5;
    const LevelScale scale(train.fingerprints, train.unit, Representation::Powed);
    const std::vector<Reading> features = scale(scan);
    if (features.empty()) {
        return {};
    }
    std::map<Position, double> likeness;
    for (size_t row = 0; row < train.size(); ++row) {
        double& best = likeness[*train.scans[row].position];
        best =
            std::max(best, 1.0 - distanceBetween(features, scale(train.fingerprints[row]), Metric::Sorensen));
    }
    std::vector<Explanation::Neighbour> neighbours;
    for (const auto& [position, value] : likeness) {
        if (value > 1e-6) {
            neighbours.push_back({position, value});
        }
    }
    std::ranges::stable_sort(neighbours, std::greater(), &Explanation::Neighbour::likeness);
    neighbours.resize(std::min(neighbours.size(), mostNeighbours));
    return neighbours;
}

/// What the nearest training scans on a place's floor heard: at least five, and all of each point.
struct Surroundings {
    std::vector<std::optional<double>> levels; ///< by transmitter
    double nearest = NAN;

    Surroundings(const ScanTable& train, const std::optional<Position>& place)
        : levels(train.transmitters.size())
    {
        constexpr size_t fewestScans = 5;
        std::vector<std::pair<double, uint32_t>> rows;
        for (uint32_t row = 0; place && row < train.size(); ++row) {
            if (train.scans[row].position->floor == place->floor) {
                rows.emplace_back(distance(*train.scans[row].position, *place), row);
            }
        }
        if (rows.empty()) {
            return;
        }
        std::ranges::sort(rows);
        nearest = rows.front().first;
        const double reach = rows[std::min(rows.size(), fewestScans) - 1].first;
        std::erase_if(rows, [&](const auto& row) { return row.first > reach; });

        std::map<uint32_t, std::pair<double, size_t>> sums;
        for (const auto& [metres, row] : rows) {
            for (const Reading& reading : train.fingerprints[row]) {
                sums[reading.transmitter].first += decibels(reading.level, train.unit);
                ++sums[reading.transmitter].second;
            }
        }
        for (const auto& [transmitter, sum] : sums) {
            if (2 * sum.second >= rows.size()) {
                levels[transmitter] = sum.first / static_cast<double>(sum.second);
            }
        }
    }
};

} // namespace

Explanation explain(const Experiment& experiment, const Outcome& outcome)
{
    const ScanTable& table = experiment.table;
    std::vector<uint32_t> rows = experiment.folds.at(outcome.fold).train;
    std::erase_if(rows, [&](uint32_t row) { return !table.scans[row].position; });
    const ScanTable train = table.select(rows);
    const Fingerprint scan = table.fingerprints[outcome.row];
    const Surroundings truth(train, outcome.truth);
    const Surroundings fix(train,
                           outcome.fix.hasPosition() ? std::optional(outcome.fix.position) : std::nullopt);

    double weakest = INFINITY;
    std::vector<bool> isKnown(table.transmitters.size());
    for (const Reading& reading : train.fingerprints.readings()) {
        weakest = std::min<double>(weakest, decibels(reading.level, table.unit));
        isKnown[reading.transmitter] = true;
    }
    std::vector<std::optional<double>> levels(table.transmitters.size());
    Explanation explanation{.neighbours = pointsSoundingLike(scan, train),
                            .heard = scan.size(),
                            .nearestSurveyed = truth.nearest};
    for (const Reading& reading : scan) {
        levels[reading.transmitter] = decibels(reading.level, table.unit);
        explanation.unknown += isKnown[reading.transmitter] ? 0 : 1;
    }
    for (size_t number = 0; number < levels.size(); ++number) {
        if (isKnown[number] && (levels[number] || truth.levels[number])) {
            explanation.witnesses.push_back(
                {table.transmitters[number], levels[number], truth.levels[number], fix.levels[number],
                 std::abs(levels[number].value_or(weakest) - truth.levels[number].value_or(weakest))});
        }
    }
    std::ranges::stable_sort(explanation.witnesses, std::greater(), &Explanation::Witness::disagreement);
    return explanation;
}

} // namespace waypost
