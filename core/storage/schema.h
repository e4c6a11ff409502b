#pragma once

#include "core/site/project.h"

// How each kind of record lies in SQLite. One description serves creating, writing and reading.
// A change here changes the file format: raise the version and migrate in project_file.cpp.

namespace waypost {

template <class Record>
struct Table;

template <>
struct Table<Floor> {
    static constexpr auto name = "floor";
    static void columns(auto& floor, auto column)
    {
        column("name", floor.name);
        column("z", floor.z);
    }
};

template <>
struct Table<Plan> {
    static constexpr auto name = "plan";
    static void columns(auto& plan, auto column)
    {
        column("file_name", plan.fileName);
        column("page", plan.page);
        column("width", plan.width);
        column("height", plan.height);
        column("origin_x", plan.transform.origin.x);
        column("origin_y", plan.transform.origin.y);
        column("right_x", plan.transform.right.x);
        column("right_y", plan.transform.right.y);
        column("down_x", plan.transform.down.x);
        column("down_y", plan.transform.down.y);
        column("scaled", plan.scaled);
        column("scale_error", plan.scaleError);
        column("residual", plan.residual);
        column("carries_survey", plan.carriesSurvey);
        column("file", plan.file);
    }
};

template <>
struct Table<Survey> {
    static constexpr auto name = "survey";
    static void columns(auto& survey, auto column)
    {
        column("name", survey.name);
        column("test", survey.test);
        column("simulated", survey.simulated);
        column("enabled", survey.enabled);
    }
};

template <>
struct Table<Point> {
    static constexpr auto name = "point";
    static void columns(auto& point, auto column)
    {
        column("floor", point.floor);
        column("x", point.at.x);
        column("y", point.at.y);
        column("z", point.z);
    }
};

template <>
struct Table<Walk> {
    static constexpr auto name = "walk";
    static void columns(auto& walk, auto column)
    {
        column("name", walk.name);
        column("floor", walk.floor);
        column("z", walk.z);
        column("marks", walk.marks);
        column("steps", walk.steps);
    }
};

template <>
struct Table<StoredScan> {
    static constexpr auto name = "scan";
    static void columns(auto& scan, auto column)
    {
        column("survey", scan.survey);
        column("point", scan.point);
        column("walk", scan.walk);
        column("time", scan.time);
        column("device", scan.device);
        column("building", scan.building);
        column("heading", scan.heading);
        column("enabled", scan.enabled);
        column("readings", scan.readings);
    }
};

template <>
struct Table<Device> {
    static constexpr auto name = "device";
    static void columns(auto& device, auto column)
    {
        column("name", device.name);
        column("offset_db", device.offset);
    }
};

template <>
struct Table<TransmitterNote> {
    static constexpr auto name = "transmitter_note";
    static void columns(auto& note, auto column)
    {
        column("transmitter", note.transmitter);
        column("label", note.label);
        column("left_out", note.leftOut);
    }
};

template <>
struct Table<Setting> {
    static constexpr auto name = "setting";
    static void columns(auto& setting, auto column)
    {
        column("key", setting.key);
        column("value", setting.value);
    }
};

template <>
struct Table<Stroke> {
    static constexpr auto name = "stroke";
    static void columns(auto& stroke, auto column)
    {
        column("floor", stroke.floor);
        column("blocks", stroke.blocks);
        column("filled", stroke.filled);
        column("width", stroke.width);
        column("points", stroke.points);
    }
};

template <>
struct Table<Zone> {
    static constexpr auto name = "zone";
    static void columns(auto& zone, auto column)
    {
        column("floor", zone.floor);
        column("name", zone.name);
        column("category", zone.category);
        column("message", zone.message);
        column("safe", zone.safe);
        column("outline", zone.outline);
    }
};

template <>
struct Table<Link> {
    static constexpr auto name = "link";
    static void columns(auto& link, auto column)
    {
        column("name", link.name);
        column("kind", link.kind);
        column("landings", link.landings);
    }
};

template <>
struct Table<ZoneVisit> {
    static constexpr auto name = "visit";
    static void columns(auto& visit, auto column)
    {
        column("zone", visit.zone);
        column("device", visit.device);
        column("entered", visit.entered);
        column("left_at", visit.left);
        column("simulated", visit.simulated);
    }
};

} // namespace waypost
