#include "app/cli/commands.h"
#include "app/cli/sources.h"
#include "core/formats/plain_table.h"
#include "core/formats/result_file.h"
#include "core/storage/project_file.h"

namespace waypost::cli {
namespace {

void runExport(const Arguments& arguments, const Task& task)
{
    const Path source = arguments.text("SOURCE");
    ReadOptions options = readOptions(arguments);
    options.view = arguments.has("--in-use") ? ScanView::InUse : ScanView::Raw;
    writeResult(arguments.text("-o"),
                ProjectFile::isDatabase(source)
                    ? plainTable(ProjectFile(source, ProjectFile::Access::Read).load(), options.view, task)
                    : plainTable(readAndReport(source, options, task).table, task));
}

} // namespace

Command exportCommand()
{
    return {"export", "Write scans as a plain table",
            withReaderFlags(
                {sourceArgument(),
                 {"--in-use", "", "Only what methods learn from: what is switched on, less device offsets"},
                 writing({"-o,--output", "FILE.csv", "The table to write", true})}),
            runExport};
}

} // namespace waypost::cli
