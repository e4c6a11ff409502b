#pragma once

#include "core/formats/unpack.h"

#include <memory>
#include <optional>
#include <span>

namespace waypost {

constexpr size_t mostColumns = 100'000;
constexpr size_t mostRows = 100'000'000;

/// A file's bytes as UTF-8, by its byte-order mark. It views the bytes where it can, so they must outlast it.
class Text {
public:
    explicit Text(std::string_view bytes);
    std::string_view view() const { return m_view; }

private:
    std::shared_ptr<const std::string> m_decoded;
    std::string_view m_view;
};

/// Text as rows of cells. Rows are split only when asked, so a sheet costs little beside its text.
class Sheet {
public:
    struct Row {
        std::string_view text;
        size_t line = 0;
    };

    static constexpr char wholeLine = '\n'; ///< the separator of a sheet with one column

    /// Finds the rows and the separator. The bytes must outlast the sheet.
    Sheet(std::string sheetName, std::string_view bytes);

    /// Appends the row's cells, quotes and padding and all.
    void split(const Row& row, std::vector<std::string_view>& cells) const;
    /// Whether it holds nothing but separators and spaces.
    bool isBlank(const Row& row) const;
    /// The row that names the columns, below any title.
    std::optional<size_t> findHeader() const;
    /// The names in this row. It and the rows above it leave the sheet, as does any repeat of it.
    std::vector<std::string> takeHeader(size_t row);

    std::string name;
    char separator = wholeLine;
    std::vector<Row> rows; ///< blank ones too

private:
    std::vector<size_t> topRows() const;
    void findSeparator();

    Text m_text;
};

char lineEndOf(std::string_view text);

/// The count of cells up to the last that holds anything.
size_t filledWidth(std::span<const std::string_view> cells);

/// Whether it begins like "00000001:-72" or "aa:bb:cc:dd:ee:ff=-72".
bool startsWithReading(std::string_view cell);

} // namespace waypost
