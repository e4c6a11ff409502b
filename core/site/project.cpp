#include "core/site/project.h"

#include "core/site/scan_table.h"

namespace waypost {

std::vector<Floor> Project::floorsByHeight() const
{
    std::vector<Floor> sorted(floors.begin(), floors.end());
    std::ranges::stable_sort(sorted, {}, &Floor::z);
    return sorted;
}

const Floor* Project::floorNamed(std::string_view name) const
{
    const auto at = std::ranges::find(floors, name, &Floor::name);
    return at == floors.end() ? nullptr : &*at;
}

bool Project::isSimulated() const
{
    return std::ranges::any_of(surveys,
                               [](const Survey& survey) { return survey.enabled && survey.simulated; });
}

std::optional<std::string> Project::setting(std::string_view key) const
{
    const Setting* found = settings.find(uidOfName(key));
    return found ? std::optional(found->value) : std::nullopt;
}

void Project::setSetting(const std::string& key, std::string value)
{
    settings.put({uidOfName(key), key, std::move(value)});
}

void Project::applyChange(const Project& from, const Project& to)
{
    if (scans.size() <= from.scans.size()) {
        unit = to.unit;
    } else if (!to.scans.empty()) { // scans that came in between keep their unit
        requireSameUnit(unit, to.unit);
    }
    forEachKind([&](auto kind) {
        if (this->*kind == from.*kind) { // as for most undoing: nothing is copied
            this->*kind = to.*kind;
            return;
        }
        (from.*kind).compare(to.*kind, [&](const auto* before, const auto* after) {
            if (after) {
                (this->*kind).put(*after);
            } else {
                (this->*kind).erase(before->id);
            }
        });
    });
}

} // namespace waypost
