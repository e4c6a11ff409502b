#include "ui/report/findings.h"

#include "core/advice/check.h"
#include "core/evaluation/descriptions.h"
#include "core/site/project_scans.h"

namespace waypost::ui {

Findings::Findings(Project site, std::string title, const Task& task)
    : project(std::move(site)),
      name(std::move(title)),
      date(currentTime()),
      table(scanTable(project)),
      surveyed(scansToLearn(project)),
      target(targetP90(project))
{
    if (table.scans.empty()) {
        fail("There is nothing to report yet: record or import some scans");
    }
    Setup setup = setupOf(project);
    if (setup.split.by == SplitBy::Scan) {
        setup.split.by = SplitBy::Point;
    }
    const auto ticked = std::ranges::find_if(setup.methods, &Setup::Choice::ticked);
    try {
        const Experiment experiment(table, setup.split);
        trainScans = experiment.trainScans();
        testScans = experiment.testScans();
        run = runContender(
            experiment,
            ticked != setup.methods.end() ? ticked->contender : Contender{startingMethods().front()}, task);
    } catch (const Error& error) {
        whyNoRun = error.what();
    }
}

} // namespace waypost::ui
