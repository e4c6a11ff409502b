#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace waypost {

/// XXH3: the same on every machine and in every release, so it may be stored.
uint64_t stableHash(std::string_view bytes, uint64_t seed = 0);

/// The same, of `size` bytes that `read(offset, count)` gives a little at a time.
uint64_t stableHashInPieces(uint64_t size,
                            const std::function<std::string(uint64_t offset, uint64_t count)>& read);

} // namespace waypost
