#pragma once

#include "core/site/gait.h"
#include "core/site/scan_table.h"

namespace waypost {

/// When, by which device and on which walk a scan was taken. The numbers only tell one from another.
struct Provenance {
    std::optional<Timestamp> time;
    uint32_t device = 0;
    std::optional<uint32_t> walk;
};

/// The numbering and the origin that a model and its estimator share.
struct Frame {
    SignalUnit unit = SignalUnit::Dbm;
    std::vector<std::string> transmitters; ///< sorted by id, so column order cannot matter; updates append
    std::vector<Floor> floors;
    Metres origin; ///< near the site's middle: an estimator's x and y count from here, and fit a float

    static auto fields(auto& self)
    {
        return std::tie(self.unit, self.transmitters, self.floors, self.origin);
    }
};

/// Scans as an estimator gets them. None is empty. A transmitter or a floor may have no scan at all.
struct TrainingSet {
    Frame frame;
    Fingerprints scans;
    std::vector<Position> positions;
    std::vector<Provenance> provenance;
    Fingerprints crowd;
    std::vector<Provenance> crowdProvenance;

    size_t transmitterCount() const { return frame.transmitters.size(); }
    /// These labelled scans, and all of the crowd.
    TrainingSet select(std::span<const uint32_t> rows) const;
};

/// All of the table, in a frame of its own. Throws if no scan has both a position and a reading.
TrainingSet trainingSet(const ScanTable& table);

/// All of the table, in `frame` extended by any new transmitters and floors.
TrainingSet trainingSet(const ScanTable& table, Frame frame);

/// Between marks nobody walks quite straight, or at an even pace. `walks` are those of the set's table.
void placeBySteps(TrainingSet& set, std::span<const Walk> walks, const Gait& gait);

/// Some places set aside from a training set, to choose settings and a radius by.
struct Holdout {
    TrainingSet training;
    Fingerprints scans;
    std::vector<Position> positions;
};

constexpr uint32_t holdoutFolds = 5;

/// Holds out about a fifth of the places, each whole: another fifth for each `fold`. Nothing if there are
/// too few.
std::optional<Holdout> holdOutPlaces(const TrainingSet& set, uint64_t seed, uint32_t fold = 0);

/// The first folds: as many as hold out `places` places between them, or else all.
std::vector<Holdout> holdOutFolds(const TrainingSet& set, uint64_t seed, size_t places);

} // namespace waypost
