// GeoJSON plans with their walls and zones, and the world files and floor_info.json that lie beside an image.

#include "core/layout/plan_layout.h"
#include "core/plans/plan_file.h"
#include "core/routing/painting.h"
#include "tests/fuzz/harness.h"

#include <QTemporaryDir>

#include <fstream>

namespace waypost::fuzz {
namespace {

void expectPlaced(const Plan& plan)
{
    const Metres corner = plan.transform.toMetres({1.0 * plan.width, 1.0 * plan.height});
    expect(plan.width > 0 && plan.height > 0, "a plan has pixels");
    expect(std::isnormal(plan.transform.determinant()), "a plan's metres lead back to its pixels");
    expect(std::isfinite(corner.x * corner.x + corner.y * corner.y), "a plan's corners can be squared");
}

void takeLayout(const Plan& plan)
{
    Project project;
    const Uid floor = project.floors.put({.name = "0"});
    const Layout layout = layoutOf(plan);
    addLayout(project, layout.on(floor));
    Ground coarse(plan.bounds().low, std::max(1.0, plan.bounds().size().length() / 32), 32, 32);
    for (const Stroke& stroke : layout.strokes) {
        expect(!stroke.points.empty() && std::ranges::all_of(stroke.points, isWithinReach),
               "a wall has a shape");
        paint(coarse, stroke);
    }
}

void readBesideAnImage(const NamedFile& file)
{
    static const QTemporaryDir scratch;
    const Path folder = scratch.path().toStdString();
    const Path image = folder / "floor_image.png";
    [[maybe_unused]] static const bool drawn = [&] {
        QImage white(4, 3, QImage::Format_RGB32);
        white.fill(Qt::white);
        return white.save(image.c_str());
    }();
    std::ofstream(folder / file.name, std::ios::binary) << file.bytes;
    accepts([&] { expectPlaced(readPlan(image)); });
    std::filesystem::remove(folder / file.name);
}

} // namespace

void plans(std::string_view input)
{
    for (const NamedFile& file : filesIn(input)) {
        if (file.name.native() == "floor_image.pgw" || file.name.native() == "floor_info.json") {
            readBesideAnImage(file);
        } else {
            accepts([&] {
                const Plan plan = planFromBytes("plan.geojson", file.bytes);
                expectPlaced(plan);
                renderPlan(plan, {48, 32});
                takeLayout(plan);
            });
        }
    }
}

} // namespace waypost::fuzz
