// How soon after a new point each starting method shows fresh errors, on 500 simulated scans of the office.

#include "core/base/statistics.h"
#include "core/simulation/samples.h"
#include "core/workspace/workbench.h"
#include "core/workspace/workspace.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <ctime>

using namespace waypost;

namespace {

void awaitIdle(const Workbench& bench)
{
    while (bench.isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void timeNewPoints()
{
    constexpr size_t firstScans = 500;
    constexpr int newPoints = 9;
    const Project office = makeSample("office");
    const QTemporaryDir folder;
    Workspace workspace({folder.filePath("bench.waypost").toStdString(), ProjectFile::Access::Create});
    auto next = office.scans.begin();
    workspace.store([&](Project& project) {
        project = office;
        project.scans = {};
        while (project.scans.size() < firstScans) {
            project.scans.put(*next++);
        }
    });
    Workbench bench(workspace);
    bench.setPaused(false);
    awaitIdle(bench);

    std::map<std::string, std::pair<std::vector<double>, std::vector<double>>> times;
    for (size_t point = 0; point < newPoints; ++point) {
        const Stopwatch watch;
        const std::clock_t cpu = std::clock();
        const auto note = [&](const std::string& what) {
            if (auto& [wall, used] = times[what]; wall.size() == point) {
                wall.push_back(1000 * watch.seconds());
                used.push_back(1000.0 * static_cast<double>(std::clock() - cpu) / CLOCKS_PER_SEC);
            }
        };
        const QObject listener;
        QObject::connect(&bench, &Workbench::changed, &listener, [&] {
            for (const Workbench::Entry* entry : bench.shown()) {
                if (!bench.isStale(*entry)) {
                    note(entry->key + (entry->isEarly ? " (early)" : ""));
                }
            }
        });
        workspace.store([&](Project& project) {
            for (const Uid recorded = next->point; next->point == recorded; ++next) {
                project.scans.put(*next);
            }
        });
        awaitIdle(bench);
    }
    fmt::print("Medians over {} new points, from the edit to fresh errors\n", newPoints);
    for (const auto& [what, taken] : times) {
        fmt::print("{:16}{:8.0f} ms{:8.0f} ms of CPU\n", what, quantileOf(taken.first, 0.5),
                   quantileOf(taken.second, 0.5));
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    timeNewPoints();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
