#pragma once

#include <string>
#include <string_view>

namespace waypost {

/// A user's text as a CSV cell: quoted if need be, and behind an apostrophe if a spreadsheet would take it
/// for a formula. Our readers take both off again.
std::string csvText(std::string_view text);

} // namespace waypost
