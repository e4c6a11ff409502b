#pragma once

#include "core/formats/collector.h"

namespace waypost {

/// Whether the text is JSON that holds FIND3 scans.
bool isFind3Dump(std::string_view text);

/// FIND3 bodies one after another or in an array. They name rooms, not positions, so they are crowd scans.
void readFind3Dump(const Path& name, std::string_view text, const Survey& survey, Collector& collector);

} // namespace waypost
