#include "core/base/error.h"
#include "core/plans/drawing.h"

#include <QFontMetricsF>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace waypost {
namespace {

struct Shape {
    QPainterPath path; ///< in degrees
    bool area = false;
    QString name;
};

/// Metres to a degree of longitude and of latitude on the WGS 84 ellipsoid, from its radii of curvature.
Metres metresPerDegree(double latitude)
{
    constexpr double equator = 6378137;
    constexpr double eccentricitySquared = 6.69437999014e-3;
    const double radians = qDegreesToRadians(latitude);
    const double w = std::sqrt(1 - eccentricitySquared * std::pow(std::sin(radians), 2));
    return Metres{std::cos(radians) / w, (1 - eccentricitySquared) / (w * w * w)} *
           qDegreesToRadians(equator);
}

class GeoJson : public Drawing {
public:
    explicit GeoJson(const QByteArray& bytes)
    {
        QJsonParseError error;
        const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
        if (document.isNull()) {
            fail("it is not JSON ({}, at byte {})", error.errorString().toStdString(), error.offset);
        }
        addObject(document.object(), {});
        if (m_degrees.empty()) {
            fail("it holds no GeoJSON lines or polygons");
        }
        const Metres scale = metresPerDegree(m_degrees.centre().y);
        m_extent = {m_degrees.size().x * scale.x, m_degrees.size().y * scale.y};
        if (m_extent.length() > 20'000) {
            fail("it spans {:.0f} km, and the limit is 20: its coordinates must be longitude and latitude",
                 m_extent.length() / 1000);
        }
        // The largest first, so that a floor's outline does not cover its rooms.
        std::ranges::stable_sort(m_shapes, std::greater(), [](const Shape& shape) {
            const QRectF box = shape.path.controlPointRect();
            return std::pair(shape.area, box.width() * box.height());
        });
    }

    QSizeF ownSize() const override { return {m_extent.x, m_extent.y}; }
    QSize pixelSize() const override { return fittedSize(ownSize(), 4096); }
    std::optional<Metres> extent() const override { return m_extent; }

    QImage render(QSize size) override
    {
        QTransform toPixels;
        toPixels.scale(size.width() / m_degrees.size().x, -size.height() / m_degrees.size().y);
        toPixels.translate(-m_degrees.low.x, -m_degrees.high.y);
        const int longSide = std::max(size.width(), size.height());

        QImage image = whiteImage(size);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(0x4a, 0x52, 0x5c), longSide / 1600.0));
        QFont font = painter.font();
        font.setPixelSize(std::max(1, longSide / 170));
        painter.setFont(font);
        for (const Shape& shape : m_shapes) {
            const bool outline = &shape == &m_shapes.front();
            const QPainterPath path = toPixels.map(shape.path);
            painter.setBrush(shape.area && !outline ? QBrush(QColor(0xec, 0xef, 0xf3)) : QBrush());
            painter.drawPath(path);
            const QRectF box = path.controlPointRect();
            if (!outline && QFontMetricsF(font).horizontalAdvance(shape.name) < box.width()) {
                painter.drawText(box, Qt::AlignCenter, shape.name);
            }
        }
        return image;
    }

private:
    void addObject(const QJsonObject& object, QString name)
    {
        name = object["properties"]["name"].toString(name);
        for (const char* list : {"features", "geometries"}) {
            for (const QJsonValue& member : object[list].toArray()) {
                addObject(member.toObject(), name);
            }
        }
        if (object["geometry"].isObject()) {
            addObject(object["geometry"].toObject(), name);
        }
        const QString type = object["type"].toString();
        if (type.endsWith("Polygon") || type.endsWith("LineString")) {
            m_shapes.push_back({.area = type.endsWith("Polygon"), .name = name});
            addLines(object["coordinates"].toArray(), m_shapes.back().path);
        }
    }

    void addLines(const QJsonArray& coordinates, QPainterPath& path)
    {
        QPolygonF line;
        for (const QJsonValue& member : coordinates) {
            if (member[0].isArray()) {
                addLines(member.toArray(), path);
                continue;
            }
            const Metres at{member[0].toDouble(qInf()), member[1].toDouble(qInf())};
            if (std::abs(at.x) > 180 || std::abs(at.y) > 90) {
                fail("({}, {}) is not a longitude and a latitude: save it in WGS 84", at.x, at.y);
            }
            m_degrees.include(at);
            line.append({at.x, at.y});
        }
        path.addPolygon(line);
    }

    std::vector<Shape> m_shapes;
    Bounds m_degrees;
    Metres m_extent;
};

} // namespace

std::unique_ptr<Drawing> openGeoJson(const QByteArray& bytes)
{
    return std::make_unique<GeoJson>(bytes);
}

} // namespace waypost
