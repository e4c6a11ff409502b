#include "core/site/transmitter_id.h"

#include "core/base/text.h"

#include <algorithm>

namespace waypost {

std::string transmitterId(std::string_view text)
{
    constexpr std::string_view dashedAddress = "xx-xx-xx-xx-xx-xx";
    std::string id = lowerCase(trimmed(text));
    const auto fits = [](char c, char form) {
        return form == '-' ? c == '-' : (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
    };
    if (std::ranges::equal(id, dashedAddress, fits)) {
        std::ranges::replace(id, '-', ':');
    }
    return id;
}

} // namespace waypost
