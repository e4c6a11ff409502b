#pragma once

#include "core/site/geometry.h"

#include <QJsonObject>

#include <span>
#include <vector>

namespace waypost {

/// One geometry of a GeoJSON file, in the file's own coordinates.
struct GeoFeature {
    enum class Kind : uint8_t { Point, Line, Area };

    Kind kind = Kind::Point;
    std::vector<std::vector<Metres>> lines; ///< its points, its lines or its rings. None is empty.
    QJsonObject properties;
};

/// Failures are Errors that give the cause alone.
std::vector<GeoFeature> readGeoFeatures(const QByteArray& bytes);

/// Around the lines and areas, which is what a GeoJSON plan spans.
Bounds drawnBounds(std::span<const GeoFeature> features);

} // namespace waypost
