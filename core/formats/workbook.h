#pragma once

#include "core/formats/unpack.h"

namespace waypost {

/// The most that one sheet may hold, as CSV.
constexpr size_t mostWorkbookBytes = size_t{512} << 20;

struct WorkbookSheet {
    std::string name;
    std::string csv;
};

/// The sheets of an .xlsx file that hold anything.
std::vector<WorkbookSheet> readWorkbook(const NamedFile& file, const Task& task);

} // namespace waypost
