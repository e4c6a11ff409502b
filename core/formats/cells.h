#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// One cell of a table, as people and spreadsheets write it. A "cell" still has its quotes and padding.

namespace waypost {

/// Less padding and quotes. Quotes within it are still doubled.
std::string_view bareCell(std::string_view cell);

/// Empty, or NaN, n/a, null or the like.
bool isMissing(std::string_view cell);

/// The text that `csvText` was given. A missing value is empty, unless it is in quotes.
std::string cellText(std::string_view cell);

/// The start of a cell, in quotes, for a message.
std::string shownCell(std::string_view cell);

/// The number in "-67", "−67 dBm", "1,5" or "4,864,920.7". `mark` is the file's decimal mark, and settles
/// "1,234" and "1.234"; with 0, either is one.
std::optional<double> cellNumber(std::string_view cell, char mark = 0);

/// Finds a file's decimal mark from its numbers.
class DecimalMarks {
public:
    void add(std::string_view cell);
    /// 0 if the numbers show neither mark, or both.
    char mark() const { return m_point == m_comma ? 0 : m_point ? '.' : ','; }
    /// A number such as "1,234", if nothing else shows what its comma means.
    std::string_view doubt() const { return m_point || m_comma ? "" : m_doubt; }

private:
    bool m_point = false;
    bool m_comma = false;
    std::string_view m_doubt;
};

/// Full-width digits and brackets, no-break spaces and the like as their plain forms.
std::string plainCharacters(std::string_view text);

/// The runs of letters and the runs of digits, in lower case. "posX_2" gives pos, x and 2.
std::vector<std::string> wordsOf(std::string_view text);

/// Whether `word` is one of the space-separated `list`.
bool isAmong(std::string_view word, std::string_view list);

} // namespace waypost
