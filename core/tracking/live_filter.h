#pragma once

#include "core/tracking/compass.h"
#include "core/tracking/reckoner.h"

namespace waypost::tracking {

/// All the filters together, from the past alone. The model's floors must not change between calls.
class LiveFilter {
public:
    /// No-signal until a scan has placed the walker.
    Fix advance(const Model& model, const Step& step);
    /// `evidence` has a position.
    Fix observe(const Model& model, const Evidence& evidence);

private:
    FixFilter m_fixes;
    FloorShares m_floors;
    Compass m_compass;
    Reckoner m_reckoner;
    Fix m_scanFix; ///< the latest scan's own
};

/// A scan's own fix, moved to a sighting. If that is just inside a wall, it moves on to the open side.
Fix fixAt(const Venue& venue, const Sighting& sighting, const Fix& own);

} // namespace waypost::tracking
