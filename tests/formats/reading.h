#pragma once

#include "core/formats/plain_table.h"
#include "core/formats/source.h"
#include "tests/support/testing.h"

namespace waypost::testing {

inline Source sourceOf(const std::vector<NamedFile>& files, const ReadOptions& options = {})
{
    Source source;
    readFiles("source", files, options, source);
    return source;
}

inline Source sourceOfText(const std::string& text, const ReadOptions& options = {})
{
    return sourceOf({{"a.csv", text}}, options);
}

/// "1 2 0 F0 a=-50 b=-60 | crowd a=-70": each scan's position, floor and readings.
inline QString digestOf(const Source& source)
{
    const ScanTable& table = source.table;
    QStringList scans;
    for (size_t row = 0; row < table.size(); ++row) {
        const auto& at = table.scans[row].position;
        std::string text =
            at ? fmt::format("{} {} {} F{}", at->x, at->y, at->z, table.floors[at->floor].name) : "crowd";
        for (const auto [transmitter, level] : table.fingerprints[row]) {
            text += fmt::format(" {}={}", table.transmitters[transmitter], level);
        }
        scans.append(QString::fromStdString(text));
    }
    return scans.join(" | ");
}

inline QString digestOf(const std::string& text, const ReadOptions& options = {})
{
    return digestOf(sourceOfText(text, options));
}

} // namespace waypost::testing
