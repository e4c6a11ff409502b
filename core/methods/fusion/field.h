#pragma once

#include "core/methods/fusion/area.h"

namespace waypost::fusion {

/// Where a scan was taken, by Bayes' rule, from how likely each cell is to hear each transmitter and how
/// strongly. It scores the areas' tiles, and weighs only the likeliest few cell by cell.
/// `trust` tempers the likelihood, because readings are not independent. Never empty, given an area.
CellShares fieldBelief(std::span<const PickedArea> areas, Fingerprint scan, float trust);

} // namespace waypost::fusion
