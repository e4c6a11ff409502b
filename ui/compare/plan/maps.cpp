#include "ui/compare/plan/maps.h"

#include "core/base/statistics.h"

namespace waypost::ui {
namespace {

/// `valueAt` gets the index of an outcome.
Heatmap mapOfOutcomes(const View& view, const Scoring& scoring, auto valueAt)
{
    std::vector<SpotValue> spots;
    for (size_t index = 0; index < scoring.outcomes.size(); ++index) {
        if (const Position& truth = scoring.outcomes[index].truth; view.shows(truth, scoring.floors)) {
            spots.push_back({truth.xy(), valueAt(index)});
        }
    }
    return interpolate(spots);
}

/// Between the four nearest cells, weighted by their support. The second number is the support there.
std::pair<float, float> blendedAt(const Heatmap& map, Metres at)
{
    double value = 0;
    double support = 0;
    for (const Metres step : {Metres{-1, -1}, Metres{1, -1}, Metres{-1, 1}, Metres{1, 1}}) {
        if (const auto index = map.indexAt(at + step * (map.cellSize / 2))) {
            const Metres gap = (map.centreOf(*index) - at) * (1 / map.cellSize);
            const double weight = (1 - std::abs(gap.x)) * (1 - std::abs(gap.y)) * map.support[*index];
            value += weight * map.values[*index];
            support += weight;
        }
    }
    return {support > 0 ? value / support : 0, std::max(0.0, support)};
}

/// Up to the next half of its power of ten, so that a scale's end is round and seldom moves.
double roundedUp(double value)
{
    const double step = std::pow(10, std::floor(std::log10(std::max(value, 1e-3)))) / 2;
    return std::max(1.0, std::ceil(value / step)) * step;
}

} // namespace

ScaledMap Maps::error(const View& view, const Run& run, const QString& title, double high)
{
    const Scoring& scoring = run.result.scoring;
    return {mapOfOutcomes(view, scoring, [&](size_t index) { return scoring.outcomes[index].error; }),
            {ColourScale::Ramp::Heat, 0, roundedUp(high), tr("Error of %1").arg(title), view.unit.symbol,
             view.unit.perMetre}};
}

ScaledMap Maps::difference(const View& view, const Run& first, const Run& second, const QString& title)
{
    const Scoring& a = first.result.scoring;
    const Scoring& b = second.result.scoring;
    if (!haveSameTests(a, b)) {
        return {};
    }
    const auto gapAt = [&](size_t index) { return a.outcomes[index].error - b.outcomes[index].error; };
    std::vector<double> gaps;
    gaps.reserve(a.outcomes.size());
    for (size_t index = 0; index < a.outcomes.size(); ++index) {
        gaps.push_back(std::abs(gapAt(index)));
    }
    const double high = roundedUp(quantileOf(std::move(gaps), 0.75));
    return {mapOfOutcomes(view, a, gapAt),
            {ColourScale::Ramp::Diverging, -high, high, title, view.unit.symbol, view.unit.perMetre}};
}

ScaledMap Maps::withinSurvey(ScaledMap map, const View& view, const Experiment* experiment)
{
    if (!experiment || map.heatmap.empty()) {
        return map;
    }
    std::vector<SpotValue> spots;
    for (const Scan& scan : experiment->table.scans) {
        if (scan.position && view.shows(*scan.position, experiment->table.floors)) {
            spots.push_back({scan.position->xy()});
        }
    }
    Heatmap survey = interpolate(spots);
    for (size_t index = 0; index < survey.values.size(); ++index) {
        const auto [value, support] = blendedAt(map.heatmap, survey.centreOf(index));
        survey.values[index] = value;
        survey.support[index] *= support;
    }
    return {std::move(survey), map.scale};
}

ScaledMap Maps::signal(const View& view, const ScanTable& table, const std::string& transmitter)
{
    const auto number = table.transmitters.find(transmitter);
    ColourScale scale{ColourScale::Ramp::Viridis, INFINITY, -INFINITY, qString(transmitter),
                      table.unit == SignalUnit::Dbm ? "dBm" : ""};
    std::vector<SpotValue> spots;
    for (size_t row = 0; number && row < table.size(); ++row) {
        const Fingerprint heard = table.fingerprints[row];
        const auto reading = std::ranges::lower_bound(heard, *number, {}, &Reading::transmitter);
        const auto& at = table.scans[row].position;
        if (!at || reading == heard.end() || reading->transmitter != *number) {
            continue;
        }
        scale.low = std::min<double>(scale.low, reading->level);
        scale.high = std::max<double>(scale.high, reading->level);
        if (view.shows(*at, table.floors)) {
            spots.push_back({at->xy(), reading->level});
        }
    }
    return {interpolate(spots), scale};
}

ScaledMap Maps::belief(const View& view, const Belief& belief, std::span<const Floor> floors)
{
    // A cell stands for a slab of space, so it need not lie at the very height that is shown.
    const auto isShown = [&](const Position& cell) {
        return floors[cell.floor].name == view.floor.name &&
               (!view.height || std::abs(cell.z - *view.height) <= belief.cellSize);
    };
    Bounds bounds;
    for (const Position& cell : belief.cells) {
        if (isShown(cell)) {
            bounds.include(cell.xy());
        }
    }
    if (bounds.empty()) {
        return {};
    }
    Heatmap map = Heatmap::covering(bounds.grown(1.5 * belief.cellSize), belief.cellSize);
    for (size_t index = 0; index < belief.cells.size(); ++index) {
        if (isShown(belief.cells[index])) {
            map.values[*map.indexAt(belief.cells[index].xy())] += belief.probabilities[index];
        }
    }
    const float peak = std::max(std::ranges::max(map.values), std::ranges::max(belief.probabilities));
    std::ranges::transform(map.values, map.support.begin(),
                           [peak](float value) { return std::min(1.0F, 4 * std::sqrt(value / peak)); });
    return {std::move(map), {ColourScale::Ramp::Heat, 0, peak, tr("Belief in each cell"), "%", 100}};
}

} // namespace waypost::ui
