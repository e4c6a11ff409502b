#pragma once

#include "core/site/project.h"

// A project's scans by survey, device or day: to list them, switch them off, or delete them.

namespace waypost {

enum class GroupBy { Survey, Device, Day };

struct ScanGroup {
    std::string name; ///< empty for an unknown device or day; a day is local, as 2024-05-17
    size_t scans = 0;
    size_t inUse = 0;
};

/// In order of name.
std::vector<ScanGroup> scanGroups(const Project& project, GroupBy by);

/// Each throws if there is no such group.
void switchGroup(Project& project, GroupBy by, const std::string& name, bool on);
void eraseGroup(Project& project, GroupBy by, const std::string& name);
void markAsTest(Project& project, const std::string& survey, bool test);

} // namespace waypost
