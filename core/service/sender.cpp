#include "core/service/sender.h"

#include "core/base/hash.h"

#include <bit>
#include <utility>

namespace waypost {

std::optional<Timestamp> Sender::localTime(std::optional<Timestamp> sent, Timestamp now)
{
    constexpr Timestamp tolerance = 60'000;
    if (!sent) {
        return now;
    }
    // A clock that is merely wrong keeps pace with ours. A backlog arrives faster than it was made.
    const Timestamp lag = now - *sent;
    const Timestamp drift = std::abs(lag - std::exchange(m_lastLag, lag));
    const bool keepsPace = drift < std::min(tolerance, (*sent - std::exchange(m_lastSent, *sent)) / 2);
    if (m_offset && std::abs(lag - *m_offset) <= tolerance) {
        m_offset = std::min(*m_offset, lag);
    } else if (std::abs(lag) <= tolerance || keepsPace) {
        m_offset = lag;
    } else {
        return std::nullopt;
    }
    return *sent + *m_offset;
}

bool Sender::repeats(std::span<const Heard> list)
{
    uint64_t hash = 0;
    for (const Heard& heard : list) {
        hash += stableHash(heard.transmitter, std::bit_cast<uint32_t>(heard.level)); // in any order
    }
    return std::exchange(m_lastList, hash) == hash && !list.empty();
}

} // namespace waypost
