#include "core/base/hash.h"

#include <xxhash.h>

#include <memory>

namespace waypost {

uint64_t stableHash(std::string_view bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

uint64_t stableHashInPieces(uint64_t size, const std::function<std::string(uint64_t, uint64_t)>& read)
{
    constexpr uint64_t pieceSize = 64 << 10;
    const std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state(XXH3_createState(), XXH3_freeState);
    XXH3_64bits_reset(state.get());
    for (uint64_t offset = 0; offset < size; offset += pieceSize) {
        const std::string piece = read(offset, std::min(pieceSize, size - offset));
        XXH3_64bits_update(state.get(), piece.data(), piece.size());
    }
    return XXH3_64bits_digest(state.get());
}

} // namespace waypost
