// What must keep up with the hand: frames while panning, and fresh errors after a new point.

#include "core/base/statistics.h"
#include "core/simulation/samples.h"
#include "core/workspace/workbench.h"
#include "tests/bench/bench.h"
#include "tests/window/driver.h"
#include "ui/canvas/layers/heatmap_layer.h"

namespace waypost::bench {
namespace {

/// The median frame and the 99th percentile, with the floor fitted and zoomed in.
void addFrames(Table& table, const std::string& scene, ui::Session& session,
               const std::vector<const ui::Layer*>& layers)
{
    constexpr int frames = 100;
    ui::Canvas& canvas = session.canvas();
    canvas.setLayers(layers);
    for (const int zoom : {1, 2, 8}) {
        session.fitFloor();
        canvas.zoom(zoom);
        std::vector<double> times;
        for (int frame = 0; frame < frames; ++frame) {
            ui::View view = canvas.view();
            view.centre = view.centre + directionOf(360.0 * frame / frames) * (3 / view.pixelsPerMetre);
            const double start = processSeconds();
            canvas.setView(view);
            QCoreApplication::processEvents();
            times.push_back(processSeconds() - start);
        }
        table.set(
            scene, zoom == 1 ? "Fitted" : fmt::format("Zoomed {}x", zoom),
            fmt::format("{} ({:.1f})", timeText(quantileOf(times, 0.5)), 1000 * quantileOf(times, 0.99)));
    }
}

void timePanning(const Bench& bench)
{
    testing::Driver user;
    user.openProject(bench.copyOf(bench.sample("mall")));
    ui::Session& session = user.session();
    user.waitUntil([&] { return !session.planLayer().isLoading(); }, "the plan");

    const Bounds bounds = user.project().plans.at(session.floor().id).bounds();
    Random random(1);
    ui::SurveySpots spots;
    spots.floor = session.floor().id;
    std::vector<SpotValue> values;
    while (spots.recorded.size() < 100'000) {
        const Metres at{random.uniform(bounds.low.x, bounds.high.x),
                        random.uniform(bounds.low.y, bounds.high.y)};
        spots.recorded.push_back(at);
        values.push_back({at, random.uniform()});
    }
    ui::HeatmapLayer heatmap;
    heatmap.setHeatmap(interpolate(values), {});
    ui::PointsLayer full;
    ui::PointsLayer quiet(ui::PointsLayer::Look::Quiet);
    full.setSpots(spots);
    quiet.setSpots(spots);

    Table table("Frames while panning", "Scene");
    addFrames(table, "The mall's plan and survey", session, {&session.planLayer(), &session.pointsLayer()});
    addFrames(table, "The plan, a heatmap and 100,000 points", session,
              {&session.planLayer(), &heatmap, &full});
    addFrames(table, "The same, with the small points of Compare", session,
              {&session.planLayer(), &heatmap, &quiet});
    table.print();
}

void awaitResults(const Workbench& workbench, const std::function<void()>& atEachTurn = [] {})
{
    while (workbench.isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        atEachTurn();
    }
}

void timeNewPoints(const Bench& bench)
{
    constexpr size_t firstScans = 500;
    constexpr int newPoints = 5;
    const Project office = makeSample("office");
    Workspace workspace({bench.fresh("new.waypost"), ProjectFile::Access::Create});
    auto next = office.scans.begin();
    workspace.store([&](Project& project) {
        project = office;
        project.scans = {};
        while (project.scans.size() < firstScans) {
            project.scans.put(*next++);
        }
    });
    Workbench workbench(workspace);
    workbench.setPaused(false);
    awaitResults(workbench);

    std::vector<double> untilFresh;
    std::vector<double> untilFinal;
    while (untilFinal.size() < newPoints) {
        const double start = processSeconds();
        workspace.store([&](Project& project) {
            for (const Uid recorded = next->point; next->point == recorded; ++next) {
                project.scans.put(*next);
            }
        });
        awaitResults(workbench, [&] {
            const auto isStale = [&](const Workbench::Entry* entry) { return workbench.isStale(*entry); };
            if (untilFresh.size() == untilFinal.size() && std::ranges::none_of(workbench.shown(), isStale)) {
                untilFresh.push_back(processSeconds() - start);
            }
        });
        untilFinal.push_back(processSeconds() - start);
    }
    fmt::print("After a new point among 500 simulated scans, five methods have fresh errors in {}, and their "
               "final models in {}.\n\n",
               timeText(quantileOf(untilFresh, 0.5)), timeText(quantileOf(untilFinal, 0.5)));
}

} // namespace

void timeDrawing(const Bench& bench)
{
    timePanning(bench);
    timeNewPoints(bench);
}

} // namespace waypost::bench
