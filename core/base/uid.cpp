#include "core/base/uid.h"

#include "core/base/clock.h"
#include "core/base/hash.h"

#include <algorithm>
#include <mutex>
#include <random>

namespace waypost {

Uid newUid()
{
    constexpr int randomBits = 21;
    static std::mutex mutex;
    static int64_t last = 0;
    static Timestamp lastCall = 0;

    // A burst, such as an import, counts up from one random start. Two machines can then collide only
    // if they start in the same millisecond.
    const std::scoped_lock lock(mutex);
    const Timestamp now = currentTime();
    if (now - lastCall > 1000) {
        last = std::max(last, (now << randomBits) | (std::random_device()() % (1U << randomBits)));
    }
    lastCall = now;
    return Uid{++last};
}

Uid uidOfName(std::string_view name)
{
    return Uid{static_cast<int64_t>(stableHash(name) >> 1)};
}

} // namespace waypost
