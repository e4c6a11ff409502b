#include "core/calibration/calibration.h"

#include "core/calibration/moving.h"
#include "core/site/project_scans.h"
#include "core/site/rulings.h"

#include <set>

namespace waypost {
namespace {

constexpr auto calibrationKey = "calibration";

std::vector<Suspect> findSuspects(const Project& project, std::span<const Visit> visits)
{
    const Names& names = *project.transmitters;
    const auto moving = findMoving(visits, names.size());
    std::vector<Suspect> suspects;
    for (uint32_t number = 0; number < names.size(); ++number) {
        const std::string& id = names[number];
        const std::string label = noteOn(project, id).label;
        if (moving.contains(number)) {
            suspects.push_back({id, label, Suspect::Reason::Moves, moving.at(number)});
        } else if (looksLikeHotspot(id, label)) {
            suspects.push_back({id, label, Suspect::Reason::HotspotName});
        } else if (rulingOn(project, id)) {
            suspects.push_back({id, label, Suspect::Reason::UsersChoice});
        }
    }
    return suspects;
}

} // namespace

Calibration estimateCalibration(const Project& project, const Task& task)
{
    Project raw = project;
    raw.devices = {};
    raw.transmitterNotes = {};
    const ScanTable table = project.unit == SignalUnit::Dbm ? scanTable(raw) : ScanTable();
    task.progress(0.3);
    std::vector<Visit> visits = visitsOf(table);
    task.progress(0.7);
    Calibration calibration{.suspects = findSuspects(project, visits)};

    // A hotspot in one surveyor's pocket would pass for that device's offset.
    std::vector<bool> unsteady(project.transmitters->size());
    for (const Suspect& suspect : calibration.suspects) {
        unsteady[*project.transmitters->find(suspect.transmitter)] =
            rulingOn(project, suspect.transmitter).value_or(true);
    }
    for (Visit& visit : visits) {
        std::erase_if(visit.levels, [&](const LevelSummary& level) { return unsteady[level.transmitter]; });
    }
    calibration.devices = estimateOffsets(visits, table.devices);
    return calibration;
}

void applyCalibration(Project& project, const Calibration& calibration)
{
    std::set<std::string> suspected;
    project.devices = {};
    if (isCalibrationOn(project)) {
        for (const DeviceOffset& device : calibration.devices) {
            // Rounded, so that not every new scan changes the whole map.
            if (const double offset = std::round(10 * device.offset) / 10; offset != 0) {
                project.devices.put({uidOfName(device.device), device.device, offset});
            }
        }
        for (const Suspect& suspect : calibration.suspects) {
            if (suspect.reason != Suspect::Reason::UsersChoice) {
                suspected.insert(suspect.transmitter);
            }
        }
    }
    for (const std::string& id : project.transmitters->all()) {
        setLeftOut(project, id, rulingOn(project, id).value_or(suspected.contains(id)));
    }
}

bool isCalibrationOn(const Project& project)
{
    return project.setting(calibrationKey) == "on";
}

void switchCalibration(Project& project, bool on)
{
    project.setSetting(calibrationKey, on ? "on" : "off");
}

void requestCalibration(Project& project)
{
    if (!project.setting(calibrationKey)) {
        switchCalibration(project, true);
    }
}

void recalibrate(Project& project)
{
    if (isCalibrationOn(project)) {
        applyCalibration(project, estimateCalibration(project));
    }
}

} // namespace waypost
