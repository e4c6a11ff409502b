#include "core/site/scan_groups.h"

#include "core/site/survey_edits.h"

#include <fmt/chrono.h>

#include <map>

namespace waypost {
namespace {

/// Names each scan's group.
class GroupNamer {
public:
    GroupNamer(const Project& project, GroupBy by) : m_surveys(project.surveys), m_by(by) {}

    const std::string& operator()(const StoredScan& scan)
    {
        if (m_by != GroupBy::Day) {
            return m_by == GroupBy::Survey ? m_surveys.at(scan.survey).name : scan.device;
        }
        // Every time zone's midnight falls on a quarter of an hour, so one look-up serves all of it.
        const auto quarter = scan.time ? std::optional(*scan.time / 900'000) : std::nullopt;
        const auto [day, isNew] = m_days.try_emplace(quarter);
        if (isNew && quarter) {
            day->second = fmt::format("{:%F}", fmt::localtime(*quarter * 900));
        }
        return day->second;
    }

private:
    Records<Survey> m_surveys;
    GroupBy m_by;
    std::map<std::optional<int64_t>, std::string> m_days;
};

ScanFilter filterForGroup(const Project& project, GroupBy by, const std::string& name)
{
    ScanFilter filter = [namer = GroupNamer(project, by), name](const StoredScan& scan) mutable {
        return namer(scan) == name;
    };
    if (std::ranges::none_of(project.scans, filter)) {
        fail("There is no {} \"{}\"",
             by == GroupBy::Survey   ? "survey"
             : by == GroupBy::Device ? "device"
                                     : "day",
             name);
    }
    return filter;
}

void modifySurveyNamed(Project& project, const std::string& name, const std::function<void(Survey&)>& change)
{
    if (std::ranges::count(project.surveys, name, &Survey::name) == 0) {
        fail("There is no survey \"{}\"", name);
    }
    project.surveys.modifyIf([&](const Survey& survey) { return survey.name == name; }, change);
}

} // namespace

std::vector<ScanGroup> scanGroups(const Project& project, GroupBy by)
{
    GroupNamer nameOf(project, by);
    std::map<std::string, ScanGroup> byName;
    for (const StoredScan& scan : project.scans) {
        ScanGroup& group = byName[nameOf(scan)];
        ++group.scans;
        group.inUse += isInUse(project, scan) ? 1 : 0;
    }
    std::vector<ScanGroup> groups;
    groups.reserve(byName.size());
    for (const auto& [name, group] : byName) {
        groups.push_back({name, group.scans, group.inUse});
    }
    return groups;
}

void switchGroup(Project& project, GroupBy by, const std::string& name, bool on)
{
    if (by == GroupBy::Survey) {
        modifySurveyNamed(project, name, [on](Survey& survey) { survey.enabled = on; });
    } else {
        project.scans.modifyIf(filterForGroup(project, by, name),
                               [on](StoredScan& scan) { scan.enabled = on; });
    }
}

void eraseGroup(Project& project, GroupBy by, const std::string& name)
{
    eraseScans(project, filterForGroup(project, by, name));
}

void markAsTest(Project& project, const std::string& survey, bool test)
{
    modifySurveyNamed(project, survey, [test](Survey& marked) { marked.test = test; });
}

} // namespace waypost
