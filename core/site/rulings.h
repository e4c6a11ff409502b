#pragma once

#include "core/site/project.h"

// Which transmitters are left out, and the user's own word on it.

namespace waypost {

/// The transmitter's note, or a blank one.
TransmitterNote noteOn(const Project& project, const std::string& transmitter);

bool isLeftOut(const Project& project, const std::string& transmitter);
void setLeftOut(Project& project, const std::string& transmitter, bool leftOut);

/// Whether the user has it left out or kept. None if they have not said.
std::optional<bool> rulingOn(const Project& project, const std::string& transmitter);
/// The user's word, which outlasts any calibration.
void ruleOnTransmitter(Project& project, const std::string& transmitter, bool leftOut);

} // namespace waypost
