#pragma once

#include "core/advice/advice.h"

namespace waypost {

/// Picks, one after another, the candidate that most lowers Σ (difficulty·gap)² over the supported cells,
/// which is the part of the expected squared error that a new point can remove. Unlike the farthest spot
/// from any point, that is seldom in a corner.
std::vector<Suggestion> rankCandidates(std::vector<Suggestion> candidates, Heatmap gaps,
                                       std::span<const float> difficulty, size_t count, const Task& task);

} // namespace waypost
