#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace waypost {

/// Lower-cases ASCII letters only, whatever the locale.
std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> splitAt(std::string_view text, char separator);
std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

/// In any letter case. The Error lists the names, and calls the word `what`.
size_t indexAmong(const std::vector<std::string_view>& names, std::string_view word, std::string_view what);

/// The enumerator of that name. `names` are in the enumerators' order.
template <class Enum>
Enum enumNamed(const auto& names, std::string_view word, std::string_view what)
{
    return static_cast<Enum>(indexAmong({names.begin(), names.end()}, word, what));
}

/// The finite number that is the whole of `text`, with a decimal point, whatever the locale.
std::optional<double> parseNumber(std::string_view text);

} // namespace waypost
