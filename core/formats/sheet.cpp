#include "core/formats/sheet.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/cells.h"

#include <QStringDecoder>

#include <utility>

namespace waypost {
namespace {

constexpr size_t nowhere = std::string_view::npos;
constexpr std::string_view separators = "\t;|, ";

/// The quote that closes the one at `open`. A quote that nothing closes at a cell's end is just a character.
size_t closingQuote(std::string_view text, size_t open)
{
    size_t at = text.find('"', open + 1);
    while (at != nowhere && text.substr(at).starts_with("\"\"")) {
        at = text.find('"', at + 2);
    }
    const bool endsCell = at == nowhere || at + 1 == text.size() ||
                          separators.find(text[at + 1]) != nowhere || text[at + 1] == '\r' ||
                          text[at + 1] == '\n';
    return endsCell ? at : nowhere;
}

/// Where the row at the start of `text` ends. A quoted cell may hold line breaks.
size_t rowLength(std::string_view text, char newline)
{
    size_t end = std::min(text.size(), text.find(newline));
    for (size_t at = text.substr(0, end).find('"'); at != nowhere;
         at = text.substr(0, end).find('"', at + 1)) {
        const size_t close =
            at == 0 || separators.find(text[at - 1]) != nowhere ? closingQuote(text, at) : nowhere;
        if (close != nowhere) {
            at = close;
            end = close > end ? std::min(text.size(), text.find(newline, close)) : end;
        }
    }
    return end;
}

bool hasLoneQuote(std::string_view text)
{
    return std::ranges::count(text, '"') % 2 == 1;
}

struct RowShape {
    size_t filled = 0;
    size_t words = 0;
    bool measured = false; ///< holds a number that could not be a column's name
};

RowShape shapeOf(std::span<const std::string_view> cells)
{
    RowShape shape;
    for (const std::string_view cell : cells) {
        const auto number = cellNumber(cell);
        if (number || startsWithReading(cell)) {
            shape.measured = shape.measured || !number || *number < 0 || cell.find_first_of(".,") != nowhere;
            shape.filled += number ? 1 : 0;
        } else if (!isMissing(cell)) {
            ++shape.filled;
            ++shape.words;
        }
    }
    return shape;
}

} // namespace

Text::Text(std::string_view bytes) : m_view(bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(bytes)) {
        const QString decoded = QStringDecoder(*encoding)(QByteArrayView(bytes));
        m_decoded = std::make_shared<const std::string>(decoded.toStdString());
        m_view = *m_decoded;
    }
}

Sheet::Sheet(std::string sheetName, std::string_view bytes) : name(std::move(sheetName)), m_text(bytes)
{
    std::string_view rest = m_text.view();
    if (rest.substr(0, 32).find('\0') != nowhere) {
        fail("{} is not text: save it as CSV in UTF-8, or as an .xlsx workbook", name);
    }
    const char newline = lineEndOf(rest);
    if (rest.size() > mostRows && std::cmp_greater(std::ranges::count(rest, newline), mostRows)) {
        fail("{} has more lines than the limit of {} million", name, mostRows / 1'000'000);
    }
    for (size_t line = 1; !rest.empty(); ++line) {
        const std::string_view text = rest.substr(0, rowLength(rest, newline));
        rest.remove_prefix(std::min(rest.size(), text.size() + 1));
        rows.push_back({text.substr(0, text.find_last_not_of("\r\x1a") + 1), line});
        line += text.find(newline) == nowhere ? 0 : std::ranges::count(text, newline);
    }
    findSeparator();
}

void Sheet::split(const Row& row, std::vector<std::string_view>& cells) const
{
    const std::string_view text = separator == ' ' ? trimmed(row.text) : row.text;
    const char* const end = text.data() + text.size();
    const char mark = separator;
    const size_t limit = cells.size() + mostColumns;
    for (const char* start = text.data();;) {
        const char* at = start;
        while (at != end && *at == ' ') {
            ++at;
        }
        if (at != end && *at == '"') {
            const size_t close = closingQuote(text, at - text.data());
            at = close == nowhere ? at : text.data() + close;
        }
        while (at != end && *at != mark) {
            ++at;
        }
        cells.emplace_back(start, at - start);
        if (at == end) {
            return;
        }
        if (cells.size() == limit) {
            fail("{}, line {} has more columns than the limit of {}", name, row.line, mostColumns);
        }
        start = at + 1;
    }
}

bool Sheet::isBlank(const Row& row) const
{
    return std::ranges::all_of(
        row.text, [this](char c) { return c == separator || c == ' ' || c == '\t' || c == '"'; });
}

std::vector<size_t> Sheet::topRows() const
{
    constexpr size_t enough = 40;
    std::vector<size_t> top;
    for (size_t row = 0; row < rows.size() && top.size() < enough; ++row) {
        if (!isBlank(rows[row])) {
            top.push_back(row);
        }
    }
    return top;
}

// The right separator leaves the most cells that are numbers or empty.
void Sheet::findSeparator()
{
    const std::vector<size_t> top = topRows();
    std::pair<size_t, size_t> bestScore;
    char best = wholeLine;
    for (const char candidate : separators) {
        separator = candidate;
        std::pair<size_t, size_t> score; // such cells, then rows that it splits
        for (const size_t row : top) {
            std::vector<std::string_view> cells;
            const std::string_view text = rows[row].text.substr(0, 4096);
            split({text}, cells);
            const bool cutsQuotedText = !hasLoneQuote(text) && std::ranges::any_of(cells, hasLoneQuote);
            if (cells.size() > 1 && !cutsQuotedText) {
                score.first += std::ranges::count_if(
                    cells, [](std::string_view cell) { return isMissing(cell) || cellNumber(cell); });
                ++score.second;
            }
        }
        // Spaces also lie within cells, as in "-67 dBm".
        const bool mayBeSpaces = bestScore.first == 0 || 2 * bestScore.second < score.second;
        if (score > bestScore && (candidate != ' ' || mayBeSpaces)) {
            bestScore = score;
            best = candidate;
        }
    }
    separator = best;
}

std::optional<size_t> Sheet::findHeader() const
{
    const std::vector<size_t> top = topRows();
    std::vector<RowShape> shapes;
    size_t widest = 0;
    for (const size_t row : top) {
        std::vector<std::string_view> cells;
        split(rows[row], cells);
        widest = std::max(widest, shapes.emplace_back(shapeOf(cells)).filled);
    }
    for (size_t i = 0; i < top.size(); ++i) {
        const RowShape& shape = shapes[i];
        const bool aboveHeader = i + 1 < top.size() && !shapes[i + 1].measured &&
                                 shapes[i + 1].words > shape.words && shapes[i + 1].filled >= shape.filled;
        if (2 * shape.filled > widest && !aboveHeader) {
            return shape.words > 0 && !shape.measured ? std::optional(top[i]) : std::nullopt;
        }
    }
    return std::nullopt;
}

std::vector<std::string> Sheet::takeHeader(size_t row)
{
    const Row header = rows[row];
    std::vector<std::string_view> cells;
    split(header, cells);
    std::vector<std::string> names;
    std::ranges::transform(cells, std::back_inserter(names), cellText);
    if (header.text.starts_with("# ") && names.front() == "#" && separator == ' ') { // as NumPy writes it
        names.erase(names.begin());
    } else if (header.text.starts_with("# ") && names.front() != "#") {
        names.front().erase(0, 2);
    }
    std::erase_if(rows,
                  [&](const Row& other) { return other.line <= header.line || other.text == header.text; });
    return names;
}

char lineEndOf(std::string_view text)
{
    return text.find('\n') == nowhere ? '\r' : '\n';
}

size_t filledWidth(std::span<const std::string_view> cells)
{
    size_t width = cells.size();
    while (width > 0 && bareCell(cells[width - 1]).empty()) {
        --width;
    }
    return width;
}

bool startsWithReading(std::string_view cell)
{
    const std::string_view bare = bareCell(cell);
    const std::string_view first = bare.substr(0, bare.find_first_of(",;\t| "));
    const size_t split = first.find_last_of(":=");
    return split != nowhere && split > 0 && !bare.ends_with(']') && parseNumber(first.substr(split + 1)) &&
           (first[split] == '=' || first[split + 1] == '-');
}

} // namespace waypost
