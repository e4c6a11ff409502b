#pragma once

#include "core/site/live_scan.h"
#include "core/site/project.h"

// Scans into a project, and out of it.

namespace waypost {

enum class ScanView {
    InUse, ///< what methods learn from: only what is switched on, less device offsets
    Raw,   ///< every scan and reading, as recorded
};

/// The project's scans in the order of their making.
ScanTable scanTable(const Project& project, ScanView view = ScanView::InUse);

/// Those in use, less test surveys.
ScanTable scansToLearn(const Project& project);

/// Scans from elsewhere, as a project with these devices would use them.
ScanTable lessOffsets(ScanTable table, const Records<Device>& devices);

/// Whether it has more scans, all of them new and with no position.
bool gainedOnlyCrowdScans(const Project& before, const Project& now);

/// Whether the two give the same `scanTable`, as far as can be told without making it.
bool haveSameScans(const Project& a, const Project& b);

/// Adds the table's surveys as new ones. Floors are matched by name, and each distinct position becomes
/// a point, unless a walk's marks give it.
void addScans(Project& project, const ScanTable& table);

/// Adds what a scanner heard. `record` says where it belongs: its survey, and its point or walk if any.
Uid addScan(Project& project, const LiveScan& scan, StoredScan record);

/// The survey of this name, made if need be. Real and simulated scans never share one.
Uid surveyNamed(Project& project, const std::string& name, bool simulated);

/// `wanted`, with a number after it if a survey has that name already.
std::string unusedSurveyName(const Project& project, const std::string& wanted);

/// A project takes the unit of its first scans. After that, another unit is an Error.
void adoptUnit(Project& project, SignalUnit unit);

/// From these transmitters' numbers to the project's, which gains those it lacks.
Renumbering adoptTransmitters(Project& project, const Names& transmitters);

} // namespace waypost
