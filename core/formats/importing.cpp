#include "core/formats/importing.h"

#include "core/base/hash.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/storeys.h"
#include "core/layout/plan_layout.h"
#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"

namespace waypost {
namespace {

template <class Number>
uint64_t hashOfNumber(Number value, uint64_t seed)
{
    return stableHash({reinterpret_cast<const char*>(&value), sizeof value}, seed);
}

/// One a scan, of what it heard and when, and of where if asked. It does not depend on any numbering.
std::vector<uint64_t> scanHashes(const ScanTable& table, bool withPlace)
{
    std::vector<uint64_t> ids;
    std::ranges::transform(table.transmitters.all(), std::back_inserter(ids),
                           [](const std::string& id) { return stableHash(id); });
    std::vector<uint64_t> hashes;
    for (size_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        uint64_t hash = stableHash(table.devices[scan.device], scan.time.value_or(0));
        for (const auto [transmitter, level] : table.fingerprints[row]) {
            hash += hashOfNumber(level, ids[transmitter]);
        }
        if (const auto& at = scan.position; at && withPlace) {
            hash = stableHash(table.floors[at->floor].name, hashOfNumber(at->x, hashOfNumber(at->y, hash)));
        }
        hashes.push_back(hash);
    }
    return hashes;
}

/// Which of `incoming` are in `held` already. With few transmitters two scans may be alike by chance, so a
/// match counts only where most of its survey matches, on one side or the other.
std::vector<bool> findRepeats(const ScanTable& held, const ScanTable& incoming, bool withPlace)
{
    struct Count {
        size_t scans = 0;
        size_t matched = 0;
        bool mostly() const { return 2 * matched > scans; }
    };
    std::vector<Count> ofHeld(held.surveys.size());
    std::vector<Count> ofIncoming(incoming.surveys.size());
    std::unordered_multimap<uint64_t, uint32_t> unmatched;
    for (size_t row = 0; const uint64_t hash : scanHashes(held, withPlace)) {
        const uint32_t survey = held.scans[row++].survey;
        unmatched.emplace(hash, survey);
        ++ofHeld[survey].scans;
    }
    std::vector<std::optional<uint32_t>> matches;
    for (const uint64_t hash : scanHashes(incoming, withPlace)) {
        Count& count = ofIncoming[incoming.scans[matches.size()].survey];
        ++count.scans;
        matches.emplace_back();
        if (const auto twin = unmatched.find(hash); twin != unmatched.end()) {
            matches.back() = twin->second;
            ++count.matched;
            ++ofHeld[twin->second].matched;
            unmatched.erase(twin);
        }
    }
    std::vector<bool> repeats;
    for (const auto& match : matches) {
        repeats.push_back(
            match && (ofHeld[*match].mostly() || ofIncoming[incoming.scans[repeats.size()].survey].mostly()));
    }
    return repeats;
}

/// Keeps the records that `numberIn(scan)` points to, and renumbers the scans.
void dropUnused(std::vector<Scan>& scans, auto& records, auto numberIn)
{
    std::map<uint32_t, uint32_t> numbers;
    std::decay_t<decltype(records)> kept;
    for (Scan& scan : scans) {
        if (uint32_t* number = numberIn(scan)) {
            const auto [entry, isNew] = numbers.try_emplace(*number, kept.size());
            if (isNew) {
                kept.push_back(records[*number]);
            }
            *number = entry->second;
        }
    }
    records = std::move(kept);
}

void leaveOutRepeats(const Project& project, ScanTable& table, ImportReport& report)
{
    const ScanTable held = scanTable(project, ScanView::Raw);
    const std::vector<bool> repeats = findRepeats(held, table, true);
    std::vector<uint32_t> rows;
    for (uint32_t row = 0; row < table.size(); ++row) {
        if (!repeats[row]) {
            rows.push_back(row);
        }
    }
    report.repeats = table.size() - rows.size();
    if (report.repeats > 0) {
        report.notes.push_back(
            fmt::format("Left out {} that the project has already", counted(report.repeats, "scan")));
        table = table.select(rows);
        dropUnused(table.scans, table.surveys, [](Scan& scan) { return &scan.survey; });
        dropUnused(table.scans, table.walks, [](Scan& scan) { return scan.walk ? &*scan.walk : nullptr; });
    }
    const std::vector<bool> moved = findRepeats(held, table, false);
    if (const size_t count = std::count(moved.begin(), moved.end(), true); 2 * count > table.size()) {
        report.notes.push_back(fmt::format("The project already has {} like these, at other positions. If "
                                           "that is an earlier import, delete one of the two surveys",
                                           counted(count, "scan")));
    }
}

void placeOnFloors(Project& project, ScanTable& table, const Source& source, const ImportOptions& options)
{
    if (!options.floor.empty() && table.floors.size() > 1) {
        fail("The source has {} floors, so it cannot all go on floor {} (--floor)", table.floors.size(),
             options.floor);
    }
    if (table.floors.size() == 1 &&
        (!options.floor.empty() || (!source.namesFloors && !project.floors.empty()))) {
        table.floors[0].name = project.floors.at(floorToImportTo(project, options.floor)).name;
    }
    if (!source.givesHeights) {
        adoptHeights(table, project.floorsByHeight());
    }
}

void noteSharedHeights(const Project& project, const ScanTable& table, ImportReport& report)
{
    for (const Floor& floor : table.floors) {
        const auto other = std::ranges::find(project.floors, floor.z, &Floor::z);
        if (other != project.floors.end() && !project.floorNamed(floor.name)) {
            report.notes.push_back(
                fmt::format("The new floor {} is at the height of floor {}: check both in Plan", floor.name,
                            other->name));
        }
    }
}

void nameImportedSurveys(ScanTable& table, const ImportOptions& options)
{
    for (Survey& survey : table.surveys) {
        survey.test = survey.test || options.test;
        if (!options.survey.empty()) {
            survey.name = table.surveys.size() == 1 ? options.survey : options.survey + ": " + survey.name;
        }
    }
}

} // namespace

Delivery::Delivery(Source read) : source(std::move(read))
{
    for (const auto& [file, floor] : source.plans) {
        try {
            const Plan plan = readPlan(file);
            plans[floor].first = plan; // it stays, even if its layout fails
            plans[floor].second = layoutBroughtBy(file, plan);
        } catch (const Error& error) {
            source.warnings.push_back(fmt::format("{}. The scans come without it", error.what()));
        }
    }
}

std::optional<std::string> takePlan(Project& project, Uid floor, const Delivery& delivery,
                                    const std::string& name)
{
    const auto offered = delivery.plans.find(name);
    if (offered == delivery.plans.end() || project.plans.contains(floor)) {
        return std::nullopt;
    }
    setPlan(project, floor, offered->second.first);
    const LayoutCount added = addLayout(project, offered->second.second.on(floor));
    return fmt::format("Took {} as the plan of floor {}{}", offered->second.first.fileName,
                       project.floors.at(floor).name, added.any() ? ", with " + added.words() : "");
}

ImportReport importScans(Project& project, const Delivery& delivery, const ImportOptions& options)
{
    ImportReport report;
    ScanTable table = delivery.source.table;
    placeOnFloors(project, table, delivery.source, options);
    noteSharedHeights(project, table, report);
    nameImportedSurveys(table, options);
    if (!project.scans.empty()) {
        requireSameUnit(project.unit, table.unit);
        leaveOutRepeats(project, table, report);
    }
    report.scans = table.size();
    report.crowdScans = table.rowsWhere([](const Scan& scan) { return !scan.position; }).size();
    addScans(project, table);

    for (uint32_t i = 0; i < table.floors.size(); ++i) {
        const Uid floor = project.floorNamed(table.floors[i].name)->id;
        const auto isHere = [i](const Scan& scan) { return scan.position && scan.position->floor == i; };
        if (const Plan* plan = project.plans.find(floor);
            plan && !plan->scaled && std::ranges::any_of(table.scans, isHere)) {
            // These positions are true metres. Giving the plan its scale must not move them.
            project.plans.modify(floor, [](Plan& unscaled) { unscaled.carriesSurvey = false; });
        } else if (const auto note =
                       takePlan(project, floor, delivery, delivery.source.table.floors[i].name)) {
            report.notes.push_back(*note);
        }
    }
    return report;
}

Uid floorToImportTo(Project& project, const std::string& name)
{
    if (name.empty() && project.floors.size() > 1) {
        std::vector<std::string> names;
        std::ranges::transform(project.floorsByHeight(), std::back_inserter(names), &Floor::name);
        fail("The project has the floors {}: say which this is for (--floor)", joined(names));
    }
    const Floor* known = name.empty() && !project.floors.empty() ? &*project.floors.begin()
                                                                 : project.floorNamed(trimmed(name));
    return known ? known->id : addFloor(project, name);
}

} // namespace waypost
