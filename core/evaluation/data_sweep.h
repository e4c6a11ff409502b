#pragma once

#include "core/evaluation/comparison.h"
#include "core/evaluation/sweep.h"

// Sweeps on a user's own data.

namespace waypost {

/// The ways in which a survey can be made poorer, with values that suit this one:
///  - labelled-share: this share of the training points keeps its position, and the rest become crowd scans
///  - point-spacing: training points closer than this to one that is kept are dropped
///  - transmitter-count: only this many transmitters exist
///  - dead-share: this share of the transmitters falls silent between training and testing
/// The choices are random, and nested: what a poorer value keeps, a richer one keeps too (but for spacing).
std::vector<Parameter> dataParameters(const ScanTable& table);

/// The data's parameters, then each parameter of any of the contenders.
std::vector<Parameter> sweepableParameters(const ScanTable& table, std::span<const Contender> contenders);

/// The axis for one of those, with these values, separated by commas, or else with its candidates.
Axis axisNamed(std::string_view name, std::string_view values, const ScanTable& table,
               std::span<const Contender> contenders);

/// Over every fold of the experiment, which must outlive the sweep.
Sweep sweepOf(const Experiment& experiment, std::vector<Contender> contenders, std::vector<Axis> axes);

} // namespace waypost
