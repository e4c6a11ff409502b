#include "core/site/project_scans.h"

#include <map>
#include <numeric>
#include <utility>

namespace waypost {
namespace {

template <class Record>
std::unordered_map<Uid, uint32_t> indexById(const std::vector<Record>& records)
{
    std::unordered_map<Uid, uint32_t> indices;
    for (const Record& record : records) {
        indices.emplace(record.id, indices.size());
    }
    return indices;
}

Renumbering withoutLeftOut(const Project& project, ScanView view)
{
    std::vector<uint32_t> numbers(project.transmitters->size());
    std::iota(numbers.begin(), numbers.end(), 0);
    for (const TransmitterNote& note : project.transmitterNotes) {
        const auto number = project.transmitters->find(note.transmitter);
        if (number && note.leftOut && view == ScanView::InUse) {
            numbers[*number] = Renumbering::dropped;
        }
    }
    return Renumbering(std::move(numbers));
}

uint32_t internTransmitter(Project& project, std::shared_ptr<Names>& grown, std::string_view name)
{
    if (const auto known = project.transmitters->find(name)) {
        return *known;
    }
    if (!grown) {
        project.transmitters = grown = std::make_shared<Names>(*project.transmitters);
    }
    return grown->intern(name);
}

void takeOffsetOff(std::span<Reading> readings, const std::string& name, const Records<Device>& devices)
{
    if (const Device* device = devices.find(uidOfName(name))) {
        for (Reading& reading : readings) {
            reading.level -= static_cast<float>(device->offset);
        }
    }
}

} // namespace

ScanTable scanTable(const Project& project, ScanView view)
{
    ScanTable table;
    table.unit = project.unit;
    table.transmitters = *project.transmitters;
    table.floors = project.floorsByHeight();
    table.surveys.assign(project.surveys.begin(), project.surveys.end());
    table.walks.assign(project.walks.begin(), project.walks.end());
    table.scans.reserve(project.scans.size());
    const auto floorIndex = indexById(table.floors);
    const auto surveyIndex = indexById(table.surveys);
    const auto walkIndex = indexById(table.walks);
    Renumbering keep = withoutLeftOut(project, view);
    std::vector<Reading> readings;

    for (const StoredScan& stored : project.scans) {
        Scan scan{.time = stored.time, .survey = surveyIndex.at(stored.survey), .id = stored.id};
        if (view == ScanView::InUse && !(stored.enabled && table.surveys[scan.survey].enabled)) {
            continue;
        }
        scan.device = table.devices.intern(stored.device);
        scan.building = table.buildings.intern(stored.building);
        if (stored.walk != Uid::None) {
            scan.walk = walkIndex.at(stored.walk);
        }
        if (const Point* point = project.points.find(stored.point)) {
            scan.position = {point->at.x, point->at.y, point->z, floorIndex.at(point->floor)};
        } else if (scan.walk && scan.time) {
            const Walk& walk = table.walks[*scan.walk];
            if (const auto at = walk.at(*scan.time)) {
                scan.position = {at->x, at->y, walk.z, floorIndex.at(walk.floor)};
            }
        }
        const Fingerprint kept = keep(stored.readings);
        readings.assign(kept.begin(), kept.end());
        if (view == ScanView::InUse && project.unit == SignalUnit::Dbm) {
            takeOffsetOff(readings, stored.device, project.devices);
        }
        table.scans.push_back(scan);
        table.fingerprints.append(readings);
    }
    return table;
}

ScanTable scansToLearn(const Project& project)
{
    const ScanTable table = scanTable(project);
    return table.select(table.rowsToLearn());
}

ScanTable lessOffsets(ScanTable table, const Records<Device>& devices)
{
    if (table.unit == SignalUnit::Dbm) {
        const Fingerprints raw = std::exchange(table.fingerprints, {});
        for (size_t row = 0; row < raw.size(); ++row) {
            std::vector<Reading> readings(raw[row].begin(), raw[row].end());
            takeOffsetOff(readings, table.devices[table.scans[row].device], devices);
            table.fingerprints.append(readings);
        }
    }
    return table;
}

bool gainedOnlyCrowdScans(const Project& before, const Project& now)
{
    if (now.scans.size() <= before.scans.size() || now.points.size() != before.points.size()) {
        return false;
    }
    bool isCrowd = true;
    before.scans.compare(now.scans, [&](const StoredScan* old, const StoredScan* scan) {
        isCrowd = isCrowd && !old && scan->point == Uid::None && scan->walk == Uid::None;
    });
    return isCrowd;
}

bool haveSameScans(const Project& a, const Project& b)
{
    return a.scans == b.scans && a.points == b.points && a.walks == b.walks && a.surveys == b.surveys &&
           a.floors == b.floors && a.devices == b.devices && a.transmitterNotes == b.transmitterNotes;
}

void addScans(Project& project, const ScanTable& table)
{
    adoptUnit(project, table.unit);
    Renumbering renumber = adoptTransmitters(project, table.transmitters);

    std::vector<Uid> floorIds;
    for (const Floor& floor : table.floors) {
        const Floor* known = project.floorNamed(floor.name);
        floorIds.push_back(known ? known->id : project.floors.put({.name = floor.name, .z = floor.z}));
    }
    std::vector<Uid> surveyIds;
    for (Survey survey : table.surveys) {
        survey.id = Uid::None;
        survey.name = unusedSurveyName(project, survey.name);
        surveyIds.push_back(project.surveys.put(survey));
    }
    std::vector<Walk> walks = table.walks;
    for (Walk& walk : walks) {
        walk.id = newUid();
        walk.floor = Uid::None;
    }

    std::map<Position, Uid> pointIds;
    for (size_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        const Fingerprint readings = renumber(table.fingerprints[row]);
        StoredScan stored{.survey = surveyIds[scan.survey],
                          .time = scan.time,
                          .device = table.devices[scan.device],
                          .building = table.buildings[scan.building],
                          .readings = {readings.begin(), readings.end()}};
        Walk* walk = scan.walk ? &walks[*scan.walk] : nullptr;
        stored.walk = walk ? walk->id : Uid::None;
        if (const auto& at = scan.position; at && walk && scan.time && walk->at(*scan.time) == at->xy()) {
            walk->floor = floorIds[at->floor];
            walk->z = at->z;
        } else if (at) {
            Uid& point = pointIds[*at];
            if (point == Uid::None) {
                point = project.points.put({.floor = floorIds[at->floor], .at = at->xy(), .z = at->z});
            }
            stored.point = point;
        }
        project.scans.put(std::move(stored));
    }
    for (Walk& walk : walks) {
        if (walk.floor == Uid::None) {
            walk.marks.clear(); // they placed no scan, so nothing says which floor they are on
        }
        project.walks.put(std::move(walk));
    }
}

Uid addScan(Project& project, const LiveScan& scan, StoredScan record)
{
    adoptUnit(project, scan.unit);
    record.time = scan.time;
    record.device = scan.device;
    std::shared_ptr<Names> grown;
    for (const Heard& heard : scan.heard) {
        record.readings.push_back({internTransmitter(project, grown, heard.transmitter), heard.level});
        const Uid note = uidOfName(heard.transmitter);
        if (!heard.label.empty() && !project.transmitterNotes.contains(note)) {
            project.transmitterNotes.put({note, heard.transmitter, heard.label});
        }
    }
    sortReadings(record.readings);
    return project.scans.put(std::move(record));
}

Uid surveyNamed(Project& project, const std::string& name, bool simulated)
{
    const std::string marked = simulated ? name + " (simulated)" : name;
    const auto known = std::ranges::find_if(project.surveys, [&](const Survey& survey) {
        return survey.name == marked && survey.simulated == simulated;
    });
    return known != project.surveys.end() ? known->id
                                          : project.surveys.put({.name = marked, .simulated = simulated});
}

std::string unusedSurveyName(const Project& project, const std::string& wanted)
{
    std::string name = wanted;
    for (int copy = 2; std::ranges::count(project.surveys, name, &Survey::name) > 0; ++copy) {
        name = fmt::format("{} ({})", wanted, copy);
    }
    return name;
}

void adoptUnit(Project& project, SignalUnit unit)
{
    if (project.scans.empty()) {
        project.unit = unit;
    }
    requireSameUnit(project.unit, unit);
}

Renumbering adoptTransmitters(Project& project, const Names& transmitters)
{
    std::shared_ptr<Names> grown;
    std::vector<uint32_t> numbers;
    for (const std::string& name : transmitters.all()) {
        numbers.push_back(internTransmitter(project, grown, name));
    }
    return Renumbering(std::move(numbers));
}

} // namespace waypost
