#pragma once

#include <string>
#include <string_view>

namespace waypost {

/// The one spelling of a transmitter's id, whether it comes from a file or a scanner: trimmed and in lower
/// case, and a MAC address as aa:bb:cc:dd:ee:ff.
std::string transmitterId(std::string_view text);

/// Whether a receiver could report this level.
constexpr bool isPlausibleDbm(double level)
{
    return level >= -150 && level <= 10;
}

} // namespace waypost
