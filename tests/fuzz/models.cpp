// The model loader, and all that runs on a model. Damage by chance is caught by a checksum, so the input is
// a list of edits to the parts of a sound model, which is then given its checksums anew. A file's name
// chooses the model: a method, or "1/" and a method for one of the first format. Further files
// named "paged" and "update" ask for those too.

#include "core/base/hash.h"
#include "core/engine/locator.h"
#include "core/methods/area_cache.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "core/routing/route_json.h"
#include "core/routing/router.h"
#include "core/routing/zone_search.h"
#include "tests/fuzz/harness.h"
#include "tests/support/toy_site.h"

#include <QTemporaryDir>

#include <cmath>
#include <fstream>

namespace waypost::fuzz {
namespace {

const testing::ToySite tinySite{.side = 3, .layers = 2, .transmitters = 6, .corner = {}};

Venue venueAround(const Model& model)
{
    Venue venue = model.venue();
    for (Ground& ground : venue.grounds) {
        ground = Ground({-1, -1}, 0.5, 16, 16);
        for (int cell = 0; cell < 16 * 16; ++cell) {
            ground.setOpen({cell % 16, cell / 16}, cell % 16 != 9 || cell / 16 > 10); // a wall with a gap
        }
    }
    venue.zones = {{.name = "Hall", .safe = true, .outline = {{0, 0}, {4, 0}, {4, 4}}},
                   {.floor = 1, .name = "Desk", .outline = {{5, 5}}}};
    venue.links = {{"Lift", LinkKind::Lift, {venue.positionOf({1, 5}, 0), venue.positionOf({1, 5}, 1)}}};
    return venue;
}

Model smallModel(const Method& method)
{
    TrainingOptions options;
    for (const Parameter& parameter : method.parameters) {
        if (parameter.name == "nodes" || parameter.name == "trees") {
            options.settings.set(parameter.name, "6");
        }
    }
    return train(method, tinySite.survey(1), options).model;
}

/// By the first name that is not before this one, so that any name gives a model.
const std::string& soundModel(const std::string& name)
{
    static std::map<std::string, std::string> models = [] {
        std::map<std::string, std::string> all;
        for (const Method& method : allMethods()) {
            all[method.name];
        }
        for (const auto& entry : std::filesystem::directory_iterator(RELEASED_FOLDER "/1")) {
            if (entry.path().extension() == ".wpm") {
                all["1/" + entry.path().stem().string()] = readFile(entry.path());
            }
        }
        return all;
    }();
    auto& [method, bytes] = *models.lower_bound(std::min(name, models.rbegin()->first));
    if (bytes.empty()) {
        const Model model = smallModel(methodNamed(method));
        bytes = model.withVenue(venueAround(model)).toBytes();
    }
    return bytes;
}

/// Each edit is a byte for the part, two for the place in it, one for the kind and size, and then its bytes.
void applyEdits(std::string_view edits, std::vector<std::string>& parts)
{
    while (edits.size() >= 4) {
        const auto [number, place, how] = packing::take<std::tuple<uint8_t, uint16_t, uint8_t>>(edits);
        std::string& part = parts[number % parts.size()];
        // Counts and sizes lie near either end of a large part.
        const size_t step = place / 2 % (part.size() + 1);
        const size_t at = place % 2 == 0 ? step : part.size() - step;
        const size_t size = how % 8 + 1;
        const bool inserts = how >= 0xf0;
        const bool erases = how >= 0xe0 && !inserts;
        const std::string_view bytes = edits.substr(0, erases ? 0 : size);
        part.replace(at, inserts ? 0 : erases ? size : bytes.size(), bytes);
        edits.remove_prefix(bytes.size());
    }
}

/// By the layout in docs/files.md.
std::string edited(std::string_view model, std::string_view edits)
{
    const std::string start(model.substr(0, 12));
    model.remove_prefix(start.size() + 2 * sizeof(uint64_t));
    auto entries = packing::take<std::vector<std::tuple<std::string, uint64_t, uint64_t>>>(model);
    std::vector<std::string> parts;
    for (const auto& [name, size, checksum] : entries) {
        parts.emplace_back(model.substr(0, size));
        model.remove_prefix(size);
    }
    applyEdits(edits, parts);
    std::string body;
    for (size_t i = 0; i < parts.size(); ++i) {
        entries[i] = {std::get<0>(entries[i]), parts[i].size(), stableHash(parts[i])};
        body += parts[i];
    }
    const std::string directory = pack(entries);
    return start + pack(uint64_t{directory.size()}, stableHash(directory)) + directory + body;
}

Model pagedModel(const std::string& bytes)
{
    static const QTemporaryDir scratch;
    const Path path = scratch.filePath("edited.wpm").toStdString();
    std::ofstream(path, std::ios::binary) << bytes;
    return Model::open(path, std::make_shared<AreaCache>(20'000));
}

/// All of the model's transmitters, then each half of them.
std::vector<LiveScan> scansFor(const Model& model)
{
    std::vector<LiveScan> scans(3, {.unit = model.description().frame.unit});
    for (size_t i = 0; const std::string& id : model.transmitters().all()) {
        const Heard heard{id, scans[0].unit == SignalUnit::Dbm ? -50.F - i % 20 : 1.F + i};
        scans[0].heard.push_back(heard);
        scans[1 + i++ % 2].heard.push_back(heard);
    }
    return scans;
}

void expectPlausible(const Fix& fix, const Model& model)
{
    if (fix.hasPosition()) {
        expect(isWithinReach(fix.position.xy()) && std::isfinite(fix.position.z), "a fix is somewhere");
        expect(fix.position.floor < model.venue().floors.size(), "a fix is on a floor");
        expect(std::isfinite(fix.radius.value_or(0)) && fix.radius.value_or(0) >= 0, "a radius is a length");
    }
}

void locateAndTrack(const Model& model)
{
    Locator locator(model, true);
    ScanTable table{.unit = model.description().frame.unit, .transmitters = model.transmitters()};
    for (Timestamp time = 0; LiveScan & scan : scansFor(model)) {
        table.append({}, model.fingerprintOf(scan));
        scan.time = time += 1000;
        expectPlausible(locator.push(scan).fix, model);
        expectPlausible(locator.push(Step{.time = time + 500}).fix, model);
    }
    for (const Fix& fix : model.locate(table)) {
        expectPlausible(fix, model);
    }
}

void routeToEachZone(const Venue& venue)
{
    const Router router(venue);
    for (const size_t zone : searchZones(venue, "")) {
        routeJson(venue, router.routeToZone(venue.positionOf({6, 0}, 0), zone));
    }
}

} // namespace

void models(std::string_view input)
{
    const std::vector<NamedFile> files = filesIn(input);
    if (files.empty()) {
        return;
    }
    const std::string bytes = edited(soundModel(files.front().name), files.front().bytes);
    std::optional<Model> model;
    const auto asks = [&](const Path& name) { return std::ranges::count(files, name, &NamedFile::name) > 0; };
    if (!accepts([&] { model = asks("paged") ? pagedModel(bytes) : Model::fromBytes(bytes); })) {
        expect(!files.front().bytes.empty(), "a sound model loads");
        return;
    }
    accepts([&] { locateAndTrack(*model); });
    accepts([&] { routeToEachZone(model->venue()); });
    accepts([&] { model->placedTransmitters(); });
    accepts([&] { model->toBytes(); });
    if (asks("update")) {
        accepts([&] { locateAndTrack(model->updated(testing::partlyLabelled(tinySite.survey(2), 2))); });
    }
}

} // namespace waypost::fuzz
