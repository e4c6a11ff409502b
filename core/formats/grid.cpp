#include "core/formats/grid.h"

#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/cells.h"

namespace waypost {
namespace {

using FileKind = ParallelName::Kind;

void addPart(Grid& grid, Sheet sheet, const std::vector<std::string>& names)
{
    grid.parts.push_back({std::move(sheet), names.size()});
    grid.names.insert(grid.names.end(), names.begin(), names.end());
    std::ranges::transform(names, std::back_inserter(grid.meanings), readColumnName);
}

std::vector<std::string_view> firstCells(const Sheet& sheet)
{
    std::vector<std::string_view> cells;
    const auto first =
        std::ranges::find_if(sheet.rows, [&](const Sheet::Row& row) { return !sheet.isBlank(row); });
    if (first != sheet.rows.end()) {
        sheet.split(*first, cells);
    }
    return cells;
}

std::vector<std::string> numberedNames(const Sheet& sheet, std::string_view pattern)
{
    std::vector<std::string> names(firstCells(sheet).size());
    for (size_t i = 0; i < names.size(); ++i) {
        names[i] = fmt::format(fmt::runtime(pattern), i + 1);
    }
    return names;
}

bool holdsPairs(const Sheet& sheet)
{
    const auto cells = firstCells(sheet);
    return !cells.empty() && startsWithReading(cells.front());
}

void dropBlankRows(Sheet& sheet)
{
    std::erase_if(sheet.rows, [&](const Sheet::Row& row) { return sheet.isBlank(row); });
}

/// A blank line may be a scan that heard nothing, and the first line a header. The row count tells.
void alignRows(Sheet& sheet, const Sheet& guide)
{
    const size_t wanted = guide.rows.size();
    while (sheet.rows.size() > wanted && sheet.isBlank(sheet.rows.back())) {
        sheet.rows.pop_back();
    }
    if (sheet.rows.size() != wanted) {
        dropBlankRows(sheet);
    }
    const auto isName = [](const Sheet::Row& row) {
        return readColumnName(cellText(row.text)).role != ColumnRole::Signal;
    };
    if (sheet.rows.size() == wanted + 1 && sheet.separator == Sheet::wholeLine &&
        isName(sheet.rows.front())) {
        sheet.rows.erase(sheet.rows.begin());
    }
    if (sheet.rows.size() != wanted) {
        fail("{} has {} and {} has {}, so they cannot be matched row by row", sheet.name,
             counted(sheet.rows.size(), "row"), guide.name, wanted);
    }
}

/// Takes out a first row such as "cm,cm,-,dBm", and heeds its units.
void takeUnitsRow(Grid& grid, bool onlySignals)
{
    std::vector<std::string_view> cells;
    grid.split(0, cells);
    if (std::ranges::all_of(cells, isMissing) && (onlySignals || std::ranges::count(cells, "-") == 0)) {
        return; // a scan that heard nothing
    }
    std::vector<ColumnName> meanings = grid.meanings;
    for (size_t column = 0; column < cells.size(); ++column) {
        const std::string text = cellText(cells[column]);
        const std::string unit = joined(wordsOf(text), "");
        const bool isUnit = isAmong(unit, "m cm mm ft s ms dbm db lx lux deg rad mhz");
        if (!text.empty() && (!isUnit || meanings[column].role == ColumnRole::Survey)) {
            return;
        }
        if (const auto step =
                readColumnName(fmt::format("{} {}", roleName(meanings[column].role), unit)).step) {
            meanings[column].step = step;
        }
    }
    grid.meanings = std::move(meanings);
    std::vector<Sheet::Row>& rows = grid.parts.front().sheet.rows;
    rows.erase(rows.begin());
}

std::vector<ColumnRole> coordinateRoles(const Sheet& sheet, Collector& collector)
{
    using enum ColumnRole;
    if (filledWidth(firstCells(sheet)) != 3) {
        return {X, Y, Z, Floor, Building};
    }
    const bool whole = std::ranges::all_of(sheet.rows, [&](const Sheet::Row& row) {
        std::vector<std::string_view> cells;
        sheet.split(row, cells);
        return cells.size() < 3 || cells[2].find_first_of(".,") == std::string_view::npos;
    });
    if (whole && !collector.options().roles.contains("coordinate3")) {
        collector.warn(
            "Took the third coordinate for the floor, as it is always whole (--column coordinate3=z)");
    }
    return {X, Y, whole ? Floor : Z};
}

} // namespace

Grid::Fit Grid::split(size_t row, std::vector<std::string_view>& cells) const
{
    cells.clear();
    Fit fit = Fit::Exact;
    size_t end = 0;
    for (const auto& [sheet, width] : parts) {
        sheet.split(sheet.rows[row], cells);
        end += width;
        if (cells.size() > end && width > 0 &&
            meanings[end - 1].role == ColumnRole::Readings) { // they run on to the line's end
            cells[end - 1] = {cells[end - 1].begin(), cells.back().end()};
        } else if (cells.size() > end && filledWidth(cells) > end) {
            fit = Fit::Long;
        } else if (cells.size() < end && !names[cells.size()].empty()) {
            fit = std::max(fit, Fit::Short);
        }
        cells.resize(parts.size() > 1 ? end : std::min(end, cells.size()));
    }
    return fit;
}

Grid tableGrid(Sheet sheet, const ReadOptions& options)
{
    std::vector<std::string> names;
    if (options.headerLine == 0) {
        names = numberedNames(sheet, "{}");
    } else if (options.headerLine) {
        const auto at = std::ranges::find(sheet.rows, *options.headerLine, &Sheet::Row::line);
        if (at == sheet.rows.end()) {
            fail("{} has no line {} (--header)", sheet.name, *options.headerLine);
        }
        names = sheet.takeHeader(at - sheet.rows.begin());
    } else if (holdsPairs(sheet)) {
        names = {"readings"};
    } else if (const auto header = sheet.findHeader()) {
        names = sheet.takeHeader(*header);
    } else if (!firstCells(sheet).empty()) {
        fail("No line of {} names its columns: say which does, or 0 for none (--header LINE)", sheet.name);
    }
    Grid grid;
    addPart(grid, std::move(sheet), names);
    // Where there is nothing but signals, a row of empty cells is a scan that heard nothing.
    const bool onlySignals = std::ranges::all_of(
        grid.meanings, [](const ColumnName& name) { return name.role == ColumnRole::Signal; });
    Sheet& kept = grid.parts.front().sheet;
    std::erase_if(kept.rows, [&](const Sheet::Row& row) {
        return kept.isBlank(row) && !(onlySignals && row.text.find(kept.separator) != std::string_view::npos);
    });
    if (grid.size() > 0) {
        takeUnitsRow(grid, onlySignals);
    }
    return grid;
}

std::optional<ParallelName> parallelName(std::string_view stem)
{
    constexpr std::pair<FileKind, std::string_view> kinds[] = {
        {FileKind::Signals, "rssis rssi rss"},
        {FileKind::Coordinates, "coordinates coords crd"},
        {FileKind::Times, "timestamps timestamp times time dates date tms"},
        {FileKind::Devices, "devices device"},
        {FileKind::Unused, "channels ids"},
    };
    const std::string lower = lowerCase(stem);
    for (const auto& [kind, words] : kinds) {
        for (const std::string_view word : splitAt(words, ' ')) {
            if (const size_t at = lower.rfind(word); at != std::string::npos) {
                return ParallelName{kind, std::string(stem.substr(0, at)),
                                    std::string(stem.substr(at + word.size()))};
            }
        }
    }
    return std::nullopt;
}

Grid parallelGrid(std::map<FileKind, Sheet> sheets, Collector& collector)
{
    std::map<FileKind, std::vector<std::string>> names{{FileKind::Times, {"time"}},
                                                       {FileKind::Devices, {"device"}}};
    std::vector<ColumnRole> coordinates;
    for (auto& [kind, sheet] : sheets) {
        if (kind == FileKind::Signals && holdsPairs(sheet)) {
            names[kind] = {"readings"};
        }
        if (names.contains(kind)) {
            sheet.separator = Sheet::wholeLine;
        } else if (const auto header = sheet.findHeader()) {
            names[kind] = sheet.takeHeader(*header);
        } else if (kind == FileKind::Signals) {
            names[kind] = numberedNames(sheet, "ap{:03}");
        } else {
            names[kind] = numberedNames(sheet, "coordinate{}");
            coordinates = coordinateRoles(sheet, collector);
            coordinates.resize(names[kind].size(), ColumnRole::Ignore);
        }
    }
    Sheet& fullest =
        sheets.at(sheets.contains(FileKind::Coordinates) ? FileKind::Coordinates : FileKind::Signals);
    dropBlankRows(fullest);
    for (auto& [kind, sheet] : sheets) {
        alignRows(sheet, fullest);
    }
    Grid grid;
    for (auto& [kind, sheet] : sheets) {
        const size_t first = grid.names.size();
        addPart(grid, std::move(sheet), names[kind]);
        for (size_t i = 0; kind == FileKind::Coordinates && i < coordinates.size(); ++i) {
            grid.meanings[first + i].role = coordinates[i];
        }
    }
    return grid;
}

void forEachPair(std::string_view cell, const std::function<void(std::string_view, std::string_view)>& visit)
{
    const auto endsPair = [](char c) {
        return c == ',' || c == ';' || c == '|' || c == '\t' || c == ' ' || c == '"';
    };
    const auto endsId = [](char c) { return c == ':' || c == '='; };
    while (!cell.empty()) {
        const std::string_view pair(cell.begin(), std::ranges::find_if(cell, endsPair));
        cell.remove_prefix(std::min(cell.size(), pair.size() + 1));
        if (const auto mark = std::find_if(pair.rbegin(), pair.rend(), endsId); mark != pair.rend()) {
            const size_t split = pair.rend() - mark - 1;
            visit(pair.substr(0, split), pair.substr(split + 1));
        } else if (!isMissing(pair) && lowerCase(pair) != "dbm") {
            visit({}, pair);
        }
    }
}

} // namespace waypost
