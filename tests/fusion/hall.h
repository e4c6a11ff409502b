#pragma once

#include "core/evaluation/metrics.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "core/simulation/radio.h"

namespace waypost::testing {

/// A simulated hall, 40 x 20 m, with 24 transmitters named t0, t1 ... along its ceiling.
struct Hall {
    Hall()
    {
        site.channel.exponent = 3.2;
        for (int number = 0; number < 24; ++number) {
            site.transmitters.push_back(
                {.id = fmt::format("t{}", number), .at = {1.7 * number, random.uniform(0, 20), 3}});
        }
    }

    /// Four scans at each point of a 4 m grid.
    ScanTable survey()
    {
        std::vector<Position> points;
        for (int x = 0; x <= 40; x += 4) {
            for (int y = 0; y <= 20; y += 4) {
                points.push_back({1.0 * x, 1.0 * y, 1});
            }
        }
        return simulateSurvey(RadioSimulator(site), points, {.scansPerPoint = 4}, random);
    }

    /// One scan at each of some random spots.
    ScanTable scans(size_t count, const SurveyOrder& order = {}, Bounds area = {{0, 0}, {40, 20}})
    {
        std::vector<Position> points(count);
        for (Position& point : points) {
            point = {random.uniform(area.low.x, area.high.x), random.uniform(area.low.y, area.high.y), 1};
        }
        return simulateSurvey(RadioSimulator(site), points, order, random);
    }

    ScanTable crowd(size_t count) { return scans(count, {.name = "Crowd", .crowd = true}); }

    /// Takes down every `step`th transmitter, and hangs a new one elsewhere.
    void replaceEvery(size_t step)
    {
        for (size_t number = 0; number < site.transmitters.size(); number += step) {
            site.transmitters[number].id += "-new";
            site.transmitters[number].at.y = random.uniform(0, 20);
        }
    }

    RadioSite site;
    Random random{7};
};

/// Without the network, which is slow and the same for every model.
inline Model quickFusion(const ScanTable& survey)
{
    return train(methodNamed("fusion"), survey, {.settings = {{"network", "0"}}}).model;
}

inline double meanErrorOf(const Model& model, const ScanTable& test)
{
    return metricsOf(scoreModel(model, test)).mean;
}

} // namespace waypost::testing
