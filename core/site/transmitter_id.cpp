#include "core/site/transmitter_id.h"

#include "core/base/text.h"

#include <algorithm>

namespace waypost {

std::string transmitterId(std::string_view text)
{
    std::string id = lowerCase(trimmed(text));
    const auto fits = [](char c, char form) {
        return form == 'x' ? (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f') : c == form;
    };
    for (const std::string_view form :
         {"xx-xx-xx-xx-xx-xx", "xx_xx_xx_xx_xx_xx", "xx.xx.xx.xx.xx.xx", "xxxx.xxxx.xxxx", "xxxxxxxxxxxx"}) {
        if (std::ranges::equal(id, form, fits)) {
            std::erase_if(id, [&](char c) { return !fits(c, 'x'); });
            for (size_t at = 10; at > 0; at -= 2) {
                id.insert(at, 1, ':');
            }
        }
    }
    return id;
}

} // namespace waypost
