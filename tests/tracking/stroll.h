#pragma once

#include "core/base/random.h"
#include "core/site/gait.h"
#include "core/site/venue.h"
#include "core/tracking/tracking.h"

// Walks with a known truth, and a model whose errors the test chooses.

namespace waypost::testing {

/// Reads its answer from the scan: x, y, floor and radius.
class Oracle : public Estimator {
public:
    Estimate estimate(Fingerprint scan) const override
    {
        return {{scan[0].level, scan[1].level, 4.0 * scan[2].level, static_cast<uint32_t>(scan[2].level)},
                scan[3].level};
    }
    void save(Parts& /*parts*/) const override {}
};

inline Model oracleModel(std::optional<double> north = 0)
{
    const Frame frame{.transmitters = {"x", "y", "floor", "radius"},
                      .floors = {{.name = "0"}, {.name = "1", .z = 4}}};
    return Model({.frame = frame, .radiusScale = 1}, std::make_unique<Oracle>()).withGait({.north = north});
}

inline std::vector<Reading> scanSaying(Metres at, uint32_t floor, double radius)
{
    return {{0, static_cast<float>(at.x)},
            {1, static_cast<float>(at.y)},
            {2, static_cast<float>(floor)},
            {3, static_cast<float>(radius)}};
}

/// One walk: two steps and then a scan, each second.
class Stroll {
public:
    double deviation = 2; ///< of a fix, along each axis
    double lasting = 0;   ///< the correlation of a fix's error with the one before
    double stride = 0.7;  ///< m
    double north = 0;     ///< on the plan
    bool counted = true;  ///< whether the phone counts the steps
    uint32_t floor = 0;
    Metres at;
    ScanTable table{.transmitters = oracleModel().transmitters(),
                    .floors = oracleModel().floors(),
                    .surveys = {{}},
                    .walks = {{}}};

    void walkTo(Metres goal)
    {
        while ((goal - at).length() > 2 * stride) {
            const double heading = headingOf(goal - at);
            for (int step = 0; step < 2; ++step) {
                at = at + directionOf(heading) * stride;
                m_time += 500;
                if (counted) { // by a phone that reads 5° and 5% high
                    table.walks[0].steps.push_back(
                        {m_time, static_cast<float>(m_random.normal(heading - north + 5, 6)),
                         static_cast<float>(stride * m_random.normal(1.05, 0.08))});
                }
            }
            scan();
        }
    }

    void stand(int seconds)
    {
        for (int second = 0; second < seconds; ++second) {
            m_time += 1000;
            scan();
        }
    }

    void lap(double side)
    {
        const Metres start = at;
        for (const Metres corner : {Metres{side, 0}, {side, side}, {0, side}, {0, 0}}) {
            walkTo(start + corner);
        }
    }

    struct Score {
        double error = 0;   ///< the mean
        double covered = 0; ///< the share within the radius
    };

    /// Over the scans from `first` on.
    Score score(const Model& model, Tracking tracking, size_t first = 0) const
    {
        const std::vector<Fix> fixes = track(model, table, tracking);
        const auto count = static_cast<double>(fixes.size() - first);
        Score score;
        for (size_t row = first; row < fixes.size(); ++row) {
            const double error = distance(fixes[row].position, *table.scans[row].position);
            score.error += error / count;
            score.covered += error <= *fixes[row].radius ? 1 / count : 0;
        }
        return score;
    }

    /// The mean error over that of single scans.
    double ratio(const Model& model, Tracking tracking, size_t first = 0) const
    {
        return score(model, tracking, first).error / score(model, Tracking::Off, first).error;
    }

private:
    void scan()
    {
        const double kept = table.scans.empty() ? 0 : lasting;
        m_error = m_error * kept + Metres{m_random.normal(), m_random.normal()} * std::sqrt(1 - kept * kept);
        const double radius = deviation * std::sqrt(2 * std::numbers::ln10); // Rayleigh's 90th percentile
        table.append({.position = Position{at.x, at.y, 4.0 * floor, floor}, .time = m_time, .walk = 0},
                     scanSaying(at + m_error * deviation, floor, radius));
    }

    Random m_random{7};
    Timestamp m_time = 1'700'000'000'000;
    Metres m_error;
};

} // namespace waypost::testing

#define VERIFY_BELOW(actual, limit) VERIFY_NEAR(actual, 0, limit)
