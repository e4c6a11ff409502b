#include "core/base/text.h"

#include "core/base/error.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace waypost {

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(),
                           [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; });
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    // Readers trim every cell, and find_first_not_of makes a library call for each character.
    const auto isBlank = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    text.remove_prefix(std::ranges::find_if_not(text, isBlank) - text.begin());
    text.remove_suffix(std::find_if_not(text.rbegin(), text.rend(), isBlank) - text.rbegin());
    return text;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (size_t start = 0; start <= text.size();) {
        const size_t end = std::min(text.size(), text.find(separator, start));
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator)
{
    return fmt::to_string(fmt::join(parts, separator));
}

size_t indexAmong(const std::vector<std::string_view>& names, std::string_view word, std::string_view what)
{
    const auto at = std::ranges::find(names, lowerCase(trimmed(word)));
    if (at == names.end()) {
        fail("{} is \"{}\", but must be one of: {}", what, word, joined({names.begin(), names.end()}));
    }
    return at - names.begin();
}

std::optional<double> parseNumber(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

} // namespace waypost
