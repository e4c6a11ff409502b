#pragma once

#include "core/methods/fusion/atlas.h"

// An atlas as a model file keeps it: exact, in about a third of its size in memory.

namespace waypost::fusion {

std::string evidenceOf(const Atlas& atlas);
/// Throws an Error unless the bytes are a sound atlas in this frame, which may have grown since.
Atlas atlasIn(std::string_view evidence, const Frame& frame);

} // namespace waypost::fusion
