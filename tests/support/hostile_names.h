#pragma once

#include "core/site/project_scans.h"
#include "tests/support/toy_site.h"

namespace waypost::testing {

/// What HTML, a spreadsheet and SQL would each take for an instruction.
inline const std::array<std::string, 3> hostileNames{"<b>x</b>", "=1+1", "'; --"};

/// Three floors, surveys, devices, walks, networks and so on, with each of those names for one of each.
inline Project hostileProject()
{
    constexpr Timestamp day = 86'400'000;
    ScanTable table = ToySite{.side = 4, .layers = 3, .scansEach = 3, .corner = {}}.survey(1);
    std::vector<std::string> ids = table.transmitters.all();
    std::ranges::copy(hostileNames, ids.begin());
    table.transmitters = Names(ids);
    table.surveys.clear();
    for (size_t i = 0; const std::string& name : hostileNames) {
        table.floors[i++].name = name;
        table.surveys.push_back({.name = name});
        table.walks.push_back({.name = name});
    }
    for (size_t row = 0; row < table.size(); ++row) {
        Scan& scan = table.scans[row];
        scan.walk = scan.survey = row % 3;
        scan.time = static_cast<Timestamp>((20'000 + 40 * scan.survey) * day + 1000 * row);
        scan.device = table.devices.intern(hostileNames[row % 3]);
        scan.building = table.buildings.intern(hostileNames[row % 3]);
    }
    Project project;
    addScans(project, table);
    const std::vector<Floor> floors = project.floorsByHeight();
    for (double x = 0; const std::string& name : hostileNames) {
        project.transmitterNotes.put({uidOfName(name), name, name});
        project.links.put({.name = name, .landings = {{floors[0].id, {x, 8}}, {floors[1].id, {x, 8}}}});
        const Uid zone = project.zones.put({.floor = floors[0].id,
                                            .name = name,
                                            .category = name,
                                            .message = name,
                                            .outline = {{x, 0}, {x + 3, 0}, {x + 3, 9}, {x, 9}}});
        project.visits.put({.zone = zone, .device = name, .entered = 20'000 * day, .left = 20'001 * day});
        x += 3;
    }
    return project;
}

} // namespace waypost::testing
