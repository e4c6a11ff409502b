#include "core/layout/plan_layout.h"

#include "core/base/text.h"
#include "core/layout/keyholes.h"
#include "core/plans/geo_features.h"
#include "core/plans/plan_file.h"
#include "core/site/polygon.h"

#include <QRegularExpression>

namespace waypost {
namespace {

constexpr double mapWallWidth = 0.1; // metres
constexpr double mapDoorWidth = 1;

enum class MapRole : uint8_t { Solid, Floor, Passage, Door, Marking };

/// The first that it has of the properties by which IMDF, OpenStreetMap and plainer files say what a thing
/// is.
QString categoryOf(const QJsonObject& properties)
{
    for (const char* key : {"category", "shop", "amenity", "room", "indoor", "highway", "type", "kind"}) {
        if (const QString value = properties[key].toString().trimmed(); !value.isEmpty() && value != "yes") {
            return value;
        }
    }
    return {};
}

/// IMDF gives a name by language.
std::string nameOf(const QJsonObject& properties)
{
    for (const char* key : {"name", "Name", "NAME", "title", "ref"}) {
        const QJsonObject languages = properties[key].toObject();
        const QJsonValue value = languages.empty() ? properties[key] : QJsonValue(*languages.begin());
        if (const QString name = value.toVariant().toString().trimmed(); !name.isEmpty()) {
            return name.toStdString();
        }
    }
    return {};
}

bool isAnyOf(const QString& word, const char* choices)
{
    return QString(choices).split(' ').contains(word, Qt::CaseInsensitive);
}

bool isParkingBay(const QString& category)
{
    return isAnyOf(category, "bay parking_space");
}

MapRole roleOf(const GeoFeature& feature)
{
    static const QRegularExpression passageName(
        R"(\b(corridor|hallway|walkway|lobby|foyer|aisle)\b|走廊|通道)",
        QRegularExpression::CaseInsensitiveOption);
    const QString category = categoryOf(feature.properties);
    const bool isArea = feature.kind == GeoFeature::Kind::Area;
    if (isAnyOf(category, "door entrance opening pedestrian pedestrian.principal") ||
        (!isArea && (feature.properties.contains("door") || feature.properties.contains("entrance")))) {
        return MapRole::Door;
    }
    if (isAnyOf(category, "floor level footprint building outline")) {
        return isArea ? MapRole::Floor : MapRole::Solid;
    }
    if (isParkingBay(category) || feature.kind == GeoFeature::Kind::Point) {
        return MapRole::Marking;
    }
    const bool isPassage =
        isAnyOf(category, "corridor walkway footway hallway hall lobby foyer aisle area parking path") ||
        (category.isEmpty() && QString::fromStdString(nameOf(feature.properties)).contains(passageName));
    return !isPassage ? MapRole::Solid : isArea ? MapRole::Passage : MapRole::Marking;
}

/// One ring, line or point of a feature, in the site's metres.
struct MapShape {
    std::vector<Metres> points;
    const GeoFeature* feature = nullptr;
    MapRole role = MapRole::Solid;
    bool isHole = false;
    std::vector<std::vector<Metres>> holes; ///< which are shapes too

    bool isArea() const { return feature->kind == GeoFeature::Kind::Area && points.size() >= 3; }
    double boxArea() const
    {
        const Metres size = boundsOf(points).size();
        return isArea() ? size.x * size.y : 0;
    }
};

void addShapes(std::vector<MapShape>& shapes, const GeoFeature& feature,
               const std::function<Metres(Metres)>& place)
{
    const MapRole role = roleOf(feature);
    std::vector<std::vector<Metres>> lines = feature.lines;
    for (std::vector<Metres>& points : lines) {
        points.resize(feature.kind == GeoFeature::Kind::Point ? 1 : points.size());
        std::ranges::transform(points, points.begin(), place);
    }
    std::erase_if(lines, [](const auto& points) { return !std::ranges::all_of(points, isWithinReach); });
    if (feature.kind != GeoFeature::Kind::Area) {
        for (std::vector<Metres>& points : lines) {
            shapes.push_back({std::move(points), &feature, role});
        }
        return;
    }
    for (const auto& [outer, holes] : areasOf(lines)) {
        shapes.push_back({outer, &feature, role, false, holes});
        for (const std::vector<Metres>& hole : holes) {
            shapes.push_back({hole, &feature, role, true});
        }
    }
}

/// The largest first, so that what lies inside a shape is painted over it.
std::vector<MapShape> shapesOf(const Plan& plan, const std::vector<GeoFeature>& features)
{
    const Bounds degrees = drawnBounds(features);
    std::vector<MapShape> shapes;
    for (const GeoFeature& feature : features) {
        addShapes(shapes, feature, [&](Metres at) {
            return plan.transform.toMetres({(at.x - degrees.low.x) / degrees.size().x * plan.width,
                                            (degrees.high.y - at.y) / degrees.size().y * plan.height});
        });
    }
    std::ranges::stable_sort(shapes, std::greater(), &MapShape::boxArea);
    // With nothing called a floor, a shape that holds most of the others is one.
    if (!shapes.empty() && shapes[0].isArea() &&
        std::ranges::count(shapes, MapRole::Floor, &MapShape::role) == 0) {
        const auto held = std::ranges::count_if(shapes, [&](const MapShape& shape) {
            return signedDistance(shapes[0].points, centroid(shape.points)) < 0;
        });
        if (2 * held > std::ssize(shapes) || shapes.size() == 1) {
            for (MapShape& shape : shapes) {
                shape.role = shape.feature == shapes[0].feature ? MapRole::Floor : shape.role;
            }
        }
    }
    return shapes;
}

std::vector<Stroke> strokesOf(const Plan& plan, const std::vector<MapShape>& shapes)
{
    std::vector<Stroke> doors;
    bool hasFloor = false;
    for (const MapShape& shape : shapes) {
        hasFloor = hasFloor || shape.role == MapRole::Floor ||
                   (shape.role == MapRole::Passage && !categoryOf(shape.feature->properties).isEmpty());
        if (shape.role == MapRole::Door) {
            const double width = shape.points.size() == 1 ? mapDoorWidth : mapDoorWidth / 2;
            doors.push_back(
                {.blocks = false, .filled = shape.isArea(), .width = width, .points = shape.points});
        }
    }
    std::vector<Stroke> strokes{{.blocks = hasFloor, .filled = true, .points = cornersOf(plan.bounds())}};
    std::vector<Stroke> walls;
    for (const MapShape& shape : shapes) {
        if (shape.role == MapRole::Door || shape.role == MapRole::Marking) {
            continue;
        }
        // A room is solid unless the file gives it a door.
        const Bounds box = boundsOf(shape.points).grown(mapDoorWidth);
        const bool hasWalls =
            shape.role == MapRole::Solid &&
            (!shape.isArea() || std::ranges::any_of(doors, [&](const Stroke& door) {
                return box.contains(door.points[0]) &&
                       std::abs(signedDistance(shape.points, centroid(door.points))) < mapDoorWidth / 2;
            }));
        if (hasWalls) {
            walls.push_back({.width = mapWallWidth, .points = shape.points});
        }
        if (shape.isArea()) {
            const bool blocks = !hasWalls && (shape.role == MapRole::Solid) != shape.isHole;
            strokes.push_back({.blocks = blocks, .filled = true, .points = shape.points});
            if (hasWalls) {
                walls.back().points.push_back(shape.points.front());
            }
        }
    }
    strokes.insert(strokes.end(), walls.begin(), walls.end());
    strokes.insert(strokes.end(), doors.begin(), doors.end());
    return strokes;
}

std::vector<Zone> zonesOf(const std::vector<MapShape>& shapes)
{
    std::vector<Zone> zones;
    for (const MapShape& shape : shapes) {
        const QJsonObject& properties = shape.feature->properties;
        const QString category = categoryOf(properties);
        std::string name = nameOf(properties);
        if (!name.empty() && !shape.isHole && shape.role != MapRole::Floor &&
            (shape.isArea() || shape.points.size() == 1)) {
            zones.push_back(
                {.name = std::move(name),
                 .category = isParkingBay(category) ? std::string(bayCategory) : category.toStdString(),
                 .message = properties["message"].toString().toStdString(),
                 .safe = properties["safe"].toBool(),
                 .outline = keyholeOutline({shape.points, shape.holes})});
        }
    }
    return zones;
}

} // namespace

Layout layoutOf(const Plan& plan)
{
    if (!isGeoJson(plan)) {
        return {};
    }
    const std::vector<GeoFeature> features =
        readGeoFeatures(QByteArray::fromRawData(plan.file->data(), plan.file->size()));
    const std::vector<MapShape> shapes = shapesOf(plan, features);
    return {strokesOf(plan, shapes), zonesOf(shapes)};
}

Layout layoutBroughtBy(const Path& file, const Plan& plan)
{
    const Path map = file.parent_path() / "geojson_map.json";
    if (std::error_code absent; plan.scaled && lowerCase(file.stem().string()) == "floor_image" &&
                                std::filesystem::exists(map, absent)) {
        // The image is a picture of the map, and spans the same.
        Plan outlines = readPlan(map);
        outlines.width = plan.width;
        outlines.height = plan.height;
        outlines.transform = plan.transform;
        return layoutOf(outlines);
    }
    return {.zones = layoutOf(plan).zones};
}

LayoutCount takeZones(Project& project, Uid floor)
{
    const Plan* plan = project.plans.find(floor);
    if (!plan || !isGeoJson(*plan)) {
        fail("Floor {} has no GeoJSON plan to take zones from", project.floors.at(floor).name);
    }
    return addLayout(project, Layout{.zones = layoutOf(*plan).zones}.on(floor));
}

} // namespace waypost
