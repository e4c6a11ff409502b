#include "core/advice/advice.h"
#include "core/site/survey_edits.h"
#include "ui/canvas/dots.h"
#include "ui/canvas/layers/heatmap_layer.h"
#include "ui/canvas/layers/plan_layer.h"
#include "ui/canvas/layers/points_layer.h"
#include "ui/report/sections.h"

namespace waypost::ui {
namespace {

constexpr double tallestMap = 410; ///< two to a page
constexpr double legendRoom = 56;

class TestSpots : public Layer {
public:
    explicit TestSpots(std::span<const SpotValue> errors)
    {
        std::ranges::transform(errors, std::back_inserter(m_spots), &SpotValue::at);
    }

    void paint(QPainter& painter, const View& view) const override
    {
        paintDots(painter, view, m_spots, {3, ink::text});
    }

private:
    std::vector<Metres> m_spots;
};

/// Cut to the building, if that holds every spot.
Heatmap errorMap(std::span<const SpotValue> errors, const Outline& outline)
{
    Heatmap map = interpolate(errors);
    if (outline.inside.empty()) {
        return map;
    }
    const Area building = outline.inside.grown(map.cellSize / 2);
    if (std::ranges::all_of(errors, [&](const SpotValue& error) { return building.contains(error.at); })) {
        for (size_t cell = 0; cell < map.support.size(); ++cell) {
            map.support[cell] = building.contains(map.centreOf(cell)) ? map.support[cell] : 0;
        }
    }
    return map;
}

double mapHeight(const Bounds& bounds)
{
    const double shape = bounds.size().y / std::max(bounds.size().x, 1e-3);
    return std::clamp(Pages::width * shape + legendRoom + 20, 160.0, tallestMap);
}

} // namespace

void Sections::addMap(const Floor& floor, const QString& caption, const std::vector<const Layer*>& layers)
{
    const Bounds bounds = boundsOf(m_findings.project, floor.id);
    const double height = mapHeight(bounds);
    View view{.size = {Pages::width, height - legendRoom}, .floor = floor, .unit = m_unit};
    view.fit(bounds);
    // The strip below the floor is for the scale bar and the legend.
    view.size.setHeight(height);
    view.centre.y -= legendRoom / 2 / view.pixelsPerMetre;
    m_pages.keepTogether(height + 36);
    m_pages.paragraph(caption);
    // As one picture, since PDF viewers show a heatmap's cells as squares.
    constexpr double sharpness = 3;
    QImage picture((view.size * sharpness).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter onPicture(&picture);
    onPicture.scale(sharpness, sharpness);
    onPicture.setFont(Pages::font(11));
    paintScene(onPicture, view, layers);
    onPicture.end();
    m_pages.block(height + 12, [&](QPainter& painter) {
        painter.setRenderHint(QPainter::LosslessImageRendering, false);
        painter.drawImage(view.rect(), picture);
    });
}

void Sections::addFloor(uint32_t floorIndex, const Task& task)
{
    const Project& project = m_findings.project;
    const Floor& floor = m_findings.table.floors[floorIndex];
    const Bounds bounds = boundsOf(project, floor.id);
    if (bounds.empty()) {
        return;
    }
    m_pages.keepTogether(2 * mapHeight(bounds) + 130);
    m_pages.heading(floorTitle(floor.name));
    const Plan* plan = project.plans.find(floor.id);
    PlanLayer drawing;
    if (plan) {
        drawing.setPlanAndWait(*plan);
    }

    const FloorSurvey survey(project, floor, m_findings.surveyed, std::nullopt);
    const Outline outline = plan ? findOutline(*plan) : Outline();
    const Heatmap coverage = adviseFloor(survey, outline, 0, task).coverage;
    HeatmapLayer map;
    if (!coverage.empty()) {
        map.setHeatmap(coverage, {ColourScale::Ramp::Heat, 0, worstCoverageShown(coverage),
                                  tr("To the nearest point"), m_unit.symbol, m_unit.perMetre});
    }
    PointsLayer points;
    points.setSpots({project, {.floor = floor}});
    addMap(floor,
           coverage.empty() ? tr("Nothing on this floor was surveyed for training.")
                            : tr("Coverage: the surveyed points and walks. Darker ground is farther from any "
                                 "that the method learns from."),
           {&drawing, &map, &points});

    std::vector<SpotValue> errors;
    for (const Outcome& outcome :
         m_findings.run ? std::span(m_findings.run->result.scoring.outcomes) : std::span<const Outcome>()) {
        if (outcome.truth.floor == floorIndex) {
            errors.push_back({outcome.truth.xy(), outcome.error});
        }
    }
    if (!errors.empty()) {
        map.setHeatmap(errorMap(errors, outline),
                       {ColourScale::Ramp::Heat, 0, std::max(m_findings.run->metrics.p95, 0.01),
                        tr("Mean error"), m_unit.symbol, m_unit.perMetre});
        const TestSpots spots(errors);
        addMap(floor, tr("Error: dots mark where it was tested, and the colour fades out where it was not."),
               {&drawing, &map, &spots});
    }
}

} // namespace waypost::ui
