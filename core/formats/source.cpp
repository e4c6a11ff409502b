#include "core/formats/source.h"

#include "core/base/text.h"
#include "core/formats/unpack.h"
#include "core/storage/project_file.h"

#include <QDateTime>

#include <map>

namespace waypost {
namespace {

Timestamp timeIn(std::string_view text)
{
    const QString zoned = QString::fromUtf8(text) + (text.ends_with('Z') ? "" : "Z");
    return parseNumber(text).value_or(QDateTime::fromString(zoned, Qt::ISODate).toMSecsSinceEpoch());
}

ScanTable plainTable(const NamedFile& file)
{
    const Names roles({"x", "y", "z", "floor", "building", "time", "device", "walk", "survey"});
    const auto lines = splitAt(trimmed(file.bytes), '\n');
    const auto header = splitAt(lines.front(), ',');
    ScanTable table;
    table.surveys.push_back({.name = file.name.stem().stem().string()});
    std::map<std::string, size_t> columnOf;
    std::vector<size_t> signalColumns;
    for (size_t column = 0; column < header.size(); ++column) {
        const std::string name = lowerCase(trimmed(header[column]));
        if (roles.find(name)) {
            columnOf[name] = column;
        } else if (table.transmitters.intern(name) == signalColumns.size()) {
            signalColumns.push_back(column);
        }
    }
    for (size_t line = 1; line < lines.size(); ++line) {
        const auto cells = splitAt(trimmed(lines[line]), ',');
        if (cells.size() != header.size()) {
            fail("{}, line {}: {} cells, not {}", file.name.string(), line + 1, cells.size(), header.size());
        }
        const auto cell = [&](const char* role) {
            return columnOf.contains(role) ? cells[columnOf[role]] : "";
        };
        const auto number = [&](std::string_view text) {
            const auto value = parseNumber(text);
            if (!value) {
                fail("{}, line {}: \"{}\" is not a number", file.name.string(), line + 1, text);
            }
            return *value;
        };
        Scan scan{.device = table.devices.intern(cell("device")),
                  .building = table.buildings.intern(cell("building"))};
        if (!cell("time").empty()) {
            scan.time = timeIn(cell("time"));
        }
        if (!cell("x").empty()) {
            const std::string floor(cell("floor").empty() ? "0" : cell("floor"));
            const double z = cell("z").empty() ? number(floor) * defaultStoreyHeight : number(cell("z"));
            const std::vector<Floor> own{{.name = floor, .z = z}};
            scan.position = {number(cell("x")), number(cell("y")), z, internAll(own, table.floors).front()};
        }
        std::vector<Reading> readings;
        for (uint32_t transmitter = 0; transmitter < signalColumns.size(); ++transmitter) {
            if (const auto text = cells[signalColumns[transmitter]]; !text.empty()) {
                readings.push_back({transmitter, static_cast<float>(number(text))});
            }
        }
        table.append(scan, std::move(readings));
    }
    const auto isNegative = [](Reading reading) { return reading.level < 0; };
    table.unit =
        std::ranges::any_of(table.fingerprints.readings(), isNegative) ? SignalUnit::Dbm : SignalUnit::Linear;
    return table;
}

} // namespace

Source readSource(const Path& path, const ReadOptions& options, const Task& task)
{
    Source source;
    if (ProjectFile::isDatabase(path)) {
        source.table = scanTable(ProjectFile(path, ProjectFile::Access::Read).load(), options.view);
    } else {
        for (const NamedFile& file : unpackFiles(path, task)) {
            source.table.append(plainTable(file));
        }
    }
    source.rowsTaken = source.table.size();
    if (source.rowsTaken == 0) {
        fail("{} holds no scans", path.string());
    }
    requireSameUnit(options.unit.value_or(source.table.unit), source.table.unit);
    return source;
}

} // namespace waypost
