#include "core/base/random.h"
#include "core/routing/regions.h"
#include "core/routing/router.h"
#include "core/site/polygon.h"
#include "tests/routing/sites.h"
#include "tests/support/testing.h"

using namespace waypost;
using namespace waypost::testing;

namespace {

using Obstacle = std::vector<Metres>; // convex, anticlockwise

/// Whether the segment passes through the obstacle's inside (Cyrus and Beck).
bool cutsThrough(const Obstacle& obstacle, Metres from, Metres to)
{
    double enter = 0;
    double leave = 1;
    Metres last = obstacle.back();
    for (const Metres corner : obstacle) {
        const double a = (corner - last).cross(from - last) - 1e-9;
        const double b = (corner - last).cross(to - last) - 1e-9;
        if (a <= 0 && b <= 0) {
            return false;
        }
        enter = a < 0 ? std::max(enter, a / (a - b)) : enter;
        leave = b < 0 ? std::min(leave, a / (a - b)) : leave;
        last = corner;
    }
    return enter < leave;
}

/// The exact shortest paths among polygons: Floyd and Warshall over their visibility graph. It knows no
/// cells.
class ExactPaths {
public:
    ExactPaths(std::vector<Obstacle> obstacles, Metres size) : m_obstacles(std::move(obstacles))
    {
        for (const Obstacle& obstacle : m_obstacles) {
            std::ranges::copy_if(obstacle, std::back_inserter(m_corners),
                                 [&](Metres at) { return Bounds{{}, size}.contains(at); });
        }
        for (const Metres corner : m_corners) {
            m_metres.push_back(straightFrom(corner));
        }
        const size_t count = m_corners.size();
        for (size_t via = 0; via < count; ++via) {
            const double* onward = m_metres[via].data();
            for (std::vector<double>& row : m_metres) {
                double* metres = row.data();
                for (size_t to = 0; to < count; ++to) {
                    metres[to] =
                        metres[via] + onward[to] < metres[to] ? metres[via] + onward[to] : metres[to];
                }
            }
        }
    }

    double straight(Metres from, Metres to) const
    {
        for (const Obstacle& obstacle : m_obstacles) {
            if (cutsThrough(obstacle, from, to)) {
                return Bounds::far;
            }
        }
        return (to - from).length();
    }

    double shortest(Metres from, Metres to) const
    {
        double least = straight(from, to);
        const std::vector<double> first = straightFrom(from);
        const std::vector<double> last = straightFrom(to);
        for (size_t a = 0; a < first.size(); ++a) {
            for (size_t b = 0; b < last.size() && first[a] < least; ++b) {
                least = std::min(least, first[a] + m_metres[a][b] + last[b]);
            }
        }
        return least;
    }

    bool isFree(Metres at) const
    {
        return std::ranges::all_of(m_obstacles,
                                   [&](const Obstacle& it) { return signedDistance(it, at) > 0.3; });
    }

private:
    std::vector<double> straightFrom(Metres from) const
    {
        std::vector<double> metres;
        for (const Metres corner : m_corners) {
            metres.push_back(straight(from, corner));
        }
        return metres;
    }

    std::vector<Obstacle> m_obstacles;
    std::vector<Metres> m_corners;
    std::vector<std::vector<double>> m_metres;
};

/// Blocks and thin walls at any angle, with room for a person between them.
std::vector<Obstacle> scatteredObstacles(Random& random, Metres size)
{
    std::vector<Obstacle> obstacles;
    for (int attempt = 0; attempt < 150; ++attempt) {
        const Metres along = directionOf(random.uniform(0, 360));
        const Metres length = along * random.uniform(0.3, 7);
        const Metres width = Metres{-along.y, along.x} * (random.chance(0.5) ? 0.02 : random.uniform(0.2, 2));
        const Metres at{random.uniform(0, size.x), random.uniform(0, size.y)};
        const Obstacle next{at - length - width, at + length - width, at + length + width,
                            at - length + width};
        const auto isApart = [&](const Obstacle& other) {
            const auto keepsOff = [](const Obstacle& a, const Obstacle& b) {
                return std::ranges::all_of(a,
                                           [&](Metres corner) { return signedDistance(b, corner) > 0.7; }) &&
                       !cutsThrough(b, a[0], a[2]);
            };
            return keepsOff(next, other) && keepsOff(other, next);
        };
        if (Bounds{{}, size}.grown(-0.7).contains(boundsOf(next).low) &&
            Bounds{{}, size}.grown(-0.7).contains(boundsOf(next).high) &&
            std::ranges::all_of(obstacles, isApart)) {
            obstacles.push_back(next);
        }
    }
    return obstacles;
}

/// Four rooms by three, with a door of 0.8 m or more in most walls.
std::vector<Obstacle> roomWalls(Random& random, Metres size)
{
    std::vector<Obstacle> walls;
    const auto add = [&](Metres from, Metres along, double length) {
        const auto piece = [&](double begin, double end) {
            walls.push_back(
                box(from + along * begin - Metres{0.07, 0.07}, from + along * end + Metres{0.07, 0.07}));
        };
        const double door = random.uniform(0.5, length - 3);
        piece(0, door);
        piece(door + (random.chance(0.8) ? random.uniform(0.94, 2) : 0), length);
    };
    for (int column = 0; column < 4; ++column) {
        for (int row = 0; row < 3; ++row) {
            const Metres corner{size.x * column / 4, size.y * row / 3};
            if (column > 0) {
                add(corner, {0, 1}, size.y / 3);
            }
            if (row > 0) {
                add(corner, {1, 0}, size.x / 4);
            }
        }
    }
    return walls;
}

} // namespace

class ShortestTest : public QObject {
    Q_OBJECT

private slots:
    void routesCrossNoWallAndAreWithinFivePercent()
    {
        constexpr Metres size{40, 28};
        const int sites = qEnvironmentVariableIsSet("WAYPOST_THOROUGH") ? 100 : 8;
        double worst = 0;
        double sum = 0;
        int count = 0;
        for (int seed = 0; seed < sites; ++seed) {
            Random random(seed);
            const auto obstacles = seed % 2 == 0 ? scatteredObstacles(random, size) : roomWalls(random, size);
            std::vector<Stroke> strokes;
            for (const Obstacle& obstacle : obstacles) {
                strokes.push_back({.filled = true, .points = obstacle});
            }
            const Router router(storeys({hall(size, strokes)}));
            const ExactPaths exact(obstacles, size);
            for (int trip = 0; trip < 60; ++trip) {
                const Position from{random.uniform(0, size.x), random.uniform(0, size.y)};
                const Position to{random.uniform(0, size.x), random.uniform(0, size.y)};
                if (!exact.isFree(from.xy()) || !exact.isFree(to.xy())) {
                    continue;
                }
                const double shortest = exact.shortest(from.xy(), to.xy());
                const auto route = router.route(from, to).route;
                QCOMPARE(route.has_value(), shortest < Bounds::far);
                if (!route) {
                    continue;
                }
                QVERIFY(route->path.front() == from && route->path.back() == to);
                double walked = 0; // endless if it crosses a wall
                for (size_t i = 1; i < route->path.size(); ++i) {
                    walked += exact.straight(route->path[i - 1].xy(), route->path[i].xy());
                }
                VERIFY_NEAR(route->metres, walked, 1e-9);
                // Cells of 10 cm put each turn a little wide, so a short way may be 1 m over.
                worst = std::max(worst, 1 + (walked - shortest) / std::max(shortest, 20.0));
                sum += walked / shortest;
                ++count;
            }
        }
        qInfo("%d routes are %.1f%% longer than the shortest on average, and %.1f%% at worst", count,
              100 * (sum / count - 1), 100 * (worst - 1));
        QVERIFY(count > 40 * sites && worst <= 1.05);
    }

    /// Noise is the worst that a scanned plan can give: passages one cell wide, and cells that touch at
    /// corners.
    void everyWayThroughNoiseIsFoundAndIsClear()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Ground ground({-3, 7}, 0.5, 60, 45);
            for (int cell = 0; cell < 60 * 45; ++cell) {
                ground.setOpen({cell % 60, cell / 60}, !random.chance(0.014 * seed));
            }
            const Router router(storeys({ground}));
            const Regions regions(ground);
            const auto spot = [&] {
                for (;;) {
                    const Position at{random.uniform(-3, 27), random.uniform(7, 29.5)};
                    if (ground.isOpen(at.xy()) &&
                        regions.all()[regions.regionAt(ground.cellAt(at.xy()))].cells >= 8) {
                        return at;
                    }
                }
            };
            for (int trip = 0; trip < 40; ++trip) {
                const Position from = spot();
                const Position to = spot();
                const auto route = router.route(from, to).route;
                QCOMPARE(route.has_value(), regions.regionAt(ground.cellAt(from.xy())) ==
                                                regions.regionAt(ground.cellAt(to.xy())));
                for (size_t i = 1; route && i < route->path.size(); ++i) {
                    QVERIFY(ground.isClear(route->path[i - 1].xy(), route->path[i].xy()));
                    QVERIFY(ground.isClear(route->path[i].xy(), route->path[i - 1].xy()));
                }
            }
        }
    }
};

WAYPOST_SUITE(ShortestTest)
#include "shortest_test.moc"
