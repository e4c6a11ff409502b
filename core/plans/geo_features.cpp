#include "core/plans/geo_features.h"

#include "core/base/error.h"
#include "core/plans/json_object.h"
#include "core/site/polygon.h"

#include <QJsonArray>

namespace waypost {
namespace {

void addGeoLines(const QJsonArray& coordinates, GeoFeature& feature)
{
    std::vector<Metres> line;
    for (const QJsonValue& member : coordinates) {
        if (member[0].isArray()) {
            addGeoLines(member.toArray(), feature);
        } else if (!member.isArray() || !member.toArray().empty()) {
            line.push_back({member[0].toDouble(qInf()), member[1].toDouble(qInf())});
        }
    }
    if (!line.empty()) {
        feature.lines.push_back(std::move(line));
    }
}

void addGeoObject(const QJsonObject& object, QJsonObject properties, std::vector<GeoFeature>& features)
{
    properties = object["properties"].toObject(properties);
    for (const char* list : {"features", "geometries"}) {
        for (const QJsonValue& member : object[list].toArray()) {
            addGeoObject(member.toObject(), properties, features);
        }
    }
    if (object["geometry"].isObject()) {
        addGeoObject(object["geometry"].toObject(), properties, features);
    }
    using enum GeoFeature::Kind;
    const QString type = object["type"].toString();
    for (const auto& [ending, kind] : {std::pair("Point", Point), {"LineString", Line}, {"Polygon", Area}}) {
        if (type.endsWith(ending)) {
            GeoFeature feature{.kind = kind, .properties = properties};
            QJsonArray wrapped; // a point's coordinates are one pair, not a list of pairs
            wrapped.append(object["coordinates"].toArray());
            addGeoLines(wrapped, feature);
            if (!feature.lines.empty()) {
                features.push_back(std::move(feature));
            }
        }
    }
}

} // namespace

std::vector<GeoFeature> readGeoFeatures(const QByteArray& bytes)
{
    std::vector<GeoFeature> features;
    addGeoObject(parseJsonObject({bytes.data(), static_cast<size_t>(bytes.size())}), {}, features);
    return features;
}

Bounds drawnBounds(std::span<const GeoFeature> features)
{
    Bounds bounds;
    for (const GeoFeature& feature : features) {
        for (const std::vector<Metres>& line : feature.lines) {
            bounds.include(feature.kind == GeoFeature::Kind::Point ? Bounds() : boundsOf(line));
        }
    }
    return bounds;
}

} // namespace waypost
