#pragma once

#include "core/methods/model.h"

namespace waypost {

/// The rows of a later batch that the model's method could learn from, in order. They have a reading of a
/// transmitter that it can take in, and a position unless it uses the crowd.
std::vector<uint32_t> learnableRows(const Model& model, const ScanTable& batch);

} // namespace waypost
