#include "core/formats/cells.h"

#include "core/base/text.h"
#include "core/formats/csv.h"

#include <QString>

#include <algorithm>

namespace waypost {
namespace {

constexpr std::string_view noBreakSpace = "\u00a0";

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isBeyondAscii(char c)
{
    return (c & 0x80) != 0;
}

std::string_view unpadded(std::string_view text)
{
    for (text = trimmed(text); text.starts_with(noBreakSpace);) {
        text = trimmed(text.substr(noBreakSpace.size()));
    }
    while (text.ends_with(noBreakSpace)) {
        text = trimmed(text.substr(0, text.size() - noBreakSpace.size()));
    }
    return text;
}

bool isQuoted(std::string_view text)
{
    return text.size() >= 2 && text.front() == '"' && text.back() == '"';
}

/// Less its unit, with an ASCII minus, and with '_' for a space or an apostrophe between digits.
std::string plainSpelling(std::string_view cell)
{
    constexpr size_t longestNumber = 64;
    std::string_view bare = unpadded(bareCell(cell));
    bare.remove_prefix(bare.starts_with('\'') ? 1 : 0);
    std::string text = lowerCase(plainCharacters(bare.size() <= longestNumber ? bare : ""));
    for (const std::string_view unit : {"dbm", "db", "lux", "lx", "m"}) {
        if (text.ends_with(unit)) {
            text = std::string(unpadded(std::string_view(text).substr(0, text.size() - unit.size())));
            break;
        }
    }
    using Swap = std::pair<std::string_view, std::string_view>;
    for (const auto& [from, to] :
         {Swap{"\u2212", "-"}, {"\u2013", "-"}, {"\u2019", "_"}, {"'", "_"}, {" ", "_"}}) {
        for (size_t at = text.find(from); at != std::string::npos; at = text.find(from)) {
            text.replace(at, from.size(), to);
        }
    }
    return text;
}

/// Whether it is like 1,234 or -12,345,678.
bool isGrouped(std::string_view whole, char separator)
{
    whole.remove_prefix(whole.starts_with('-') || whole.starts_with('+') ? 1 : 0);
    const auto groups = splitAt(whole, separator);
    return groups.size() > 1 && !groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' &&
           std::all_of(groups.begin() + 1, groups.end(), [](std::string_view group) {
               return group.size() == 3 && std::ranges::all_of(group, isDigit);
           });
}

std::optional<double> numberWithMark(std::string text, char mark)
{
    const std::string whole = text.substr(0, text.find(mark));
    for (const char separator : {'_', mark == '.' ? ',' : '.'}) {
        if (text.find(separator) != std::string::npos) {
            if (!isGrouped(whole, separator) || text.find(separator, whole.size()) != std::string::npos) {
                return std::nullopt;
            }
            std::erase(text, separator);
        }
    }
    std::ranges::replace(text, mark, '.');
    return parseNumber(text);
}

} // namespace

std::string_view bareCell(std::string_view cell)
{
    cell = unpadded(cell);
    if (cell.starts_with('=') &&
        isQuoted(cell.substr(1))) { // how a spreadsheet is told to keep leading zeros
        cell.remove_prefix(1);
    }
    return isQuoted(cell) ? cell.substr(1, cell.size() - 2) : cell;
}

bool isMissing(std::string_view cell)
{
    cell = unpadded(bareCell(cell));
    return cell.empty() ||
           (cell.size() <= 4 && !isDigit(cell.back()) &&
            isAmong(lowerCase(cell),
                    "nan -nan na n/a #n/a n.a. <na> null none nil - -- ? -inf \\n \u2013 \u2014"));
}

std::string cellText(std::string_view cell)
{
    const bool quoted = isQuoted(unpadded(cell));
    if (!quoted && isMissing(cell)) {
        return {};
    }
    std::string_view bare = bareCell(cell);
    bare.remove_prefix(bare.starts_with('\'') && looksLikeFormula(bare) ? 1 : 0);
    std::string text;
    for (size_t at = 0; at < bare.size(); ++at) {
        text += bare[at];
        at += quoted && bare.substr(at).starts_with("\"\"") ? 1 : 0;
    }
    return text;
}

std::string shownCell(std::string_view cell)
{
    constexpr size_t longest = 40;
    const std::string_view bare = bareCell(cell);
    std::string text(bare.substr(0, longest));
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7f; }, '?');
    return '"' + text + (bare.size() > longest ? "...\"" : "\"");
}

std::optional<double> cellNumber(std::string_view cell, char mark)
{
    if (mark != ',' || cell.find('.') == std::string_view::npos) {
        if (const auto plain = parseNumber(cell)) {
            return plain;
        }
    }
    if (std::ranges::none_of(cell, [](char c) { return isDigit(c) || isBeyondAscii(c); })) {
        return std::nullopt;
    }
    const std::string text = plainSpelling(cell);
    const bool commaFirst = mark == ',' || (mark == 0 && text.find('.') == std::string::npos);
    const auto number = numberWithMark(text, commaFirst ? ',' : '.');
    return number ? number : numberWithMark(text, commaFirst ? '.' : ',');
}

void DecimalMarks::add(std::string_view cell)
{
    if (std::ranges::none_of(cell, [](char c) { return c == '.' || c == ','; })) {
        return;
    }
    const std::string text = plainSpelling(cell);
    const bool point = numberWithMark(text, '.').has_value();
    const bool comma = numberWithMark(text, ',').has_value();
    m_point = m_point || (point && !comma);
    m_comma = m_comma || (comma && !point);
    if (point && comma && text.find(',') != std::string::npos) {
        m_doubt = cell;
    }
}

std::string plainCharacters(std::string_view text)
{
    return std::ranges::any_of(text, isBeyondAscii)
               ? QString::fromUtf8(text).normalized(QString::NormalizationForm_KC).toStdString()
               : std::string(text);
}

std::vector<std::string> wordsOf(std::string_view text)
{
    enum Kind : uint8_t { Other, Digit, Lower, Upper };
    std::vector<std::string> words;
    Kind last = Other;
    for (const char c : text) {
        const Kind kind = isDigit(c)                                   ? Digit
                          : c >= 'A' && c <= 'Z'                       ? Upper
                          : (c >= 'a' && c <= 'z') || isBeyondAscii(c) ? Lower
                                                                       : Other;
        if (kind != Other) {
            if (kind != last && !(last == Upper && kind == Lower)) {
                words.emplace_back();
            }
            words.back() += kind == Upper ? static_cast<char>(c - 'A' + 'a') : c;
        }
        last = kind;
    }
    return words;
}

bool isAmong(std::string_view word, std::string_view list)
{
    return std::ranges::count(splitAt(list, ' '), word) > 0;
}

} // namespace waypost
