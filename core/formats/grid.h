#pragma once

#include "core/formats/collector.h"
#include "core/formats/column_names.h"
#include "core/formats/sheet.h"

namespace waypost {

/// Any tabular layout, described: one or more sheets side by side, row for row, and their columns' names.
struct Grid {
    struct Part {
        Sheet sheet;
        size_t width = 0;
    };

    std::vector<Part> parts;
    std::vector<std::string> names;
    std::vector<ColumnName> meanings; ///< one a name
    Survey survey;                    ///< of the rows that name none

    const std::string& name() const { return parts.front().sheet.name; }
    size_t size() const { return parts.front().sheet.rows.size(); }
    size_t line(size_t row) const { return parts.front().sheet.rows[row].line; }

    enum class Fit : uint8_t { Exact, Short, Long };
    /// Replaces `cells` with the row's. A short row of a single sheet gives fewer cells than there are names.
    Fit split(size_t row, std::vector<std::string_view>& cells) const;
};

/// A table with a header, or rows of id:level.
Grid tableGrid(Sheet sheet, const ReadOptions& options);

/// What a file with no header holds, by its name, and the rest of that name, which its fellows share.
struct ParallelName {
    enum class Kind : uint8_t { Signals, Coordinates, Times, Devices, Unused };

    Kind kind = Kind::Unused;
    std::string before;
    std::string after;
};

std::optional<ParallelName> parallelName(std::string_view stem);

/// Row-aligned files, the signals among them.
Grid parallelGrid(std::map<ParallelName::Kind, Sheet> sheets, Collector& collector);

/// Calls `visit(id, level)` for each id:level or id=level in the cell. One with no id has an empty one.
void forEachPair(std::string_view cell,
                 const std::function<void(std::string_view id, std::string_view level)>& visit);

} // namespace waypost
