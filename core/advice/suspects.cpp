#include "core/advice/suspects.h"

#include "core/base/parallel.h"
#include "core/base/statistics.h"
#include "core/numerics/levels.h"
#include "core/numerics/neighbour_index.h"
#include "core/numerics/place_index.h"
#include "core/numerics/place_means.h"

namespace waypost {
namespace {

constexpr size_t likesForPlace = 5;
constexpr size_t likesForFloor = 12;
constexpr int fewestCompanions = 5;
constexpr double strayFactor = 2.7; // times the distance within which most points have a like

/// A place, and the others that sound most like it.
struct Likeness {
    uint32_t row = 0;
    uint32_t place = 0;
    std::vector<uint32_t> likes; ///< places, most alike first
    double unlikeness = 0;       ///< the signal distance to the first
    /// Metres to the nearest place that is among its first likes, or that has it among its own.
    double nearestLike = 0;
};

Likeness likenessOf(uint32_t row, uint32_t place, const NeighbourIndex& index)
{
    std::vector<Neighbour> neighbours = index.nearest(index.rows()[place], likesForFloor + 1);
    std::erase_if(neighbours, [&](const Neighbour& neighbour) { return neighbour.row == place; });
    Likeness likeness{row, place, {}, neighbours.front().distance};
    std::ranges::transform(neighbours, std::back_inserter(likeness.likes), &Neighbour::row);
    return likeness;
}

void measureLikes(std::vector<Likeness>& points, const Places& places)
{
    std::vector<double> nearest(places.size(), INFINITY);
    for (const Likeness& point : points) {
        for (const uint32_t like : std::span(point.likes).first(likesForPlace)) {
            const double apart = horizontalDistance(places.positions[point.place], places.positions[like]);
            for (const uint32_t end : {point.place, like}) {
                nearest[end] = std::min(nearest[end], apart);
            }
        }
    }
    for (Likeness& point : points) {
        point.nearestLike = nearest[point.place];
    }
}

/// Of the first three likes, the one between the other two.
Position amidLikes(const Likeness& point, const Places& places)
{
    const auto likes = std::span(point.likes).first(3);
    return places.positions[std::ranges::min(likes, {}, [&](uint32_t like) {
        double sum = 0;
        for (const uint32_t other : likes) {
            sum += distance(places.positions[like], places.positions[other]);
        }
        return sum;
    })];
}

double quantileAmong(const std::vector<Likeness>& points, double Likeness::* figure, double share)
{
    std::vector<double> values(points.size());
    std::ranges::transform(points, values.begin(), figure);
    return quantileOf(std::move(values), share);
}

std::vector<SuspectPoint> strays(const std::vector<Likeness>& points, const Places& places)
{
    // In a survey at several heights, most points are likest to one straight above or below.
    std::vector<Position> spots = places.positions;
    std::ranges::for_each(spots, [](Position& spot) { spot.z = 0; });
    const double usualDistance = std::max(quantileAmong(points, &Likeness::nearestLike, 0.9),
                                          spacingOf(groupByPlace(spots).positions));
    const double usualUnlikeness = quantileAmong(points, &Likeness::unlikeness, 0.9);
    const double rareUnlikeness = quantileAmong(points, &Likeness::unlikeness, 0.98);
    const double limit = strayFactor * usualDistance;
    std::vector<SuspectPoint> suspects;
    for (const Likeness& point : points) {
        const Position& at = places.positions[point.place];
        const auto isOnItsFloor = [&](uint32_t like) { return places.positions[like].floor == at.floor; };
        const bool astray = point.nearestLike > limit;
        const bool offFloor =
            point.nearestLike <= usualDistance && std::ranges::none_of(point.likes, isOnItsFloor);
        if (!astray && !offFloor) {
            continue;
        }
        // The first points of a new wing or floor have nothing near to agree with, and sound like nowhere.
        const auto company = std::ranges::count_if(places.positions, [&](const Position& other) {
            return other.floor == at.floor && horizontalDistance(other, at) <= limit;
        });
        if (astray ? company > 1 || point.unlikeness < rareUnlikeness
                   : company > fewestCompanions && point.unlikeness <= usualUnlikeness) {
            suspects.push_back({point.row, at, amidLikes(point, places)});
        }
    }
    return suspects;
}

} // namespace

std::vector<SuspectPoint> findSuspects(const ScanTable& table, const Task& task)
{
    std::vector<uint32_t> rows = table.rowsWhere([](const Scan& scan) { return scan.position.has_value(); });
    std::erase_if(rows, [&](uint32_t row) { return table.fingerprints[row].empty(); });
    const ScanTable located = table.select(rows);
    std::vector<Position> positions(rows.size());
    std::ranges::transform(located.scans, positions.begin(), [](const Scan& scan) { return *scan.position; });
    const Places places = groupByPlace(positions);
    if (places.size() <= likesForFloor) {
        return {};
    }

    std::vector<uint32_t> firstScans; // one a point
    for (uint32_t scan = 0, nextPlace = 0; scan < rows.size(); ++scan) {
        if (places.ofScan[scan] == nextPlace) {
            ++nextPlace;
            if (!located.scans[scan].walk) {
                firstScans.push_back(scan);
            }
        }
    }
    const LevelScale scale(located.fingerprints, located.unit, Representation::Powed);
    const NeighbourIndex index(meanOfEachPlace(scale(located.fingerprints), places), Metric::Sorensen);
    std::vector<Likeness> points(firstScans.size());
    parallelFor(points.size(), [&](size_t point) {
        task.checkpoint();
        points[point] = likenessOf(rows[firstScans[point]], places.ofScan[firstScans[point]], index);
    });
    measureLikes(points, places);

    std::vector<SuspectPoint> suspects = strays(points, places);
    std::ranges::stable_sort(suspects, std::greater(), [](const SuspectPoint& suspect) {
        return distance(suspect.at, suspect.likely);
    });
    return suspects;
}

} // namespace waypost
