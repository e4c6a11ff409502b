#include "app/cli/commands.h"
#include "app/cli/method_options.h"
#include "app/cli/offscreen.h"
#include "app/cli/sources.h"
#include "app/cli/venues.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/formats/importing.h"
#include "core/formats/result_file.h"
#include "core/methods/tuning.h"
#include "core/site/merge.h"

namespace waypost::cli {
namespace {

std::string transmitterTable(const Model& model)
{
    const std::map<std::string, Position> placed = model.placedTransmitters();
    if (placed.empty()) {
        fail("--transmitters needs a method that places them, and {} does not", model.method().name);
    }
    std::string table = "transmitter,x,y,z,floor\n";
    for (const auto& [id, at] : placed) {
        table += fmt::format("{},{}\n", csvText(id), csvPosition(at, model.floors()));
    }
    return table;
}

/// Adds the source's floors, plans, walls, zones and links, if it has any.
void gatherSite(Project& site, const Source& source)
{
    if (source.site && site.floors.empty()) {
        site = *source.site;
    } else if (source.site) {
        merge(site, *source.site);
    } else if (!source.plans.empty()) {
        const auto application = offscreenApplication();
        const Delivery delivery(Source{.plans = source.plans});
        reportReading(delivery.source);
        for (const Floor& floor : source.table.floors) {
            const Floor* known = site.floorNamed(floor.name);
            takePlan(site, known ? known->id : site.floors.put(floor), delivery, floor.name);
        }
    }
}

void runTrain(const Arguments& arguments, const Task& task)
{
    const Method& method = methodFrom(arguments);
    TrainingOptions options = trainingOptionsFrom(arguments); // before a long read
    if (arguments.has("--tuner")) {
        options.tuner = arguments.text("--tuner");
    }

    Project site;
    const ScanTable table = withoutTestSurveys(
        readSources(arguments, "SOURCE", task.part(0, 0.1), {}, std::bind_front(gatherSite, std::ref(site))));
    const Model model =
        train(method, table, options, task.part(0.1, 1)).model.withVenue(drawnVenue(site, task));
    if (arguments.has("--transmitters")) { // first, as the method may not place them
        writeResult(arguments.text("--transmitters"), transmitterTable(model));
    }
    writeResult(arguments.text("-o"), model.toBytes());
    fmt::print(stderr, "Trained {} on {} of {}\n", method.name,
               countedScans(table.size(), table.isSimulated()),
               counted(model.transmitters().size(), "transmitter"));
}

} // namespace

Command trainCommand()
{
    return {"train", "Learn a model from surveys, leaving test surveys out",
            withReaderFlags(withMethodFlags(
                {sourceArguments(),
                 {"--tuner", "NAME", "Search the settings more widely, with one of: " + joined(tunerNames())},
                 writing({"--transmitters", "CSV", "Also write where the method places the transmitters"}),
                 writing({"-o,--output", "MODEL", "The .wpm file to write", true})})),
            runTrain};
}

} // namespace waypost::cli
