#include "core/formats/csv.h"

#include "core/base/text.h"
#include "core/formats/cells.h"

#include <fmt/core.h>

#include <algorithm>

namespace waypost {

bool looksLikeFormula(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
    return text.find_first_of("=+-@\t\r") == 0 && !parseNumber(text);
}

std::string csvText(std::string_view text)
{
    std::string guarded = (looksLikeFormula(text) ? "'" : "") + std::string(text);
    // Unquoted, "n/a" would come back empty, and the floor "2.0" as "2".
    const bool survives =
        cellText(guarded) == text && !(text.ends_with('0') && text.find('.') != std::string::npos);
    if (survives && text.find_first_of(",;|\t\"\r\n") == std::string::npos) {
        return guarded;
    }
    std::string quoted = "\"";
    for (const char c : guarded) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

std::string csvPosition(const Position& at, std::span<const Floor> floors)
{
    return fmt::format("{:.4f},{:.4f},{:.4f},{}", at.x, at.y, at.z, csvText(floors[at.floor].name));
}

} // namespace waypost
