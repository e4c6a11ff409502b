#include "core/formats/workbook.h"

#include "core/base/error.h"
#include "core/formats/csv.h"

#include <ixion/address.hpp>
#include <ixion/cell_access.hpp>
#include <ixion/model_context.hpp>
#include <orcus/orcus_xlsx.hpp>
#include <orcus/spreadsheet/document.hpp>
#include <orcus/spreadsheet/factory.hpp>
#include <orcus/spreadsheet/sheet.hpp>

namespace waypost {
namespace {

namespace spreadsheet = orcus::spreadsheet;

/// The library trusts a file's sizes and checksums, so they are checked first.
void requireSoundWorkbook(const NamedFile& file, const Task& task)
{
    size_t size = 0;
    bool hasSheets = false;
    for (const NamedFile& member : unpackArchive(file, task)) {
        size += member.bytes.size();
        hasSheets = hasSheets || member.name.filename() == "workbook.xml";
    }
    if (!hasSheets) {
        fail("{} is not an .xlsx workbook, or is locked by a password", file.name.string());
    }
    if (size > mostWorkbookBytes) {
        fail("{} unpacks to more than the limit of {} MiB: save it as CSV", file.name.string(),
             mostWorkbookBytes >> 20);
    }
}

/// Not the library's own CSV, which rounds numbers.
std::string sheetCsv(const ixion::model_context& cells, ixion::sheet_t sheet, const Task& task)
{
    const ixion::abs_range_t range = cells.get_data_range(sheet);
    if (!range.valid()) {
        return {};
    }
    if ((range.last.row + 1.0) * (range.last.column - range.first.column + 1) > mostWorkbookBytes) {
        throw std::length_error("a sheet spans too many cells");
    }
    std::string csv;
    for (ixion::row_t row = 0; row <= range.last.row; ++row) { // from the top, so that lines are row numbers
        task.checkpoint();
        for (ixion::col_t column = range.first.column; column <= range.last.column; ++column) {
            const ixion::cell_access cell = cells.get_cell_access({sheet, row, column});
            if (cell.get_value_type() == ixion::cell_value_t::numeric) {
                csv += fmt::format("{}", cell.get_numeric_value());
            } else if (cell.get_value_type() == ixion::cell_value_t::string) {
                csv += csvText(cell.get_string_value());
            }
            csv += column == range.last.column ? '\n' : ',';
        }
    }
    return csv;
}

} // namespace

std::vector<WorkbookSheet> readWorkbook(const NamedFile& file, const Task& task)
{
    requireSoundWorkbook(file, task);
    try {
        spreadsheet::document document({1'048'576, 16'384});
        spreadsheet::import_factory factory(document);
        factory.set_formula_error_policy(spreadsheet::formula_error_policy_t::skip);
        orcus::orcus_xlsx(&factory).read_stream(file.bytes);
        std::vector<WorkbookSheet> sheets;
        for (ixion::sheet_t sheet = 0; sheet < static_cast<ixion::sheet_t>(document.get_sheet_count());
             ++sheet) {
            if (std::string csv = sheetCsv(document.get_model_context(), sheet, task); !csv.empty()) {
                sheets.push_back({std::string(document.get_sheet_name(sheet)), std::move(csv)});
            }
        }
        return sheets;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& error) {
        fail("Cannot read the workbook {}: {}", file.name.string(),
             *error.what() ? error.what() : "it is damaged");
    }
}

} // namespace waypost
