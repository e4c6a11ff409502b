#pragma once

#include "core/base/files.h"

#include <optional>
#include <vector>

namespace waypost {

/// A table with a header, held cell by cell. It takes the spellings that a survey may have.
class SmallTable {
public:
    /// Throws if the file has no header, or a row is wider than it.
    explicit SmallTable(const Path& path);

    size_t size() const { return m_rows.size(); }
    /// Whether the row has no value.
    bool isEmpty(size_t row) const;
    /// In any letter case.
    std::optional<size_t> column(std::string_view name) const;
    std::string text(size_t row, size_t column) const;
    /// None if the cell is empty, NaN or the like. Throws, naming file and line, if it is anything else.
    std::optional<double> number(size_t row, size_t column) const;
    /// "file, line N", for a message.
    std::string where(size_t row) const;

private:
    struct Row {
        size_t line = 0;
        std::vector<std::string> cells;
    };

    std::string_view cell(size_t row, size_t column) const;

    std::string m_name;
    std::vector<std::string> m_header;
    std::vector<Row> m_rows;
    char m_decimalMark = 0;
};

} // namespace waypost
