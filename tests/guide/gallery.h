#pragma once

#include "core/base/random.h"
#include "core/site/project_scans.h"

namespace waypost::testing {

/// Two floors of 40 by 20 m. On the lower one, a wall at x = 20 has a door from y = 14 to 17, and a vault is
/// walled in. Stairs stand in the west, and a lift in the east.
struct Gallery {
    static constexpr double storey = 4;

    Gallery()
    {
        lower = project.floors.put({.name = "Lower"});
        upper = project.floors.put({.name = "Upper", .z = storey});
        for (const Uid floor : {lower, upper}) {
            project.strokes.put(
                {.floor = floor, .blocks = false, .filled = true, .points = box(0, 0, 40, 20)});
            wall(floor, {{0, 0}, {40, 0}, {40, 20}, {0, 20}, {0, 0}});
        }
        wall(lower, {{20, 0}, {20, 14}});
        wall(lower, {{20, 17}, {20, 20}});
        wall(lower, {{32, 0}, {32, 8}, {40, 8}});
        cafe = project.zones.put({.floor = lower,
                                  .name = "=1+1",
                                  .category = "cafe",
                                  .message = "<b>Two</b> for one",
                                  .outline = box(22, 10, 32, 20)});
        project.zones.put({.floor = lower, .name = "Nursery", .safe = true, .outline = box(0, 0, 12, 12)});
        project.zones.put({.floor = lower, .name = "Vault", .outline = box(33, 1, 39, 7)});
        project.zones.put({.floor = upper, .name = "A1", .category = "bay", .outline = box(10, 0, 13, 5)});
        project.zones.put({.floor = upper, .name = "A2", .category = "bay", .outline = box(13, 0, 16, 5)});
        project.links.put({.name = "West stairs", .landings = {{lower, {3, 17}}, {upper, {3, 17}}}});
        project.links.put({.name = "East lift",
                           .kind = LinkKind::Lift,
                           .landings = {{lower, {37, 17}}, {upper, {37, 17}}}});

        ScanTable table{.floors = project.floorsByHeight(), .surveys = {{.name = "Grid"}}};
        for (uint32_t point = 0; point < 400; ++point) {
            const uint32_t floor = point / 200;
            const uint32_t row = point % 200 / 20;
            const Position at{1.0 + 2 * (point % 20), 1.0 + 2 * row, floor * storey, floor};
            std::vector<Reading> readings;
            for (const Heard& heard : scanAt(at, 0).heard) {
                readings.push_back({table.transmitters.intern(heard.transmitter), heard.level});
            }
            table.append({.position = at}, readings);
        }
        addScans(project, table);
    }

    static std::vector<Metres> box(double left, double bottom, double right, double top)
    {
        return {{left, bottom}, {right, bottom}, {right, top}, {left, top}};
    }

    /// Fifteen beacons a floor, 10 m apart.
    LiveScan scanAt(const Position& at, Timestamp time, const std::string& device = "phone")
    {
        LiveScan scan{.started = time, .time = time, .device = device};
        for (uint32_t beacon = 0; beacon < 30; ++beacon) {
            const uint32_t floor = beacon / 15;
            const uint32_t row = beacon % 15 / 5;
            const double range = 1 + (Metres{10.0 * (beacon % 5), 10.0 * row} - at.xy()).length();
            const double level = -35 - 30 * std::log10(range) - (floor == at.floor ? 0 : 20) + noise.normal();
            if (level > -90) {
                scan.heard.push_back({fmt::format("beacon{}", beacon), static_cast<float>(level)});
            }
        }
        return scan;
    }

    /// On the lower floor, in a test survey, with a scan each second.
    Uid addWalk(const std::string& name, const std::vector<Mark>& marks)
    {
        const Uid survey = project.surveys.put({.name = name, .test = true});
        const Uid walk = project.walks.put({.name = name, .floor = lower, .marks = marks});
        for (Timestamp time = marks.front().time; time <= marks.back().time; time += 1000) {
            const Metres at = *project.walks.at(walk).at(time);
            addScan(project, scanAt({at.x, at.y}, time), {.survey = survey, .walk = walk});
        }
        return walk;
    }

    void wall(Uid floor, std::vector<Metres> points)
    {
        project.strokes.put({.floor = floor, .width = 0.4, .points = std::move(points)});
    }

    Project project;
    Uid lower = Uid::None;
    Uid upper = Uid::None;
    Uid cafe = Uid::None;
    Random noise{7};
};

} // namespace waypost::testing
