#pragma once

#include "core/methods/fusion/radios.h"
#include "core/methods/fusion/references.h"
#include "core/numerics/place_index.h"

#include <array>
#include <map>

namespace waypost::fusion {

enum class Change : uint8_t {
    None,
    Lost,
    New,
    Moved, ///< or turned up or down
};

constexpr std::string_view changeName(Change change)
{
    return std::array{"none", "lost", "new", "moved"}.at(static_cast<size_t>(change));
}

/// How later scans of one transmitter compare with a baseline. Counts are in patches of floor, not in
/// scans, so that a device that stands still cannot outvote the rest.
struct Sighting {
    float footprint = 0;      ///< where the baseline hears it, over the whole site
    float anticipated = 0;    ///< where the later scans should have heard it
    float heard = 0;          ///< where they did
    float expected = 0;       ///< where they should have more often than not
    float found = 0;          ///< of those, where they did
    float compared = 0;       ///< where there was a level to compare with
    float shift = 0;          ///< the mean change of level, less each scan's gain
    float deviation = 0;      ///< of the changes about that mean
    float usualDeviation = 0; ///< of all the transmitters

    bool isMissing() const { return expected > 0 && found <= 0.1F * expected; }
    /// Whether the baseline says nothing true of it any more, even allowing for a change of power.
    bool isUnrecognisable() const;
    /// What to tell a person. A move is told sooner than it is acted on.
    Change change() const;
};

/// A transmitter is judged on no fewer patches of floor than this.
constexpr float fewestPatches = 3;

/// What references say that a scan should hear, wherever it is taken.
class Baseline {
public:
    /// A patch of floor is `patch` metres across.
    Baseline(const References& references, double patch);

    struct Expectation {
        float chance = 0;
        float level = 0;
    };
    using Expectations = std::map<uint32_t, Expectation>; ///< by transmitter

    /// Of the radios that `scan` has heard, if it has heard any. Nothing where there is no reference nearby.
    std::optional<Expectations> expectedOf(Fingerprint scan, const Position& position) const;
    /// One a transmitter. Scans with no reference nearby do not count.
    std::vector<Sighting> compare(const References& later, size_t transmitterCount) const;

private:
    std::vector<float> sharesOfPatch(std::span<const Position> positions) const;

    double m_patch;
    Radios m_radios;
    Stations m_stations;
    std::vector<Pool> m_pools;
    PlaceIndex m_index;
};

/// The square of this size that holds `position`: its floor, column, row and height.
using Square = std::array<double, 4>;
Square squareOf(const Position& position, double size);

} // namespace waypost::fusion
