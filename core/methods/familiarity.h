#pragma once

#include "core/methods/example_shelves.h"
#include "core/methods/training_set.h"
#include "core/numerics/levels.h"

namespace waypost {

/// Which scans of a crowd are worth learning from.
struct Screening {
    std::vector<uint32_t> kept; ///< rows, in order
    size_t repeats = 0;
    size_t strange = 0;
};

/// Tells a scan of the surveyed space from any other, whatever the method. It keeps a few surveyed scans
/// that stand for the rest, and asks whether one of them is within a Sørensen distance that follows from how
/// far the survey's own places lie from each other.
class Familiarity {
public:
    /// Knows every scan.
    Familiarity() = default;
    explicit Familiarity(const TrainingSet& set);
    Familiarity(const Parts& parts, const Frame& frame);
    void save(Parts& parts) const;

    bool knows(Fingerprint scan) const;
    /// Transmitters that the whole crowd lacks may have been taken down, so their silence is not held
    /// against it. A device most of whose scans are strange is not believed at all.
    Screening screen(const Fingerprints& crowd, std::span<const Provenance> provenance) const;
    /// Knows the batch's scans as well.
    Familiarity extended(const TrainingSet& batch) const;

private:
    std::vector<Reading> knownFeatures(Fingerprint scan) const;
    bool isWithin(Fingerprint features, float distance) const;
    bool isWithinAmong(Fingerprint features, float distance, const std::vector<bool>& present) const;
    float typicalDistance(const TrainingSet& set) const;
    void learnSurvey(const TrainingSet& set);
    void learn(Fingerprint features);

    LevelScale m_scale;
    float m_typical = 0; ///< few surveyed scans are farther than this from those of other places
    ExampleShelves m_examples;
};

} // namespace waypost
