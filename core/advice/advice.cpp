#include "core/advice/advice.h"

#include "core/advice/ranking.h"
#include "core/base/statistics.h"
#include "core/numerics/place_index.h"
#include "core/site/places.h"

#include <unordered_set>

namespace waypost {
namespace {

constexpr double adviceCells = 16'000;
constexpr double bridgedSpacings = 5; // a gap among the points up to twice this wide is a hole in the survey
constexpr double rimSpacings = 0.7;   // how far the surveyed ground reaches past its outermost points

Position onFlat(Metres at)
{
    return {at.x, at.y};
}

double gapAt(const PlaceIndex& places, Metres at)
{
    const auto nearest = places.nearest(onFlat(at), 1);
    return nearest.empty() ? INFINITY : nearest.front().distance;
}

double cellSizeOver(const Bounds& bounds)
{
    return std::max(std::sqrt(bounds.size().x * bounds.size().y / adviceCells),
                    bounds.size().length() / 1000);
}

/// The ground that the spots span: what is left of the floor where no large disc fits between them.
Area groundOf(const std::vector<Position>& spots)
{
    if (spots.size() < 3) {
        return {};
    }
    Bounds bounds;
    for (const Position& spot : spots) {
        bounds.include(spot.xy());
    }
    const double reach = std::max(bridgedSpacings * spacingOf(spots), 3 * cellSizeOver(bounds));
    Area ground(bounds.grown(1.2 * reach), cellSizeOver(bounds.grown(reach)) / 2);
    for (const Position& spot : spots) {
        ground.include(spot.xy());
    }
    return ground.grown(reach).shrunk(reach * (1 - rimSpacings / bridgedSpacings));
}

/// An outline that misses most of the survey is of something else on the sheet.
bool holdsMost(const Outline& outline, const std::vector<Position>& spots)
{
    const auto held =
        std::ranges::count_if(spots, [&](const Position& at) { return outline.inside.contains(at.xy()); });
    return !outline.inside.empty() && 2 * held >= std::ssize(spots);
}

Heatmap coverageOf(const Area& ground, const Area& building, const PlaceIndex& places)
{
    Bounds bounds = ground.bounds();
    bounds.include(building.bounds());
    Heatmap map = Heatmap::covering(bounds, cellSizeOver(bounds));
    for (size_t cell = 0; cell < map.values.size(); ++cell) {
        const Metres at = map.centreOf(cell);
        map.values[cell] = static_cast<float>(gapAt(places, at));
        map.support[cell] = ground.contains(at) || building.contains(at) ? 1 : 0;
    }
    return map;
}

/// For each cell, held-out error over √(spacing² + gap²) nearby, drawn towards the floor's mean.
std::vector<float> difficultyOf(const Heatmap& grid, const FloorSurvey& survey, const PlaceIndex& places,
                                double spacing)
{
    std::vector<Position> spots;
    std::vector<double> ratios;
    for (const auto& [at, error] : survey.errors) {
        spots.push_back(onFlat(at));
        const double heldOutGap = places.nearest(spots.back(), 2).back().distance;
        ratios.push_back(error / std::hypot(spacing, heldOutGap));
    }
    const double mean = meanOf(ratios);
    const double most = quantileOf(ratios, 0.95); // a mis-click needs mending, not more points around it
    const double width = 2 * spacing;
    const PlaceIndex index(spots);
    std::vector<float> difficulty(grid.values.size());
    for (size_t cell = 0; cell < difficulty.size(); ++cell) {
        if (grid.support[cell] == 0) {
            continue;
        }
        double sum = mean;
        double weights = 1;
        for (const auto& [place, away] : index.nearest(onFlat(grid.centreOf(cell)), 24)) {
            const double weight = std::exp(-away * away / (2 * width * width));
            sum += weight * std::min(ratios[place], most);
            weights += weight;
        }
        difficulty[cell] = static_cast<float>(sum / weights);
    }
    return difficulty;
}

std::vector<Suggestion> candidatesOf(const FloorSurvey& survey, const Heatmap& coverage, const Area& standing)
{
    std::vector<Suggestion> candidates;
    candidates.reserve(survey.planned.size());
    for (const Point& point : survey.planned) {
        candidates.push_back({point.at, point.id});
    }
    for (size_t cell = 0; survey.planned.empty() && cell < coverage.values.size(); ++cell) {
        const Metres at = coverage.centreOf(cell);
        if (standing.contains(at) && coverage.values[cell] > coverage.cellSize) {
            candidates.push_back({at});
        }
    }
    return candidates;
}

} // namespace

FloorSurvey::FloorSurvey(const Project& project, const Floor& floor, const ScanTable& table,
                         const std::optional<SurveyCheck>& check)
{
    const auto floorInTable = findFloor(table.floors, floor.name);
    for (const Scan& scan : table.scans) {
        if (scan.position && scan.position->floor == floorInTable) {
            places.push_back(onFlat(scan.position->xy()));
        }
    }
    places = groupByPlace(places).positions;

    std::unordered_set<Uid> recorded;
    for (const StoredScan& scan : project.scans) {
        recorded.insert(scan.point);
    }
    std::ranges::copy_if(project.points, std::back_inserter(planned), [&](const Point& point) {
        return point.floor == floor.id && !recorded.contains(point.id);
    });

    if (check) {
        const auto floorInCheck = findFloor(check->scoring.floors, floor.name);
        for (const Outcome& outcome : check->scoring.outcomes) {
            if (outcome.truth.floor == floorInCheck) {
                errors.push_back({outcome.truth.xy(), outcome.error});
            }
        }
        errors = meanBySpot(errors);
    }
}

FloorAdvice adviseFloor(const FloorSurvey& survey, const Outline& outline, size_t suggestions,
                        const Task& task)
{
    std::vector<Position> spots = survey.places;
    std::ranges::transform(survey.planned, std::back_inserter(spots), onFlat, &Point::at);
    spots = groupByPlace(spots).positions;
    const bool trustsOutline = holdsMost(outline, spots);
    std::erase_if(spots,
                  [&](const Position& at) { return trustsOutline && outline.inside.contains(at.xy()); });
    const Area ground = groundOf(spots);
    const Outline building = trustsOutline ? outline : Outline{ground, ground};
    if (building.inside.empty()) {
        return {};
    }

    const PlaceIndex places(survey.places);
    FloorAdvice advice{coverageOf(ground, building.inside, places)};
    std::vector<float> difficulty(advice.coverage.values.size(), 1);
    if (survey.places.size() > 1 && !survey.errors.empty()) {
        const double spacing = spacingOf(survey.places);
        difficulty = difficultyOf(advice.coverage, survey, places, spacing);
        advice.expectedError = advice.coverage;
        std::ranges::transform(advice.coverage.values, difficulty, advice.expectedError.values.begin(),
                               [&](float gap, float scale) { return scale * std::hypot(spacing, gap); });
    }
    advice.next = rankCandidates(candidatesOf(survey, advice.coverage, building.standing), advice.coverage,
                                 difficulty, suggestions, task);
    for (Suggestion& suggestion : advice.next) {
        suggestion.gap = gapAt(places, suggestion.at);
    }
    if (survey.places.empty()) {
        advice.coverage = {};
    }
    return advice;
}

double quantileOver(const Heatmap& map, double share)
{
    std::vector<double> values;
    for (size_t cell = 0; cell < map.values.size(); ++cell) {
        if (map.support[cell] > 0) {
            values.push_back(map.values[cell]);
        }
    }
    return quantileOf(std::move(values), share);
}

double worstCoverageShown(const Heatmap& coverage)
{
    return std::max(quantileOver(coverage, 0.98), 6 * quantileOver(coverage, 0.5));
}

double worstErrorShown(const Heatmap& expectedError)
{
    return std::max(quantileOver(expectedError, 0.98), 2 * quantileOver(expectedError, 0.5));
}

} // namespace waypost
