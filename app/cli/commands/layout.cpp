#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "app/cli/venues.h"
#include "core/base/text.h"
#include "core/formats/result_file.h"
#include "core/layout/layout_file.h"
#include "core/layout/plan_layout.h"
#include "core/layout/walkable_picture.h"
#include "core/routing/regions.h"
#include "core/routing/zone_search.h"
#include "core/site/layout_edits.h"
#include "core/site/polygon.h"

namespace waypost::cli {
namespace {

/// The one that --floor names, or the only one.
Uid layoutFloor(const Project& project, const Arguments& arguments)
{
    const Venue floors{.floors = project.floorsByHeight()};
    return floors.floors[spotOn(floors, {}, arguments.text("--floor")).floor].id;
}

/// Each --at. One that names no floor is on --floor.
std::vector<Landing> givenSpots(const Project& project, const Arguments& arguments)
{
    const Venue floors{.floors = project.floorsByHeight()};
    std::vector<Landing> spots;
    for (const std::string& text : arguments.all("--at")) {
        const auto spot = spotIn(floors, text, arguments.text("--floor"));
        if (!spot) {
            fail("--at is \"{}\", but must be X,Y or X,Y@FLOOR in metres", text);
        }
        spots.push_back({floors.floors[spot->floor].id, spot->xy()});
    }
    if (spots.empty()) {
        fail("Say where (--at)");
    }
    return spots;
}

std::pair<Uid, std::vector<Metres>> givenShape(const Project& project, const Arguments& arguments)
{
    const std::vector<Landing> spots = givenSpots(project, arguments);
    std::vector<Metres> points;
    for (const Landing& spot : spots) {
        if (spot.floor != spots.front().floor) {
            fail("A zone or a wall lies on one floor, but --at names several");
        }
        points.push_back(spot.at);
    }
    return {spots.front().floor, points};
}

/// The record that the list numbers as "z12", say. None if the text is not such a number.
Uid listedRecord(const auto& records, char letter, std::string_view text)
{
    for (size_t number = 0; const auto& record : records) {
        if (fmt::format("{}{}", letter, ++number) == text) {
            return record.id;
        }
    }
    return Uid::None;
}

/// By its whole name or else its number: a near miss must not change or remove another zone.
Uid listedZone(const Project& project, const std::string& text, const Arguments& arguments)
{
    const Uid floor = arguments.has("--floor") ? layoutFloor(project, arguments) : Uid::None;
    std::vector<Uid> named;
    for (const Zone& zone : project.zones) {
        if (zone.name == text && (floor == Uid::None || zone.floor == floor)) {
            named.push_back(zone.id);
        }
    }
    if (named.size() > 1) {
        fail("{} zones are called \"{}\": give the number that the list shows, such as z1", named.size(),
             text);
    }
    return named.empty() ? listedRecord(project.zones, 'z', text) : named.front();
}

void removeListed(Project& project, const Arguments& arguments)
{
    const Project listed = project; // the numbers stay as they were shown
    for (const std::string& text : arguments.all("--remove")) {
        if (const Uid zone = listedZone(listed, text, arguments); zone != Uid::None) {
            eraseZone(project, zone);
        } else if (const Uid link = listedRecord(listed.links, 'l', text); link != Uid::None) {
            project.links.erase(link);
        } else if (const Uid stroke = listedRecord(listed.strokes, 'w', text); stroke != Uid::None) {
            project.strokes.erase(stroke);
        } else {
            fail("There is nothing called or numbered \"{}\" to remove", text);
        }
    }
}

void putZone(Project& project, const Arguments& arguments)
{
    Zone zone{.name = arguments.text("--zone")};
    if (arguments.has("--at")) {
        std::tie(zone.floor, zone.outline) = givenShape(project, arguments);
        zone.outline = zoneOutline(zone.outline);
    } else if (const Uid known = listedZone(project, zone.name, arguments); known != Uid::None) {
        zone = project.zones.at(known);
    } else {
        fail("There is no zone \"{}\" to change. To add it, say where (--at)", zone.name);
    }
    zone.name = arguments.text("--name", zone.name);
    zone.category = arguments.text("--category", zone.category);
    zone.message = arguments.text("--message", zone.message);
    zone.safe = arguments.has("--safe") || (zone.safe && !arguments.has("--not-safe"));
    project.zones.put(std::move(zone));
}

void putStroke(Project& project, const Arguments& arguments)
{
    Stroke stroke{.blocks = arguments.has("--wall"), .filled = arguments.has("--filled")};
    std::tie(stroke.floor, stroke.points) = givenShape(project, arguments);
    if (stroke.filled) {
        stroke.points = zoneOutline(stroke.points);
    }
    const double usual = stroke.filled ? 0 : stroke.blocks ? usualWallWidth : usualOpeningWidth;
    stroke.width = arguments.number("--width").value_or(usual);
    project.strokes.put(checked(std::move(stroke)));
}

void putLink(Project& project, const Arguments& arguments)
{
    const Link link{.name = arguments.text("--name"),
                    .kind = linkKindNamed(arguments.text("--link")),
                    .landings = givenSpots(project, arguments)};
    const auto isAlone = [&](const Landing& landing) {
        return std::ranges::count(link.landings, landing.floor, &Landing::floor) == 1;
    };
    if (link.landings.size() < 2 || !std::ranges::all_of(link.landings, isAlone)) {
        fail("A link has one landing on each of two or more floors (--at X,Y@FLOOR)");
    }
    project.links.put(link);
}

void changeLayout(Project& project, const Arguments& arguments)
{
    removeListed(project, arguments);
    if (arguments.has("--clear")) {
        for (const Floor& floor : project.floorsByHeight()) {
            if (!arguments.has("--floor") || floor.id == layoutFloor(project, arguments)) {
                eraseLayout(project, floor.id);
            }
        }
    }
    if (arguments.has("--import")) {
        const std::string file = arguments.text("--import");
        const bool hasFloor = arguments.has("--floor") || project.floors.size() == 1;
        const Uid floor = hasFloor ? layoutFloor(project, arguments) : Uid::None;
        fmt::print(stderr, "Added {}\n", importLayout(project, file, readLayoutFile(file), floor).words());
    }
    if (arguments.has("--take-zones")) {
        fmt::print(stderr, "Added {}\n", takeZones(project, layoutFloor(project, arguments)).words());
    }
    if (arguments.has("--zone")) {
        putZone(project, arguments);
    } else if (arguments.has("--link")) {
        putLink(project, arguments);
    } else if (arguments.has("--wall") || arguments.has("--opening")) {
        putStroke(project, arguments);
    }
}

std::string shapeWords(const std::vector<Metres>& points)
{
    const Metres at = centroid(points);
    return fmt::format("{}({:.2f}, {:.2f})",
                       points.size() == 1 ? "at " : fmt::format("{} points about ", points.size()), at.x,
                       at.y);
}

void listFloor(const Project& project, const Floor& floor, const Ground& ground)
{
    fmt::print("Floor {}: {}\n", floor.name,
               ground.isKnown() ? fmt::format("{:.0f} m² walkable", Regions(ground).squareMetres())
                                : "no walls are known");
    for (size_t number = 0; const Zone& zone : project.zones) {
        if (++number; zone.floor == floor.id) {
            fmt::print("  z{:<5}{}{}{}, {}{}\n", number, zone.name,
                       zone.category.empty() ? "" : " (" + zone.category + ")", zone.safe ? ", safe" : "",
                       shapeWords(zone.outline), zone.message.empty() ? "" : ": " + zone.message);
        }
    }
    for (size_t number = 0; const Link& link : project.links) {
        const auto landing = std::ranges::find(link.landings, floor.id, &Landing::floor);
        if (++number; landing != link.landings.end()) {
            fmt::print("  l{:<5}{}{}, {}\n", number, linkKindName(link.kind),
                       link.name.empty() ? "" : " (" + link.name + ")", shapeWords({landing->at}));
        }
    }
    for (size_t number = 0; const Stroke& stroke : project.strokes) {
        if (++number; stroke.floor == floor.id) {
            fmt::print("  w{:<5}{}, {}, {}\n", number, stroke.blocks ? "wall" : "opening",
                       stroke.filled ? "filled" : fmt::format("{:g} m wide", stroke.width),
                       shapeWords(stroke.points));
        }
    }
}

void runLayout(const Arguments& arguments, const Task& task)
{
    const auto additions = arguments.countOf({"--zone", "--link", "--wall", "--opening"});
    if (additions > 1 ||
        (additions == 0 && arguments.countOf({"--at", "--name", "--category", "--message", "--safe",
                                              "--not-safe", "--width", "--filled"}) > 0)) {
        fail("Give one of --zone, --link, --wall and --opening");
    }
    const Path path = arguments.text("PROJECT");
    const bool changes =
        additions + arguments.countOf({"--remove", "--clear", "--import", "--take-zones"}) > 0;
    if (changes) {
        (arguments.has("--import") ? editOrStartProject : editProject)(
            path, [&](Project& project) { changeLayout(project, arguments); });
    }
    if (changes && arguments.countOf({"--export", "--picture"}) == 0) {
        return;
    }
    const Project project = ProjectFile(path, ProjectFile::Access::Read).load();
    if (arguments.has("--export")) {
        writeResult(arguments.text("--export"), layoutGeoJson(project));
    }
    if (arguments.has("--picture")) {
        const auto application = planApplication(project);
        writeResult(arguments.text("--picture"), walkablePng(project, layoutFloor(project, arguments), task));
    }
    if (arguments.countOf({"--export", "--picture"}) == 0) {
        const Uid only = arguments.has("--floor") ? layoutFloor(project, arguments) : Uid::None;
        const Venue venue = drawnVenue(project, task);
        for (size_t i = 0; i < venue.floors.size(); ++i) {
            if (only == Uid::None || venue.floors[i].id == only) {
                listFloor(project, venue.floors[i], venue.grounds[i]);
            }
        }
    }
}

} // namespace

Command layoutCommand()
{
    return {"layout",
            "List or change zones, walls, and links between floors",
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             {"--floor", "NAME", "The floor, if there are several"},
             {"--zone", "NAME", "Add a zone or, with no --at, change the one of this name or number"},
             {"--link", "stairs|lift|ramp", "Add a link between floors"},
             {"--wall", "", "Add a wall"},
             {"--opening", "", "Open a way through whatever is there"},
             {"--at", "X,Y[@FLOOR]", "A place, a corner or a landing, in metres", false, true},
             {"--name", "NAME", "A link's name, or a zone's new one"},
             {"--category", "TEXT", "The zone's category"},
             {"--message", "TEXT", "Shown on entering the zone"},
             {"--safe", "", "Leaving the zone raises an alert"},
             {"--not-safe", "", "It does not"},
             {"--width", "METRES", "Of the wall or opening"},
             {"--filled", "", "The wall or opening is an area, not a line"},
             {"--remove", "NAME|NUMBER", "Remove a zone by name, or anything by its number in the list",
              false, true},
             {"--clear", "", "Remove all walls, zones and links, or those of --floor"},
             {"--take-zones", "", "Make zones of the named shapes in the floor's GeoJSON plan"},
             reading({"--import", "GEOJSON", "Add from a file in the site's metres"}),
             writing({"--export", "GEOJSON", "Write such a file"}),
             writing({"--picture", "PNG", "Draw the floor's walkable space over its plan"})},
            runLayout};
}

} // namespace waypost::cli
