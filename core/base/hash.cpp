#include "core/base/hash.h"

#include <xxhash.h>

namespace waypost {

uint64_t stableHash(std::string_view bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

} // namespace waypost
