#include "core/layout/layout_file.h"

#include "core/base/text.h"
#include "core/layout/keyholes.h"
#include "core/plans/floors.h"
#include "core/plans/geo_features.h"
#include "core/plans/plan_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <ranges>

namespace waypost {
namespace {

QJsonValue jsonText(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

QJsonObject geometryJson(const std::vector<Metres>& points, const QString& type)
{
    QJsonArray line;
    for (const Metres at : points) {
        line.append(QJsonArray{at.x, at.y});
    }
    if (type == "Polygon") {
        line.append(QJsonValue(line.first()));
        line = QJsonArray{QJsonValue(line)};
    }
    return {{"type", type}, {"coordinates", type == "Point" ? line.first() : QJsonValue(line)}};
}

QJsonObject shapeJson(const std::vector<Metres>& points, bool isFilled)
{
    return geometryJson(points, points.size() == 1              ? "Point"
                                : isFilled && points.size() > 2 ? "Polygon"
                                                                : "LineString");
}

/// As a project keeps them: an outline for each polygon, and each line or point by itself.
std::vector<std::vector<Metres>> separateShapes(const GeoFeature& feature)
{
    if (feature.kind == GeoFeature::Kind::Line) {
        return feature.lines;
    }
    std::vector<std::vector<Metres>> shapes;
    if (feature.kind == GeoFeature::Kind::Area) {
        std::ranges::transform(areasOf(feature.lines), std::back_inserter(shapes), keyholeOutline);
    } else {
        for (const Metres at : feature.lines | std::views::join) {
            shapes.push_back({at});
        }
    }
    return shapes;
}

/// A shapefile's are in capitals.
QJsonObject withLowerCaseKeys(const QJsonObject& properties)
{
    QJsonObject lowered = properties;
    for (auto member = properties.begin(); member != properties.end(); ++member) {
        if (!lowered.contains(member.key().toLower())) {
            lowered[member.key().toLower()] = member.value();
        }
    }
    return lowered;
}

/// Turns features into a layout, and makes the floors that they name.
class LayoutReader {
public:
    LayoutReader(Project& project, Uid floor) : m_project(project), m_floor(floor) {}

    void read(const GeoFeature& feature)
    {
        if (!std::ranges::all_of(feature.lines | std::views::join, isWithinReach)) {
            fail("a coordinate is not a number of metres");
        }
        const QJsonObject properties = withLowerCaseKeys(feature.properties);
        const std::string given = lowerCase(trimmed(textOf(properties["waypost"])));
        const std::string kind = !given.empty()                           ? given
                                 : feature.kind == GeoFeature::Kind::Line ? "wall"
                                                                          : "zone";
        for (std::vector<Metres> points : kind == "link" ? feature.lines : separateShapes(feature)) {
            if (kind == "link") {
                readLink(properties, points);
            } else if (kind == "zone") {
                readZone(properties, std::move(points));
            } else if (kind == "wall" || kind == "opening") {
                const bool filled = feature.kind == GeoFeature::Kind::Area;
                m_layout.strokes.push_back(checked({.floor = floorOf(properties["floor"], properties["z"]),
                                                    .blocks = kind == "wall",
                                                    .filled = filled,
                                                    .width = widthOf(properties["width"], filled),
                                                    .points = std::move(points)}));
            } else {
                fail(R"("waypost" is "{}", but must be zone, wall, opening or link)", kind);
            }
        }
    }

    const Layout& layout() const { return m_layout; }

private:
    /// A floor called 2 may have been saved as a number.
    static std::string textOf(const QJsonValue& value) { return value.toVariant().toString().toStdString(); }

    static double widthOf(const QJsonValue& value, bool isFilled)
    {
        const std::string text = textOf(value);
        return text.empty() ? (isFilled ? 0 : usualWallWidth) : parseNumber(trimmed(text)).value_or(NAN);
    }

    static bool isYes(const QJsonValue& value)
    {
        const std::string text = lowerCase(trimmed(textOf(value)));
        return !text.empty() && text != "false" && text != "no" && text != "0";
    }

    Uid floorOf(const QJsonValue& name, const QJsonValue& z)
    {
        const std::string text = textOf(name);
        if (trimmed(text).empty()) {
            if (m_floor == Uid::None) {
                fail("it names no floor: say which it is on (--floor)");
            }
            return m_floor;
        }
        if (const Floor* known = m_project.floorNamed(text)) {
            return known->id;
        }
        for (const Floor& known : m_project.floors) {
            // A file that gives heights means its own floors, which may differ only in letter case.
            if (known.name == trimmed(text) ||
                (!z.isDouble() && lowerCase(known.name) == lowerCase(trimmed(text)))) {
                return known.id;
            }
        }
        const Uid floor = addFloor(m_project, text);
        if (z.isDouble() && isWithinReach({z.toDouble(), 0})) {
            setFloorHeight(m_project, floor, z.toDouble());
        }
        return floor;
    }

    void readZone(const QJsonObject& properties, std::vector<Metres> points)
    {
        m_layout.zones.push_back({.floor = floorOf(properties["floor"], properties["z"]),
                                  .name = textOf(properties["name"]),
                                  .category = textOf(properties["category"]),
                                  .message = textOf(properties["message"]),
                                  .safe = isYes(properties["safe"]),
                                  .outline = std::move(points)});
    }

    void readLink(const QJsonObject& properties, const std::vector<Metres>& points)
    {
        const QJsonArray floors = properties["floors"].toArray();
        if (floors.size() != std::ssize(points)) {
            fail(R"(a link has {} points but {} "floors")", points.size(), floors.size());
        }
        Link link{.name = textOf(properties["name"]), .kind = linkKindNamed(textOf(properties["kind"]))};
        for (int i = 0; i < floors.size(); ++i) {
            link.landings.push_back({floorOf(floors[i], properties["heights"][i]), points[i]});
        }
        m_layout.links.push_back(std::move(link));
    }

    Project& m_project;
    Uid m_floor;
    Layout m_layout;
};

void requireMetres(const std::vector<GeoFeature>& features)
{
    const Bounds drawn = drawnBounds(features);
    const auto isOurs = [](const GeoFeature& feature) { return feature.properties.contains("waypost"); };
    if (!drawn.empty() && drawn.size().length() < 0.1 && std::ranges::none_of(features, isOurs)) {
        fail("it is in longitude and latitude, not in the site's metres: load it as the floor's plan");
    }
}

} // namespace

std::string layoutGeoJson(const Project& project)
{
    std::string features; // one to a line, for people and for diffs
    const auto add = [&](const QJsonObject& geometry, QJsonObject properties, Uid floor) {
        if (const Floor* known = project.floors.find(floor)) {
            properties["floor"] = jsonText(known->name);
            properties["z"] = known->z;
        }
        const QJsonObject feature{{"type", "Feature"}, {"properties", properties}, {"geometry", geometry}};
        features += (features.empty() ? "\n" : ",\n") +
                    QJsonDocument(feature).toJson(QJsonDocument::Compact).toStdString();
    };
    for (const Zone& zone : project.zones) {
        add(shapeJson(zone.outline, true),
            {{"waypost", "zone"},
             {"name", jsonText(zone.name)},
             {"category", jsonText(zone.category)},
             {"message", jsonText(zone.message)},
             {"safe", zone.safe}},
            zone.floor);
    }
    for (const Link& link : project.links) {
        std::vector<Metres> points;
        QJsonArray floors;
        QJsonArray heights;
        for (const Landing& landing : link.landings) {
            points.push_back(landing.at);
            floors.append(jsonText(project.floors.at(landing.floor).name));
            heights.append(project.floors.at(landing.floor).z);
        }
        add(geometryJson(points, "MultiPoint"),
            {{"waypost", "link"},
             {"name", jsonText(link.name)},
             {"kind", jsonText(linkKindName(link.kind))},
             {"floors", floors},
             {"heights", heights}},
            Uid::None);
    }
    for (const Stroke& stroke : project.strokes) {
        add(shapeJson(stroke.points, stroke.filled),
            {{"waypost", stroke.blocks ? "wall" : "opening"}, {"width", stroke.width}}, stroke.floor);
    }
    return R"({"type":"FeatureCollection","features":[)" + features + "\n]}\n";
}

std::string readLayoutFile(const Path& path)
{
    std::string bytes = readFile(path, mostPlanBytes + 1);
    if (bytes.size() > mostPlanBytes) {
        fail("Cannot read {}: it is larger than the limit of {} MiB", path.string(), mostPlanBytes >> 20);
    }
    return bytes;
}

LayoutCount importLayout(Project& project, std::string_view name, const std::string& bytes, Uid floor)
{
    LayoutReader reader(project, floor);
    std::string where;
    try {
        const auto features = readGeoFeatures(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        if (features.empty() && bytes.find("FeatureCollection") == std::string::npos) {
            fail("it holds no GeoJSON features");
        }
        requireMetres(features);
        for (size_t i = 0; i < features.size(); ++i) {
            where = fmt::format(", feature {}", i + 1);
            reader.read(features[i]);
        }
    } catch (const Error& error) {
        fail("Cannot read {}{}: {}", name, where, error.what());
    }
    return addLayout(project, reader.layout(), KnownZones::Update);
}

} // namespace waypost
