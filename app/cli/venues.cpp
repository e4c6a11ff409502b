#include "app/cli/venues.h"

#include "app/cli/offscreen.h"
#include "core/base/text.h"
#include "core/routing/zone_search.h"

namespace waypost::cli {

Venue drawnVenue(const Project& project, const Task& task)
{
    const auto application = project.plans.empty() || qApp ? nullptr : offscreenApplication();
    return venueOf(project, task.silent());
}

std::optional<Position> spotIn(const Venue& venue, std::string_view text)
{
    const size_t comma = text.find(',');
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const size_t end = std::min(text.find_first_of(",@", comma + 1), text.size());
    const auto x = parseNumber(trimmed(text.substr(0, comma)));
    const auto y = parseNumber(trimmed(text.substr(comma + 1, end - comma - 1)));
    if (!x || !y) {
        return std::nullopt;
    }
    return spotOn(venue, {*x, *y}, text.substr(std::min(end + 1, text.size())));
}

} // namespace waypost::cli
