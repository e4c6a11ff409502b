#pragma once

#include <cstddef>
#include <functional>

namespace waypost {

/// Calls `body(begin, end)` on all cores for the blocks [0, block), [block, 2·block) ... of [0, count).
/// The blocks do not depend on the number of cores, so neither need a result. Exceptions pass through.
void parallelBlocks(size_t count, size_t block, const std::function<void(size_t begin, size_t end)>& body);

/// Calls `body(i)` on all cores for each i in [0, count).
void parallelFor(size_t count, const std::function<void(size_t i)>& body);

} // namespace waypost
