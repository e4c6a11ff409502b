#pragma once

#include "core/base/random.h"
#include "core/site/live_scan.h"
#include "core/site/scan_table.h"

namespace waypost {

/// What a receiver would hear anywhere in an imaginary site.
class Simulator {
public:
    struct Source {
        std::string id;
        std::string label;
    };

    virtual ~Simulator() = default;

    virtual SignalUnit unit() const = 0;
    /// The transmitters, in the order that numbers levels and readings.
    virtual std::vector<Source> sources() const = 0;
    /// Each transmitter's level without noise: the part that is the same on every visit.
    virtual std::vector<double> meanLevels(const Position& at) const = 0;
    /// One scan, where the mean levels are these.
    virtual std::vector<Reading> scan(std::span<const double> meanLevels, Random& random) const = 0;

    /// One scan as a scanner would deliver it now.
    LiveScan liveScan(const Position& at, Random& random) const;
};

constexpr Timestamp simulatedSurveyStart = 1'768'208'400'000; // 12 January 2026, 09:00 UTC

/// How a simulated survey is taken.
struct SurveyOrder {
    std::string name = "Survey";
    bool test = false;
    bool crowd = false; ///< the scans do not keep their positions
    int scansPerPoint = 1;
    std::string device = "simulator";
    double deviceOffset = 0; ///< dB by which the device reads too high
    std::vector<Floor> floors{{.name = "0"}};
};

/// A table of one survey, marked as simulated.
ScanTable simulateSurvey(const Simulator& simulator, std::span<const Position> points,
                         const SurveyOrder& order, Random& random);

} // namespace waypost
