#pragma once

#include "core/site/floor.h"
#include "core/site/geometry.h"

namespace waypost {

/// Whether a spreadsheet would run the text, once any apostrophes before it were gone. "-1" is a number.
bool looksLikeFormula(std::string_view text);

/// A user's text as a CSV cell: quoted if need be, and behind an apostrophe if a spreadsheet would take it
/// for a formula. Our readers take both off again.
std::string csvText(std::string_view text);

/// Four cells: x, y and z to a tenth of a millimetre, and the name of the floor.
std::string csvPosition(const Position& at, std::span<const Floor> floors);

} // namespace waypost
