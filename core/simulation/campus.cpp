#include "core/simulation/campus.h"

#include "core/base/parallel.h"
#include "core/simulation/lattice.h"

namespace waypost {
namespace {

constexpr int cellsPerSide = 20;
constexpr size_t campusScansPerPoint = 5;
constexpr Timestamp campusScanInterval = 1000;

/// Metres beyond which a transmitter is 4 dB or more below the sensitivity: on the same floor, and on the
/// next.
constexpr std::array<double, 2> earshot{50, 20};
constexpr double highestFade = 6; // dB that fading can add

/// The transmitters that a point might hear.
struct Audible {
    std::vector<uint32_t> transmitters;
    std::vector<double> levels;
};

Audible audibleAt(const RadioSimulator& radio, const Position& at, int floors)
{
    const RadioSite& site = radio.site();
    const auto cellOf = [](double metres) {
        return std::clamp(static_cast<int>(metres / latticePitch), 0, cellsPerSide - 1);
    };
    const int own = static_cast<int>(at.floor);
    Audible audible;
    for (int floor = std::max(own - 1, 0); floor < std::min(own + 2, floors); ++floor) {
        const double reach = earshot.at(std::abs(floor - own));
        for (int row = cellOf(at.y - reach); row <= cellOf(at.y + reach); ++row) {
            for (int column = cellOf(at.x - reach); column <= cellOf(at.x + reach); ++column) {
                const uint32_t index = (floor * cellsPerSide + row) * cellsPerSide + column;
                if (horizontalDistance(site.transmitters[index].at, at) > reach) {
                    continue;
                }
                if (const double level = radio.meanLevel(index, at);
                    level + highestFade >= site.channel.sensitivity) {
                    audible.transmitters.push_back(index);
                    audible.levels.push_back(level);
                }
            }
        }
    }
    return audible;
}

/// Some of a floor's scans.
struct FloorScans {
    std::vector<Position> positions;
    Fingerprints fingerprints;
};

FloorScans surveyFloor(const RadioSimulator& radio, const ScanTable& table, uint32_t floor, size_t scans,
                       const Task& task)
{
    const bool test = table.surveys.back().test;
    Random random(test ? 2 : 1, floor);
    const auto coordinate = [&] {
        return std::round(random.uniform(0, cellsPerSide * latticePitch) * 100) / 100;
    };
    FloorScans made;
    while (made.positions.size() < scans) {
        task.checkpoint();
        const Position at{coordinate(), coordinate(), table.floors[floor].z, floor};
        const Audible audible = audibleAt(radio, at, static_cast<int>(table.floors.size()));
        for (size_t left = std::min(test ? 1 : campusScansPerPoint, scans - made.positions.size()); left > 0;
             --left) {
            std::vector<Reading> readings = radio.scan(audible.levels, random);
            for (Reading& reading : readings) {
                reading.transmitter = audible.transmitters[reading.transmitter];
            }
            made.positions.push_back(at);
            made.fingerprints.append(readings);
        }
    }
    return made;
}

void addCampusSurvey(ScanTable& table, const RadioSimulator& radio, const Survey& survey, size_t scans,
                     const Task& task)
{
    if (scans == 0) {
        return;
    }
    table.surveys.push_back(survey);
    std::vector<FloorScans> floors(table.floors.size());
    parallelFor(floors.size(), [&](size_t floor) {
        const size_t share = scans / floors.size() + (floor < scans % floors.size() ? 1 : 0);
        floors[floor] = surveyFloor(radio, table, floor, share, task);
    });
    const uint32_t device = table.devices.intern("simulator");
    for (FloorScans& floor : floors) {
        for (size_t row = 0; row < floor.positions.size(); ++row) {
            table.scans.push_back(
                {.position = floor.positions[row],
                 .time = simulatedSurveyStart + campusScanInterval * std::ssize(table.scans),
                 .survey = static_cast<uint32_t>(table.surveys.size() - 1),
                 .device = device});
            table.fingerprints.append(floor.fingerprints[row]);
        }
        floor = {};
    }
}

} // namespace

ScanTable simulateCampus(const CampusOrder& order, const Task& task)
{
    const RadioSimulator radio(latticeBlock(cellsPerSide, order.floors));
    ScanTable table;
    for (const RadioTransmitter& transmitter : radio.site().transmitters) {
        table.transmitters.intern(transmitter.id);
    }
    for (int floor = 0; floor < order.floors; ++floor) {
        table.floors.push_back(
            {.name = std::to_string(floor), .z = std::round(floor * defaultStoreyHeight * 10) / 10});
    }
    addCampusSurvey(table, radio, {.name = "Campus", .simulated = true}, order.scans, task);
    addCampusSurvey(table, radio, {.name = "Campus check", .test = true, .simulated = true}, order.testScans,
                    task);
    return table;
}

} // namespace waypost
