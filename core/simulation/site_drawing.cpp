#include "core/simulation/site_drawing.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/simulation/svg_shapes.h"
#include "core/site/polygon.h"

namespace waypost {
namespace {

constexpr double elbowRoom = 0.5; // metres that a surveyor keeps from any wall

/// From the drawing's own units, y down, to the site's metres.
PlanTransform unitsOf(const QDomElement& root)
{
    const double unit = 1 / root.attribute("data-units-per-metre").toDouble();
    const std::vector<double> origin = svgNumbers(root.attribute("data-origin"));
    return {{-origin.at(0) * unit, origin.at(1) * unit}, {unit, 0}, {0, -unit}};
}

SiteDrawing sheetOf(const QDomElement& root, const PlanTransform& units)
{
    const std::vector<double> box = svgNumbers(root.attribute("viewBox"));
    const int width = root.attribute("width").toInt();
    const double unitsPerPixel = box.at(2) / width;
    return {width,
            root.attribute("height").toInt(),
            {units.toMetres({box[0], box[1]}), units.right * unitsPerPixel, units.down * unitsPerPixel}};
}

void addBarriers(SiteDrawing& drawing, const SvgShape& shape)
{
    const QString ground = shape.inherited("data-ground");
    const double loss = shape.inherited("data-loss").toDouble();
    if (ground == "open" || ground == "closed") {
        drawing.strokes.push_back({.blocks = ground == "closed", .filled = true, .points = shape.corners});
    }
    if (ground != "wall" && loss == 0) {
        return;
    }
    std::vector<Metres> line = shape.corners;
    if (shape.closed) {
        line.push_back(line.front());
    }
    for (size_t end = 1; loss > 0 && end < line.size(); ++end) {
        drawing.walls.push_back({.from = line[end - 1], .to = line[end], .loss = loss});
    }
    drawing.strokes.push_back(
        {.width = shape.inherited("stroke-width").toDouble() * shape.unit, .points = std::move(line)});
}

void addZoneOrLanding(SiteDrawing& drawing, const SvgShape& shape)
{
    const auto text = [&](const char* attribute) { return shape.inherited(attribute).toStdString(); };
    if (shape.lineage.back().hasAttribute("data-zone")) {
        Zone zone{.category = text("data-category"),
                  .message = text("data-message"),
                  .safe = text("data-safe") == "true",
                  .outline = shape.circle ? std::vector{centroid(shape.corners)} : shape.corners};
        for (const QDomElement& element : shape.lineage) {
            zone.name += element.attribute("data-zone").toStdString();
        }
        drawing.zones.push_back(std::move(zone));
    }
    if (const std::string kind = text("data-landing"); !kind.empty()) {
        drawing.links.push_back({.name = text("data-link"),
                                 .kind = enumNamed<LinkKind>(linkKindNames, kind, "data-landing"),
                                 .landings = {{.at = centroid(shape.corners)}}});
    }
}

/// Negative inside it.
double distanceTo(const Stroke& stroke, Metres at)
{
    return stroke.filled ? signedDistance(stroke.points, at)
                         : distanceToLine(stroke.points, at) - stroke.width / 2;
}

} // namespace

std::vector<Metres> SiteDrawing::openSpots(double pitch, double scatter, Random& random) const
{
    std::vector<Bounds> reaches;
    Bounds open;
    for (const Stroke& stroke : strokes) {
        reaches.push_back(boundsOf(stroke.points).grown(stroke.width + elbowRoom));
        open.include(stroke.blocks ? Bounds() : boundsOf(stroke.points));
    }
    const auto isOpen = [&](Metres at) {
        for (size_t index = strokes.size(); index-- > 0;) {
            const Stroke& stroke = strokes[index];
            if (reaches[index].contains(at) &&
                distanceTo(stroke, at) < (stroke.blocks ? elbowRoom : -elbowRoom)) {
                return !stroke.blocks;
            }
        }
        return false;
    };
    const auto along = [&](double low, int step) {
        return std::round((low + (step + 0.5 + random.uniform(-scatter, scatter)) * pitch) * 10) / 10;
    };
    std::vector<Metres> spots;
    for (int row = 0; row * pitch < open.size().y; ++row) {
        for (int column = 0; column * pitch < open.size().x; ++column) {
            if (const Metres at{along(open.low.x, column), along(open.low.y, row)}; isOpen(at)) {
                spots.push_back(at);
            }
        }
    }
    return spots;
}

SiteDrawing readSiteDrawing(const std::string& svg)
{
    QDomDocument document;
    if (QString fault; !document.setContent(QByteArray::fromStdString(svg), &fault)) {
        fail("The sample's plan is damaged: {}", fault.toStdString());
    }
    const PlanTransform units = unitsOf(document.documentElement());
    SiteDrawing drawing = sheetOf(document.documentElement(), units);
    forEachShape(document.documentElement(), units, [&](const SvgShape& shape) {
        addBarriers(drawing, shape);
        addZoneOrLanding(drawing, shape);
    });
    return drawing;
}

} // namespace waypost
