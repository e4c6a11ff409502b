#include "core/simulation/svg_shapes.h"

#include <QHash>
#include <QRegularExpression>

namespace waypost {
namespace {

double svgNumber(const QDomElement& element, const QString& attribute)
{
    return element.attribute(attribute).toDouble();
}

/// The units within an element, given those around it.
PlanTransform unitsWithin(const QDomElement& element, PlanTransform units)
{
    static const QRegularExpression step(R"((\w+)\((.*?)\))");
    for (const QRegularExpressionMatch& match : step.globalMatch(element.attribute("transform"))) {
        const std::vector<double> terms = svgNumbers(match.captured(2));
        if (match.captured(1) == "translate") {
            units.origin = units.toMetres({terms.at(0), terms.at(1)});
        } else if (match.captured(1) == "scale") {
            units = {units.origin, units.right * terms.front(), units.down * terms.back()};
        } else {
            const auto [sine, cosine] = directionOf(terms.at(0));
            units = {units.origin, units.right * cosine + units.down * sine,
                     units.down * cosine - units.right * sine};
        }
    }
    return units;
}

/// In the element's own units. None if it is not a shape that we read.
std::vector<Pixels> cornersOf(const QDomElement& element)
{
    const auto number = [&](const char* name) { return svgNumber(element, name); };
    const QString tag = element.tagName();
    if (tag == "line") {
        return {{number("x1"), number("y1")}, {number("x2"), number("y2")}};
    }
    if (tag == "rect") {
        const Pixels low{number("x"), number("y")};
        const Pixels high{low.x + number("width"), low.y + number("height")};
        return {low, {high.x, low.y}, high, {low.x, high.y}};
    }
    std::vector<Pixels> corners;
    for (int degrees = 0; tag == "circle" && degrees < 360; degrees += 15) {
        const Metres spoke = directionOf(degrees) * number("r");
        corners.push_back({number("cx") + spoke.x, number("cy") + spoke.y});
    }
    const std::vector<double> points = svgNumbers(element.attribute("points"));
    for (size_t index = 0; index + 1 < points.size(); index += 2) {
        corners.push_back({points[index], points[index + 1]});
    }
    return corners;
}

class ShapeFinder {
public:
    explicit ShapeFinder(std::function<void(const SvgShape&)> visit) : m_visit(std::move(visit)) {}

    /// A `use` names a child of `defs`, or an element that has been painted already.
    void enter(const QDomElement& element, const PlanTransform& around)
    {
        PlanTransform units = unitsWithin(element, around);
        m_lineage.push_back(element);
        if (element.tagName() == "use") {
            units.origin = units.toMetres({svgNumber(element, "x"), svgNumber(element, "y")});
            enter(m_named.value(element.attribute("xlink:href").mid(1)), units);
        } else if (const std::vector<Pixels> corners = cornersOf(element); !corners.empty()) {
            SvgShape shape{.closed = !element.tagName().endsWith("line"),
                           .circle = element.tagName() == "circle",
                           .unit = units.right.length(),
                           .lineage = m_lineage};
            for (const Pixels corner : corners) {
                shape.corners.push_back(units.toMetres(corner));
            }
            m_visit(shape);
        }
        for (QDomElement child = element.firstChildElement(); !child.isNull();
             child = child.nextSiblingElement()) {
            m_named.insert(child.attribute("id"), child);
            if (element.tagName() != "defs") {
                enter(child, units);
            }
        }
        m_lineage.pop_back();
    }

private:
    std::function<void(const SvgShape&)> m_visit;
    QHash<QString, QDomElement> m_named;
    std::vector<QDomElement> m_lineage;
};

} // namespace

QString SvgShape::inherited(const QString& attribute) const
{
    const auto holder = std::find_if(lineage.rbegin(), lineage.rend(), [&](const QDomElement& element) {
        return element.hasAttribute(attribute);
    });
    return holder == lineage.rend() ? QString() : holder->attribute(attribute);
}

void forEachShape(const QDomElement& root, const PlanTransform& units,
                  const std::function<void(const SvgShape&)>& visit)
{
    ShapeFinder(visit).enter(root, units);
}

std::vector<double> svgNumbers(const QString& text)
{
    std::vector<double> numbers;
    for (const QString& word : QString(text).replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
        numbers.push_back(word.toDouble());
    }
    return numbers;
}

} // namespace waypost
