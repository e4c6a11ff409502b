#include "core/simulation/site_drawing.h"

#include "core/base/error.h"

#include <QXmlStreamReader>

namespace waypost {
namespace {

/// From the drawing's own units, y down, to the site's metres.
PlanTransform unitsOf(const QXmlStreamAttributes& root)
{
    const double unit = 1 / root.value("data-units-per-metre").toDouble();
    const auto origin = root.value("data-origin").split(u' ');
    return {{-origin.value(0).toDouble() * unit, origin.value(1).toDouble() * unit}, {unit, 0}, {0, -unit}};
}

SiteDrawing sheetOf(const QXmlStreamAttributes& root, const PlanTransform& units)
{
    const auto box = root.value("viewBox").split(u' ');
    const int width = root.value("width").toInt();
    const double unitsPerPixel = box.value(2).toDouble() / width;
    return {width,
            root.value("height").toInt(),
            {units.toMetres({box.value(0).toDouble(), box.value(1).toDouble()}), units.right * unitsPerPixel,
             units.down * unitsPerPixel}};
}

} // namespace

SiteDrawing readSiteDrawing(const std::string& svg)
{
    QXmlStreamReader xml(QByteArray::fromStdString(svg));
    xml.readNextStartElement();
    const PlanTransform units = unitsOf(xml.attributes());
    SiteDrawing drawing = sheetOf(xml.attributes(), units);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || !xml.attributes().hasAttribute("data-loss")) {
            continue;
        }
        const double loss = xml.attributes().value("data-loss").toDouble();
        for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
            const auto number = [line = xml.attributes()](const char* name) {
                return line.value(name).toDouble();
            };
            drawing.walls.push_back({.from = units.toMetres({number("x1"), number("y1")}),
                                     .to = units.toMetres({number("x2"), number("y2")}),
                                     .loss = loss});
        }
    }
    if (xml.hasError()) {
        fail("The sample's plan is damaged at line {}: {}", xml.lineNumber(),
             xml.errorString().toStdString());
    }
    return drawing;
}

} // namespace waypost
