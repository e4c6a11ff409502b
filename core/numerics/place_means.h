#pragma once

#include "core/site/fingerprints.h"
#include "core/site/places.h"

namespace waypost {

/// One row a place: the mean of its scans' features, where an absent one is 0.
Fingerprints meanOfEachPlace(const Fingerprints& features, const Places& places);

} // namespace waypost
