#pragma once

#include <cstdint>
#include <string_view>

namespace waypost {

/// XXH3: the same on every machine and in every release, so it may be stored.
uint64_t stableHash(std::string_view bytes, uint64_t seed = 0);

} // namespace waypost
