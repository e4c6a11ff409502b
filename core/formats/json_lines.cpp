#include "core/formats/json_lines.h"

#include "core/base/text.h"
#include "core/formats/find3.h"

namespace waypost {
namespace {

bool awaitsValue(std::string_view json)
{
    return std::string_view("[,:").find(trimmed(json).back()) != std::string_view::npos;
}

/// The length of the object at the start of `text`. One that is cut short ends where a line starts another.
size_t objectLength(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    for (size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\n' &&
            (inString || (text.substr(at + 1).starts_with('{') && !awaitsValue(text.substr(0, at))))) {
            return at;
        }
        at += inString && c == '\\' ? 1 : 0;
        inString = inString != (c == '"');
        depth += inString ? 0 : static_cast<int>(c == '{') - static_cast<int>(c == '}');
        if (depth == 0) {
            return at + 1;
        }
    }
    return text.size();
}

} // namespace

bool isFind3Dump(std::string_view text)
{
    const std::string start = lowerCase(trimmed(text.substr(0, 65'536)));
    return start.find_first_of("{[") == 0 && (start.find("\"wifi-fingerprint\"") != std::string::npos ||
                                              start.find("\"s\"") != std::string::npos);
}

void readFind3Dump(const Path& name, std::string_view text, const Survey& survey, Collector& collector)
{
    for (size_t line = 1; !text.empty();) {
        const size_t between = std::min(text.size(), text.find_first_not_of("[], \t\r\n"));
        const std::string_view piece = text.substr(0, between > 0      ? between
                                                      : text[0] == '{' ? objectLength(text)
                                                                       : text.find('\n'));
        text.remove_prefix(piece.size());
        std::optional<Find3Scan> scan;
        try {
            scan = between > 0 ? std::nullopt : std::optional(parseFind3(piece));
        } catch (const Error& error) {
            collector.refuse("a record is damaged", name.string(), line, error.what());
        }
        if (scan) {
            requireSameUnit(collector.options().unit.value_or(scan->unit), scan->unit);
            collector.setUnit(scan->unit, name.string());
            std::vector<Reading> readings;
            for (const Heard& heard : scan->heard) {
                readings.push_back({collector.transmitter(heard.transmitter), heard.level});
            }
            ++collector.source().rowsTaken;
            collector.add({.device = scan->device, .time = scan->time, .survey = collector.survey(survey)},
                          std::move(readings));
        }
        line += std::ranges::count(piece, '\n');
    }
}

} // namespace waypost
