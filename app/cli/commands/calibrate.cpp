#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "core/calibration/calibration.h"
#include "core/site/rulings.h"
#include "core/site/transmitter_id.h"
#include "core/storage/project_file.h"

#include <array>

namespace waypost::cli {
namespace {

std::string_view reasonWord(const Suspect& suspect)
{
    constexpr std::array words{"moves", "hotspot-name", "users-choice"};
    return words[static_cast<size_t>(suspect.reason)];
}

Json describeCalibration(const Project& project, const Calibration& calibration)
{
    Json json{{"on", isCalibrationOn(project)},
              {"simulated", project.isSimulated()},
              {"devices", Json::array()},
              {"transmitters", Json::array()}};
    for (const DeviceOffset& device : calibration.devices) {
        const bool known = device.sharedPlaces > 0;
        json["devices"].push_back({{"name", device.device},
                                   {"scans", device.scans},
                                   {"shared_places", device.sharedPlaces},
                                   {"offset", known ? Json(device.offset) : Json()},
                                   {"uncertainty", known ? Json(device.uncertainty) : Json()},
                                   {"reference", device.isReference}});
    }
    for (const Suspect& suspect : calibration.suspects) {
        json["transmitters"].push_back({{"id", suspect.transmitter},
                                        {"label", suspect.label},
                                        {"reason", reasonWord(suspect)},
                                        {"left_out", isLeftOut(project, suspect.transmitter)}});
    }
    return json;
}

void printCalibration(const Project& project, const Calibration& calibration)
{
    fmt::print("{}", project.isSimulated() ? "Simulated data\n" : "");
    fmt::print("Calibration is {}\n\n{:32}{:>8}{:>15}  offset\n", isCalibrationOn(project) ? "on" : "off",
               "device", "scans", "shared places");
    for (const DeviceOffset& device : calibration.devices) {
        const std::string offset =
            device.isReference ? "reference"
            : device.sharedPlaces == 0
                ? "no overlap"
                : fmt::format("{:+.1f} ± {:.1f} dB", device.offset, device.uncertainty);
        fmt::print("{:32}{:8}{:15}  {}\n", device.device.empty() ? "(not known)" : device.device,
                   device.scans, device.sharedPlaces, offset);
    }
    fmt::print("\n{}\n", calibration.suspects.empty() ? "No transmitter seems to move" : "transmitter");
    for (const Suspect& suspect : calibration.suspects) {
        fmt::print("{:32}{:14}{}\n", suspect.transmitter, reasonWord(suspect),
                   isLeftOut(project, suspect.transmitter) ? "left out" : "in use");
    }
}

void runCalibrate(const Arguments& arguments, const Task& task)
{
    const bool dryRun = arguments.has("--dry-run");
    ProjectFile file(arguments.text("PROJECT"),
                     dryRun ? ProjectFile::Access::Read : ProjectFile::Access::Write);
    const Project before = file.load();
    Project project = before;
    for (const char* ruling : {"--keep", "--leave-out"}) {
        for (const std::string& id : arguments.all(ruling)) {
            ruleOnTransmitter(project, transmitterId(id), ruling != std::string_view("--keep"));
        }
    }
    switchCalibration(project, !arguments.has("--off"));
    const Calibration calibration = estimateCalibration(project, task);
    applyCalibration(project, calibration);
    if (dryRun) {
        fmt::print(stderr, "This is a dry run: the project is unchanged\n");
    } else {
        file.save(before, project);
    }
    if (arguments.has("--json")) {
        printJson(describeCalibration(project, calibration));
    } else {
        printCalibration(project, calibration);
    }
}

} // namespace

Command calibrateCommand()
{
    return {
        "calibrate",
        "Even out the devices' levels, and leave out moving transmitters",
        {{"PROJECT", "PROJECT", "The project", true},
         {"--off", "", "Go back to the raw readings"},
         {.names = "--keep", .valueName = "ID", .help = "Always use this transmitter", .repeated = true},
         {.names = "--leave-out", .valueName = "ID", .help = "Never use this transmitter", .repeated = true},
         {"--dry-run", "", "Show the result, and change nothing"},
         {"--json", "", "Print JSON"}},
        runCalibrate};
}

} // namespace waypost::cli
