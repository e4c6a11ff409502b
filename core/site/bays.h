#pragma once

#include "core/base/text.h"
#include "core/site/layout.h"

namespace waypost {

/// Whether a zone of this category is a parking bay, in any letter case.
inline bool isBay(std::string_view category)
{
    return lowerCase(category) == bayCategory;
}

} // namespace waypost
