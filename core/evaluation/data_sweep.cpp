#include "core/evaluation/data_sweep.h"

#include "core/base/hash.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/evaluation/groups.h"
#include "core/methods/common/parameters.h"
#include "core/methods/registry.h"
#include "core/numerics/place_index.h"
#include "core/site/heard_transmitters.h"
#include "core/site/places.h"

#include <unordered_set>

namespace waypost {
namespace {

constexpr const char* labelledShare = "labelled-share";
constexpr const char* pointSpacing = "point-spacing";
constexpr const char* transmitterCount = "transmitter-count";
constexpr const char* deadShare = "dead-share";

/// Keeps `count` of these transmitters, drawn by name, and drops all others.
Renumbering keepingOnly(size_t count, std::vector<uint32_t> candidates, const Names& names, uint64_t seed)
{
    std::ranges::sort(candidates, {}, [&](uint32_t number) { return stableHash(names[number], seed); });
    std::vector<uint32_t> numbers(names.size(), Renumbering::dropped);
    for (size_t rank = 0; rank < std::min(count, candidates.size()); ++rank) {
        numbers[candidates[rank]] = candidates[rank];
    }
    return Renumbering(std::move(numbers));
}

void unlabelAllBut(double share, ScanTable& table, uint64_t seed)
{
    const GroupKeys keys = groupsByPoint(table);
    std::vector<uint64_t> points = labelledGroups(table, keys);
    Random(seed).shuffle(points);
    points.resize(std::max(1L, std::lround(share * static_cast<double>(points.size()))));
    const std::unordered_set<uint64_t> kept(points.begin(), points.end());
    for (size_t row = 0; row < table.size(); ++row) {
        if (keys[row] && !kept.contains(*keys[row])) {
            table.scans[row].position.reset();
        }
    }
}

std::vector<Position> pointsOf(const ScanTable& table)
{
    std::vector<Position> positions;
    for (const Scan& scan : table.scans) {
        if (scan.position) {
            positions.push_back(*scan.position);
        }
    }
    return groupByPlace(positions).positions;
}

/// Poisson-disc thinning, in random order. Points on different floors never crowd each other.
ScanTable thinnedTo(double spacing, const ScanTable& table, uint64_t seed)
{
    std::vector<Position> positions = pointsOf(table);
    Random(seed).shuffle(positions);

    using Cell = std::tuple<uint32_t, double, double>;
    const auto cellOf = [&](const Position& at, int right = 0, int up = 0) {
        return Cell(at.floor, std::floor(at.x / spacing) + right, std::floor(at.y / spacing) + up);
    };
    std::map<Cell, std::vector<Position>> kept;
    for (const Position& at : positions) {
        const auto crowds = [&](const Position& other) { return distance(at, other) < spacing * (1 - 1e-9); };
        bool isCrowded = false;
        for (int around = 0; around < 9; ++around) {
            isCrowded =
                isCrowded || std::ranges::any_of(kept[cellOf(at, around % 3 - 1, around / 3 - 1)], crowds);
        }
        if (!isCrowded) {
            kept[cellOf(at)].push_back(at);
        }
    }
    return table.select(table.rowsWhere([&](const Scan& scan) {
        return !scan.position || std::ranges::count(kept[cellOf(*scan.position)], *scan.position) > 0;
    }));
}

Trial impoverished(Trial trial, const Settings& at)
{
    const Names& names = trial.test.transmitters;
    if (at.contains(pointSpacing) && at.number(pointSpacing) > 0) {
        trial.train = thinnedTo(at.number(pointSpacing), trial.train, trial.seed);
    }
    if (at.contains(labelledShare)) {
        unlabelAllBut(at.number(labelledShare), trial.train, trial.seed);
    }
    if (at.contains(transmitterCount)) {
        Renumbering keep =
            keepingOnly(at.integer(transmitterCount), heardTransmitters(trial.train), names, trial.seed);
        trial.train.fingerprints = keep(trial.train.fingerprints);
        trial.test.fingerprints = keep(trial.test.fingerprints);
    }
    if (at.contains(deadShare)) {
        const std::vector<uint32_t> heard = heardTransmitters(trial.train);
        const size_t alive = std::lround((1 - at.number(deadShare)) * static_cast<double>(heard.size()));
        trial.test.fingerprints = keepingOnly(alive, heard, names, ~trial.seed)(trial.test.fingerprints);
    }
    return trial;
}

/// The survey's own spacing and some multiples of it, to two digits.
std::vector<double> spacingsFor(const ScanTable& table)
{
    const double own = spacingOf(pointsOf(table));
    std::vector<double> spacings{0};
    for (const double times : {1.0, 1.5, 2.5, 4.0, 6.0}) {
        spacings.push_back(parseNumber(fmt::format("{:.2g}", times * own)).value_or(0));
    }
    return spacings;
}

} // namespace

std::vector<Parameter> dataParameters(const ScanTable& table)
{
    const int heard = std::max<int>(1, heardTransmitters(table).size());
    std::vector<double> counts;
    for (const double share : {0.1, 0.25, 0.5, 0.75, 1.0}) {
        counts.push_back(std::ceil(share * heard));
    }
    counts.erase(std::ranges::unique(counts).begin(), counts.end());
    std::vector<Parameter> parameters{
        realParameter(labelledShare, "Share of the points labelled", 1, {0, 1}, {0.05, 0.1, 0.25, 0.5, 1}),
        realParameter(pointSpacing, "Least spacing of the points", 0, {0, 1000}, spacingsFor(table), "m"),
        integerParameter(transmitterCount, "Number of transmitters", heard, {1, static_cast<double>(heard)},
                         counts),
        realParameter(deadShare, "Share of the transmitters dead", 0, {0, 1}, {0, 0.1, 0.2, 0.3, 0.5})};
    for (Parameter& parameter : parameters) {
        parameter.logarithmic = false;
    }
    return parameters;
}

std::vector<Parameter> sweepableParameters(const ScanTable& table, std::span<const Contender> contenders)
{
    std::vector<Parameter> parameters = dataParameters(table);
    for (const Contender& contender : contenders) {
        for (const Parameter& parameter : methodNamed(contender.method).parameters) {
            if (std::ranges::count(parameters, parameter.name, &Parameter::name) == 0) {
                parameters.push_back(parameter);
            }
        }
    }
    return parameters;
}

Axis axisNamed(std::string_view name, std::string_view values, const ScanTable& table,
               std::span<const Contender> contenders)
{
    const std::vector<Parameter> parameters = sweepableParameters(table, contenders);
    Axis axis{lowerCase(trimmed(name))};
    const auto parameter = std::ranges::find(parameters, axis.name, &Parameter::name);
    if (parameter == parameters.end()) {
        std::vector<std::string> names;
        std::ranges::transform(parameters, std::back_inserter(names), &Parameter::name);
        fail("There is no \"{}\" to sweep. With these methods there are: {}", name, joined(names));
    }
    const bool isOfData = std::ranges::count(dataParameters(table), axis.name, &Parameter::name) > 0;
    axis.target = isOfData ? Axis::Target::Data : Axis::Target::Method;
    for (const std::string_view value : splitAt(values, ',')) {
        if (!trimmed(value).empty()) {
            axis.values.push_back(parameter->checked(value));
        }
    }
    if (axis.values.empty()) {
        axis.values = parameter->candidates;
    }
    return axis;
}

Sweep sweepOf(const Experiment& experiment, std::vector<Contender> contenders, std::vector<Axis> axes)
{
    return {std::move(contenders), std::move(axes), static_cast<int>(experiment.folds.size()),
            [&experiment](const Settings& at, int fold) { return impoverished(experiment.trial(fold), at); }};
}

} // namespace waypost
