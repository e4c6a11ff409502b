#include "core/sdk/boundary.h"

#include "core/base/version.h"
#include "core/site/polygon.h"

namespace waypost::boundary {
namespace {

// An array, so that keeping "out of memory" needs none.
thread_local std::array<char, 2048> lastError{};

} // namespace

void keepError(const char* message) noexcept
{
    std::snprintf(lastError.data(), lastError.size(), "%s", message);
}

waypost_position positionFor(const Position& position, const Floor& floor)
{
    return {position.x, position.y, position.z, floor.name.c_str()};
}

waypost_zone zoneFor(const Venue::Zone& zone, const Floor& floor)
{
    const Metres centre = centroid(zone.outline);
    return {zone.name.c_str(), zone.category.c_str(), zone.message.c_str(),
            positionFor({centre.x, centre.y, floor.z}, floor)};
}

} // namespace waypost::boundary

const char* waypost_error()
{
    return waypost::boundary::lastError.data();
}

const char* waypost_version()
{
    return waypost::releaseNumber();
}
