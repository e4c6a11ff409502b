#include "app/cli/commands.h"
#include "app/cli/project_edit.h"
#include "core/base/error.h"
#include "core/simulation/samples.h"

namespace waypost::cli {
namespace {

void runSample(const Arguments& arguments, const Task& /*task*/)
{
    if (!arguments.has("NAME")) {
        if (arguments.has("-o")) {
            fail("Name a sample: \"waypost-cli sample\" lists them");
        }
        for (const Sample& sample : allSamples()) {
            fmt::print("{:14}{}\n", sample.name, sample.summary);
        }
        return;
    }
    const Project project = makeSample(arguments.text("NAME"));
    if (!arguments.has("-o")) {
        fail("Name the project to make, as in: -o {}.waypost", arguments.text("NAME"));
    }
    createSimulatedProject(arguments.text("-o"), project);
}

} // namespace

Command sampleCommand()
{
    return {"sample",
            "Make a project from a sample site with a simulated survey, or list the samples",
            {{"NAME", "NAME", "The sample"}, {"-o,--output", "PROJECT", "The project to make"}},
            runSample};
}

} // namespace waypost::cli
