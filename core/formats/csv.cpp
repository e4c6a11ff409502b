#include "core/formats/csv.h"

#include "core/base/text.h"

namespace waypost {
namespace {

/// Whether the text, less any apostrophes before it, starts as a formula does. "-1" is a number and stays.
bool needsGuard(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
    return text.find_first_of("=+-@\t\r") == 0 && !parseNumber(text);
}

} // namespace

std::string csvText(std::string_view text)
{
    const std::string guarded = (needsGuard(text) ? "'" : "") + std::string(text);
    if (text.find_first_of(",;|\t\"\r\n") == std::string::npos && trimmed(text) == text) {
        return guarded;
    }
    std::string quoted = "\"";
    for (const char c : guarded) {
        quoted.append(c == '"' ? 2 : 1, c);
    }
    return quoted + '"';
}

} // namespace waypost
