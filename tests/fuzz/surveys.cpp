// Tables, traces, FIND3 dumps, workbooks and archives. Files named xl/... make up a workbook, and one named
// "options" holds a letter for each of the user's choices.

#include "core/formats/importing.h"
#include "core/formats/plain_table.h"
#include "tests/fuzz/harness.h"
#include "tests/support/archives.h"

#include <cmath>

namespace waypost::fuzz {
namespace {

ReadOptions optionsFrom(std::string_view letters)
{
    const auto choice = [&]<class T>(char letter, T value, std::optional<T> otherwise = {}) {
        return letters.find(letter) != std::string_view::npos ? value : otherwise;
    };
    ReadOptions options{.unit = choice('d', SignalUnit::Dbm, choice('l', SignalUnit::Linear)),
                        .notHeard = choice('n', NotHeard(), choice('N', NotHeard(100))),
                        .scale = choice('s', 0.6),
                        .headerLine = choice('0', size_t{0}, choice('2', size_t{2})),
                        .dateOrder = choice('m', DateOrder::MonthFirst),
                        .decimalMark = choice(',', ','),
                        .view = *choice('r', ScanView::Raw, {ScanView::InUse})};
    // After "=", the roles of the columns that are called 1, 2, 3...
    for (size_t column = 0;
         const unsigned char role : letters.substr(std::min(letters.size(), letters.find('=')))) {
        if (column > 0) {
            options.roles[std::to_string(column)] = static_cast<ColumnRole>(role % columnRoleNames.size());
        }
        ++column;
    }
    return options;
}

Source sourceFrom(std::string_view input)
{
    const Path folder = "no-such-folder";
    ReadOptions options;
    std::vector<NamedFile> files;
    std::vector<NamedFile> workbook;
    for (NamedFile& file : filesIn(input)) {
        if (file.name == "options") {
            options = optionsFrom(file.bytes);
        } else if (file.name.native().starts_with("xl/")) {
            workbook.push_back(std::move(file));
        } else {
            file.name = folder / file.name.filename();
            const std::vector<NamedFile> members = unpackArchive(file);
            std::ranges::copy(members.empty() ? std::vector{file} : members, std::back_inserter(files));
        }
    }
    if (!workbook.empty()) {
        files.push_back({folder / "book.xlsx", testing::zipOf(workbook)});
    }
    Source source;
    readFiles(folder, files, options, source);
    return source;
}

void expectSound(const ScanTable& table)
{
    for (const Scan& scan : table.scans) {
        const Position at = scan.position.value_or(Position{});
        expect(std::isfinite(at.x * at.x + at.y * at.y + at.z * at.z), "positions can be squared");
    }
    for (const auto [transmitter, level] : table.fingerprints.readings()) {
        expect(transmitter < table.transmitters.size() && std::isfinite(level), "readings are whole");
    }
}

void expectToSurviveExport(const Project& project)
{
    if (project.transmitters->size() == 0) {
        return; // a table with no signals is no survey
    }
    const NamedFile exported{"export.csv", plainTable(project)};
    Source again;
    const ReadOptions options{.strict = true, .view = ScanView::Raw};
    expect(accepts([&] { readFiles(exported.name, {&exported, 1}, options, again); }), "an export imports");
    expect(again.table.fingerprints == scanTable(project, ScanView::Raw).fingerprints,
           "an export keeps its readings");
}

} // namespace

void surveys(std::string_view input)
{
    Project project;
    if (accepts([&] { importScans(project, Delivery(sourceFrom(input))); })) {
        expectSound(scanTable(project, ScanView::Raw));
        expectToSurviveExport(project);
    }
}

} // namespace waypost::fuzz
