#include "core/methods/area_cache.h"

namespace waypost {

class AreaStore {};

AreaCache::AreaCache(size_t /*budgetBytes*/) : m_store(std::make_unique<AreaStore>()) {}

AreaCache::~AreaCache() = default;

AreaCache::Usage AreaCache::usage() const
{
    return {};
}

} // namespace waypost
