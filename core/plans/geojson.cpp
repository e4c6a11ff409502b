#include "core/base/error.h"
#include "core/plans/drawing.h"
#include "core/plans/geo_features.h"

#include <QFontMetricsF>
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
        const std::vector<GeoFeature> features = readGeoFeatures(bytes);
        for (const GeoFeature& feature : features) {
            if (feature.kind != GeoFeature::Kind::Point) {
                addShape(feature);
            }
        }
        m_degrees = drawnBounds(features);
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
    void addShape(const GeoFeature& feature)
    {
        Shape shape{.area = feature.kind == GeoFeature::Kind::Area,
                    .name = feature.properties["name"].toString()};
        for (const std::vector<Metres>& line : feature.lines) {
            QPolygonF polygon;
            for (const Metres at : line) {
                if (std::isinf(at.x) || std::isinf(at.y)) {
                    fail("a coordinate is missing, or is not a number");
                }
                if (std::abs(at.x) > 180 || std::abs(at.y) > 90) {
                    fail("({}, {}) is not a longitude and a latitude: save it in WGS 84", at.x, at.y);
                }
                polygon.append({at.x, at.y});
            }
            shape.path.addPolygon(polygon);
        }
        m_shapes.push_back(std::move(shape));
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
