#pragma once

#include "core/formats/unpack.h"

namespace waypost {

/// The most that a workbook's sheets may hold together, as CSV.
constexpr size_t mostWorkbookBytes = size_t{512} << 20;
constexpr size_t mostWorkbookRows = size_t{1} << 24; ///< 16 times Excel's own limit
constexpr size_t mostWorkbookSheets = 10'000;

struct WorkbookSheet {
    std::string name;
    std::string csv;
};

/// The sheets of an .xlsx file that hold anything.
std::vector<WorkbookSheet> readWorkbook(const NamedFile& file, const Task& task);

} // namespace waypost
