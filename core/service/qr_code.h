#pragma once

#include <string>
#include <vector>

namespace waypost {

/// A square of modules, true where dark, with the light margin that readers need.
std::vector<std::vector<bool>> qrCode(const std::string& text);

} // namespace waypost
