#include "core/formats/plain_table.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/column_names.h"
#include "core/formats/csv.h"
#include "core/formats/sheet.h"
#include "core/formats/source.h"
#include "core/formats/times.h"

#include <fmt/format.h>

namespace waypost {
namespace {

/// As cells. A name that comes again gets a number, or the two would read back as one.
std::vector<std::string> distinctCells(const auto& records, auto spell)
{
    Names used({""});
    std::vector<std::string> cells;
    for (auto record : records) {
        const std::string name = record.name;
        if (used.find(spell(record))) {
            record.name = fmt::format("{} ({})", name, cells.size() + 1);
        }
        cells.push_back(csvText(used[used.intern(spell(record))]));
    }
    return cells;
}

constexpr std::string_view factColumns = "x,y,z,floor,building,time,device,walk,survey";

/// `addSignals(text, fingerprint)` ends each row.
std::string tableRows(const ScanTable& table, const Task& task, const auto& addSignals)
{
    const auto surveys = distinctCells(table.surveys, markedSurveyName);
    const auto walks = distinctCells(table.walks, [](const Walk& walk) { return walk.name; });
    std::string text;
    const auto out = std::back_inserter(text);
    for (size_t row = 0; row < table.size(); ++row) {
        task.checkpoint();
        const Scan& scan = table.scans[row];
        if (const auto& at = scan.position) {
            fmt::format_to(out, "{},{},{},{}", at->x, at->y, at->z, csvText(table.floors[at->floor].name));
        } else {
            text += ",,,";
        }
        fmt::format_to(out, ",{},{},{},{},{}", csvText(table.buildings[scan.building]),
                       scan.time ? isoTime(*scan.time) : "", csvText(table.devices[scan.device]),
                       scan.walk ? walks[*scan.walk] : "", surveys[scan.survey]);
        addSignals(text, table.fingerprints[row]);
        text += '\n';
    }
    return text;
}

std::string wideRows(const ScanTable& table, const Task& task)
{
    return tableRows(table, task, [&](std::string& text, Fingerprint fingerprint) {
        size_t written = 0;
        for (const auto [transmitter, level] : fingerprint) {
            text.append(transmitter + 1 - written, ',');
            written = transmitter + 1;
            text += fmt::to_string(level);
        }
        text.append(table.transmitters.size() - written, ',');
    });
}

std::string tableHeader(const ScanTable& table, bool raw)
{
    std::string header(factColumns);
    for (const std::string& id : table.transmitters.all()) {
        header += ',' + csvText(raw ? rawColumnName(id, table.unit) : id);
    }
    return header + '\n';
}

bool readsBackAs(const NamedFile& file, const ScanTable& table, const Task& task)
{
    try {
        Source source;
        readFiles(file.name, {&file, 1}, {.strict = true, .view = ScanView::Raw}, source, task);
        return source.table.unit == table.unit && source.table.transmitters == table.transmitters &&
               source.table.fingerprints == table.fingerprints &&
               std::ranges::equal(source.table.scans, table.scans, [](const Scan& a, const Scan& b) {
                   return a.position.value_or(Position{}).xy() == b.position.value_or(Position{}).xy();
               });
    } catch (const Error&) {
        return false;
    }
}

/// Whether a column for each transmitter would make a file that is too large to import again.
bool isTooWide(const ScanTable& table)
{
    const size_t columns = splitAt(factColumns, ',').size() + table.transmitters.size();
    return columns > mostColumns || columns * table.size() > mostSourceBytes / 4;
}

std::string rawSparseTable(const ScanTable& table, const Task& task)
{
    for (const std::string& id : table.transmitters.all()) {
        if (id.find_first_of(",;|\t \"") != std::string::npos) {
            fail(
                "A table this large lists its readings as id=level, so the id {} may hold no space, quote or "
                "separator",
                shownCell(id));
        }
    }
    std::string text = sparseTable(table, task);
    return std::move(text.insert(text.find('\n'), rawColumnName("", table.unit)));
}

} // namespace

std::string plainTable(const ScanTable& table, const Task& task)
{
    if (isTooWide(table)) {
        return rawSparseTable(table, task);
    }
    // Bare ids are what people expect. But a transmitter may be called "time", or -100 be a true reading.
    const std::string header = tableHeader(table, false);
    NamedFile file{"table.csv", wideRows(table, task).insert(0, header)};
    if (!readsBackAs(file, table, task.silent())) {
        file.bytes.replace(0, header.size(), tableHeader(table, true));
    }
    return std::move(file.bytes);
}

std::string sparseTable(const ScanTable& table, const Task& task)
{
    std::string cell;
    const auto addReadings = [&](std::string& text, Fingerprint fingerprint) {
        cell.clear();
        for (const auto [transmitter, level] : fingerprint) {
            cell.append(cell.empty() ? "" : ",").append(table.transmitters[transmitter]) += '=';
            cell += fmt::to_string(level);
        }
        (text += ',') += csvText(cell);
    };
    return tableRows(table, task, addReadings).insert(0, fmt::format("{},readings\n", factColumns));
}

std::string plainTable(const Project& project, ScanView view, const Task& task)
{
    ScanTable table = scanTable(project, view);
    std::map<uint32_t, uint32_t> offPartOf;
    for (Scan& scan : table.scans) {
        if (Survey survey = table.surveys[scan.survey];
            survey.enabled && !project.scans.at(scan.id).enabled) {
            const auto [part, isNew] = offPartOf.try_emplace(scan.survey, table.surveys.size());
            if (isNew) {
                survey.enabled = false;
                table.surveys.push_back(std::move(survey));
            }
            scan.survey = part->second;
        }
    }
    return plainTable(table, task);
}

bool isExportedTable(const Path& path)
{
    return readFile(path, factColumns.size()) == factColumns;
}

} // namespace waypost
