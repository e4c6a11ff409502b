#pragma once

#include "core/base/records.h"
#include "core/site/layout.h"
#include "core/site/plan.h"
#include "core/site/scan_table.h"

namespace waypost {

/// A reference point. Until it has scans, it is a planned point.
struct Point {
    Uid id = Uid::None;
    Uid floor = Uid::None;
    Metres at;
    double z = 0;

    bool operator==(const Point&) const = default;
};

/// A scan as a project keeps it. It has no position of its own, so it moves with its point or walk.
struct StoredScan {
    Uid id = Uid::None;
    Uid survey = Uid::None;
    Uid point = Uid::None; ///< gives the position, if set
    Uid walk = Uid::None;  ///< otherwise its marks do, by the scan's time
    std::optional<Timestamp> time;
    std::string device;
    std::string building;
    std::optional<double> heading; ///< degrees clockwise from the plan's up
    bool enabled = true;
    std::vector<Reading> readings; ///< a fingerprint, raw, numbered by Project::transmitters

    bool operator==(const StoredScan&) const = default;
};

struct Device {
    Uid id = Uid::None; ///< uidOfName(name)
    std::string name;
    double offset = 0; ///< dB by which it reads too high

    bool operator==(const Device&) const = default;
};

struct TransmitterNote {
    Uid id = Uid::None; ///< uidOfName(transmitter)
    std::string transmitter;
    std::string label;
    bool leftOut = false;

    bool operator==(const TransmitterNote&) const = default;
};

struct Setting {
    Uid id = Uid::None; ///< uidOfName(key)
    std::string key;
    std::string value;

    bool operator==(const Setting&) const = default;
};

/// All that a user edits, as one value. A copy is cheap and is a snapshot that any thread may read.
/// Saving, undoing and merging all work on the difference between two such values.
struct Project {
    SignalUnit unit = SignalUnit::Dbm;
    /// Only ever grows, so that stored readings keep their numbers.
    std::shared_ptr<const Names> transmitters = std::make_shared<const Names>();

    Records<Floor> floors;
    Records<Plan> plans;
    Records<Survey> surveys;
    Records<Point> points;
    Records<Walk> walks;
    Records<StoredScan> scans;
    Records<Device> devices;
    Records<TransmitterNote> transmitterNotes;
    Records<Setting> settings;
    Records<Stroke> strokes;
    Records<Zone> zones;
    Records<Link> links;
    Records<ZoneVisit> visits;

    /// Calls `visit(&Project::floors)` and so on, for each set of records.
    static void forEachKind(auto visit)
    {
        visit(&Project::floors);
        visit(&Project::plans);
        visit(&Project::surveys);
        visit(&Project::points);
        visit(&Project::walks);
        visit(&Project::scans);
        visit(&Project::devices);
        visit(&Project::transmitterNotes);
        visit(&Project::settings);
        visit(&Project::strokes);
        visit(&Project::zones);
        visit(&Project::links);
        visit(&Project::visits);
    }

    /// Lowest first. Positions in this project's scan tables index this list.
    std::vector<Floor> floorsByHeight() const;
    const Floor* floorNamed(std::string_view name) const;
    bool isSimulated() const;

    std::optional<std::string> setting(std::string_view key) const;
    void setSetting(const std::string& key, std::string value);

    /// Makes here the change that turned `from` into `to`, and leaves all else alone.
    void applyChange(const Project& from, const Project& to);
};

} // namespace waypost
