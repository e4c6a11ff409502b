#include "core/formats/small_table.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/sheet.h"

#include <algorithm>

namespace waypost {

SmallTable::SmallTable(const Path& path) : m_name(path.string())
{
    const std::vector<NamedFile> files = unpackFiles(path);
    if (files.size() != 1) {
        fail("{} holds {} files, not one table", m_name, files.size());
    }
    Sheet sheet(m_name, files.front().bytes);
    const auto header = sheet.findHeader();
    if (!header) {
        fail("{} has no header that names its columns", m_name);
    }
    m_header = sheet.takeHeader(*header);
    DecimalMarks marks;
    for (const Sheet::Row& row : sheet.rows) {
        std::vector<std::string_view> cells;
        sheet.split(row, cells);
        if (filledWidth(cells) > m_header.size()) {
            fail("{}, line {} has more cells than the header", m_name, row.line);
        }
        if (filledWidth(cells) > 0 || cells.size() > 1) {
            m_rows.push_back({row.line, {cells.begin(), cells.end()}});
            std::ranges::for_each(cells, [&](std::string_view cell) { marks.add(cell); });
        }
    }
    m_decimalMark = marks.mark();
}

bool SmallTable::isEmpty(size_t row) const
{
    return std::ranges::all_of(m_rows[row].cells, isMissing);
}

std::optional<size_t> SmallTable::column(std::string_view name) const
{
    const auto at = std::ranges::find(m_header, lowerCase(name), lowerCase);
    return at == m_header.end() ? std::nullopt : std::optional<size_t>(at - m_header.begin());
}

std::string_view SmallTable::cell(size_t row, size_t column) const
{
    return column < m_rows[row].cells.size() ? m_rows[row].cells[column] : std::string_view();
}

std::string SmallTable::text(size_t row, size_t column) const
{
    return cellText(cell(row, column));
}

std::optional<double> SmallTable::number(size_t row, size_t column) const
{
    const auto value = cellNumber(cell(row, column), m_decimalMark);
    if (!value && !isMissing(cell(row, column))) {
        fail("{}: {} is {}, which is not a number", where(row), m_header[column],
             shownCell(cell(row, column)));
    }
    return value;
}

std::string SmallTable::where(size_t row) const
{
    return fmt::format("{}, line {}", m_name, m_rows[row].line);
}

} // namespace waypost
