#pragma once

#include <fmt/core.h>

#include <string>

namespace waypost {

/// "1 scan", "2 scans".
inline std::string counted(size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace waypost
