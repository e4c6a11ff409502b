#include "app/cli/venues.h"

#include "app/cli/offscreen.h"
#include "core/base/text.h"
#include "core/routing/zone_search.h"

namespace waypost::cli {

std::shared_ptr<QApplication> planApplication(const Project& project)
{
    return project.plans.empty() || qApp ? nullptr : offscreenApplication();
}

Venue drawnVenue(const Project& project, const Task& task)
{
    const auto application = planApplication(project);
    return venueOf(project, task.silent());
}

std::optional<Position> spotIn(const Venue& venue, std::string_view text, std::string_view floor)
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
    return spotOn(venue, {*x, *y}, end < text.size() ? text.substr(end + 1) : floor);
}

} // namespace waypost::cli
