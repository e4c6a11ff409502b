#include "core/plans/straightening.h"

#include "core/plans/drawing.h"
#include "core/plans/placement.h"
#include "core/plans/plan_file.h"

#include <QBuffer>
#include <QPainter>

#include <numbers>

namespace waypost {
namespace {

Metres sideOf(const KnownRectangle& rectangle, size_t index)
{
    const Pixels from = rectangle.corners[index % 4];
    const Pixels to = rectangle.corners[(index + 1) % 4];
    return {to.x - from.x, to.y - from.y};
}

/// From the photo's pixels to metres.
QTransform homography(const KnownRectangle& rectangle)
{
    const auto [width, height] = rectangle.size;
    if (!(std::min(width, height) >= 0.01 && std::max(width, height) <= 100'000)) {
        fail("The rectangle is {} by {} m, but each side must be from 0.01 to 100,000", width, height);
    }
    QPolygonF corners;
    bool clockwise = true;
    for (size_t i = 0; i < 4; ++i) {
        corners.append({rectangle.corners[i].x, rectangle.corners[i].y});
        clockwise = clockwise && sideOf(rectangle, i).cross(sideOf(rectangle, i + 1)) > 1;
    }
    QTransform transform;
    if (!clockwise ||
        !QTransform::quadToQuad(corners, {{0, height}, {width, height}, {width, 0}, {0, 0}}, transform)) {
        fail("The four corners must go clockwise round the rectangle, from its top left");
    }
    return transform;
}

} // namespace

Straightening::Straightening(const Plan& photo, const KnownRectangle& rectangle) : m_rectangle(rectangle)
{
    const QTransform toMetres = homography(rectangle);
    // Towards its horizon a photo stretches without end, so keep only what is near the rectangle.
    const auto [width, height] = rectangle.size;
    const double reach = 2 * std::max(width, height);
    const QRectF kept = toMetres.mapRect(QRectF(0, 0, photo.width, photo.height)) &
                        QRectF(0, 0, width, height).adjusted(-reach, -reach, reach, reach);
    const QSize size = fittedSize(kept.size(), std::min(8000, std::max(photo.width, photo.height) * 5 / 4));
    const Metres pixel{kept.width() / size.width(), kept.height() / size.height()};

    QImage image = whiteImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(toMetres * QTransform::fromTranslate(-kept.left(), -kept.bottom()) *
                         QTransform::fromScale(1 / pixel.x, -1 / pixel.y));
    painter.drawImage(0, 0, renderPlan(photo));
    painter.end();
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 92);

    const double shortSide = std::min(sideOf(rectangle, 0).length(), sideOf(rectangle, 1).length());
    m_plan = {.id = photo.id,
              .fileName = Path(photo.fileName).stem().string() + "-straight.jpg",
              .file = std::make_shared<const std::string>(jpeg.data().toStdString()),
              .width = size.width(),
              .height = size.height(),
              .transform = {{kept.left(), kept.bottom()}, {pixel.x, 0}, {0, -pixel.y}},
              .scaled = true,
              .scaleError = std::numbers::sqrt2 * rectangle.clickError / shortSide,
              .carriesSurvey = photo.carriesSurvey};
}

void Straightening::applyTo(Project& project) const
{
    movePlan(project, m_plan, [toMetres = homography(m_rectangle)](Pixels onPhoto) {
        const QPointF moved = toMetres.map(QPointF(onPhoto.x, onPhoto.y));
        return Metres{moved.x(), moved.y()};
    });
}

} // namespace waypost
