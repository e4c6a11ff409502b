#include "core/formats/traces.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/formats/sheet.h"
#include "core/site/pedometer.h"
#include "core/site/transmitter_id.h"

#include <utility>

namespace waypost {
namespace {

struct TraceReading {
    Reading reading;
    Timestamp seen = 0;
};

struct Trace {
    std::map<std::string, std::string, std::less<>> header;
    std::vector<Mark> marks;
    std::map<Timestamp, std::vector<TraceReading>> scans;
    std::vector<SensorSample> accelerations;
    std::vector<SensorSample> rotations;
};

using Fields = std::vector<std::string_view>;

std::optional<Timestamp> traceTime(std::string_view field)
{
    const auto number = parseNumber(trimmed(field));
    return number && std::abs(*number) < 1e14 ? std::optional<Timestamp>(std::llround(*number))
                                              : std::nullopt;
}

/// Time, type, x, y.
bool addWaypoint(const Fields& fields, Trace& trace)
{
    const auto time = traceTime(fields[0]);
    const auto x = fields.size() >= 4 ? cellNumber(fields[2]) : std::nullopt;
    const auto y = x ? cellNumber(fields[3]) : std::nullopt;
    if (!time || !y || !isWithinReach({*x, *y})) {
        return false;
    }
    trace.marks.push_back({*time, {*x, *y}});
    return true;
}

/// Time, type, SSID, BSSID, dBm, MHz, last seen. Counted from the end, as an SSID may hold a tab.
bool addWifi(const Fields& fields, Trace& trace, Collector& collector)
{
    if (fields.size() < 7) {
        return false;
    }
    const auto last = fields.end();
    const auto time = traceTime(fields[0]);
    const auto seen = traceTime(last[-1]);
    const auto level = cellNumber(last[-3]);
    if (!time || !seen || !level || !isPlausibleDbm(*level) || trimmed(last[-4]).empty()) {
        return false;
    }
    trace.scans[*time].push_back(
        {{collector.transmitter(transmitterId(last[-4])), static_cast<float>(*level)}, *seen});
    return true;
}

/// Time, type, x, y, z. One of fifty a second is not missed, so a damaged one is passed over.
void addSample(const Fields& fields, std::vector<SensorSample>& samples)
{
    const auto axis = [&](size_t field) {
        const auto value = field < fields.size() ? cellNumber(fields[field]) : std::nullopt;
        return value && std::abs(*value) < 1e3 ? value : std::nullopt;
    };
    const auto time = traceTime(fields[0]);
    if (const auto x = axis(2), y = axis(3), z = axis(4); time && x && y && z) {
        samples.push_back({*time, *x, *y, *z});
    }
}

Trace parseTrace(const std::string& name, std::string_view text, Collector& collector)
{
    Trace trace;
    const char newline = lineEndOf(text);
    for (size_t number = 1; !text.empty(); ++number) {
        std::string_view line = text.substr(0, text.find(newline));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = trimmed(line);
        const std::string_view type = line.substr(line.find('\t') + 1);
        if (line.starts_with('#')) {
            for (const std::string_view field : splitAt(line, '\t')) {
                trace.header.emplace(field.substr(0, field.find(':')), field.substr(field.find(':') + 1));
            }
        } else if (type.starts_with("TYPE_ACCELEROMETER\t")) {
            addSample(splitAt(line, '\t'), trace.accelerations);
        } else if (type.starts_with("TYPE_ROTATION_VECTOR\t")) {
            addSample(splitAt(line, '\t'), trace.rotations);
        } else if (const bool wifi = type.starts_with("TYPE_WIFI\t");
                   wifi || type.starts_with("TYPE_WAYPOINT\t")) {
            const Fields fields = splitAt(line, '\t');
            if (wifi ? addWifi(fields, trace, collector) : addWaypoint(fields, trace)) {
                ++collector.source().rowsTaken;
            } else {
                collector.refuse("a record is damaged", name, number, shownCell(line));
            }
        }
    }
    std::ranges::stable_sort(trace.marks, {}, &Mark::time);
    std::ranges::stable_sort(trace.accelerations, {}, &SensorSample::time);
    std::ranges::stable_sort(trace.rotations, {}, &SensorSample::time);
    return trace;
}

} // namespace

bool isTrace(std::string_view text)
{
    return std::ranges::any_of(splitAt(text.substr(0, 16'384), lineEndOf(text)), [](std::string_view line) {
        const size_t tab = line.find('\t');
        return tab != std::string_view::npos && line.substr(tab).starts_with("\tTYPE_") &&
               traceTime(line.substr(0, tab));
    });
}

TraceSummary readTrace(const Path& name, std::string_view text, const Survey& survey, Collector& collector)
{
    requireSameUnit(collector.options().unit.value_or(SignalUnit::Dbm), SignalUnit::Dbm);
    collector.setUnit(SignalUnit::Dbm, name.string());
    Trace trace = parseTrace(name.string(), text, collector);
    ScanFacts facts{.floor = trace.header["FloorName"],
                    .device = std::string(trimmed(trace.header["Brand"] + ' ' + trace.header["Model"])),
                    .survey = collector.survey(survey)};
    facts.walk = collector.walk(facts.survey, name.stem().string());
    Walk& walk = collector.source().table.walks[*facts.walk];
    walk.marks = std::move(trace.marks);
    walk.steps = countSteps(trace.accelerations, trace.rotations);

    TraceSummary summary{facts.floor};
    Timestamp lastScan = std::numeric_limits<Timestamp>::min();
    for (auto& [time, listed] : trace.scans) {
        const Timestamp earliest = std::max(time - oldestReading, std::exchange(lastScan, time));
        const auto isStale = [&](const TraceReading& heard) { return heard.seen < earliest; };
        if (!std::ranges::all_of(listed, isStale)) {
            summary.staleReadings += std::erase_if(listed, isStale);
        }
        std::vector<Reading> readings(listed.size());
        std::ranges::transform(listed, readings.begin(), &TraceReading::reading);
        facts.time = time;
        facts.at = walk.at(time);
        collector.add(facts, std::move(readings));
    }
    return summary;
}

} // namespace waypost
