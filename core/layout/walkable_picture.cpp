#include "core/layout/walkable_picture.h"

#include "core/layout/venue_of.h"
#include "core/plans/drawing.h"
#include "core/plans/plan_file.h"
#include "core/routing/regions.h"

#include <QBuffer>
#include <QPainter>

namespace waypost {

QImage groundPicture(const Ground& ground, QRgb colour)
{
    QImage image(ground.columns(), ground.rows(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const Regions regions(ground);
    for (const Regions::Run& run : regions.runs()) {
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(ground.rows() - 1 - run.row));
        std::fill(pixels + run.first, pixels + run.end, qPremultiply(colour));
    }
    return image;
}

std::string walkablePng(const Project& project, Uid floor, const Task& task)
{
    constexpr int side = 2000; // pixels
    const Ground ground = groundOf(project, floor, task);
    if (!ground.isKnown()) {
        fail("No walls are known on floor {}: it needs a plan with a scale, or walls",
             project.floors.at(floor).name);
    }
    const Bounds box = ground.bounds();
    QImage picture = whiteImage(fittedSize({box.size().x, box.size().y}, side));
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const Plan* plan = project.plans.find(floor)) {
        const auto& [origin, right, down] = plan->transform;
        painter.scale(picture.width() / box.size().x, -picture.height() / box.size().y);
        painter.translate(origin.x - box.low.x, origin.y - box.high.y);
        painter.setTransform({right.x, right.y, down.x, down.y, 0, 0}, true);
        painter.drawImage(QRect(0, 0, plan->width, plan->height), pagePicture(*plan, plan->page, side));
        painter.resetTransform();
    }
    painter.drawImage(picture.rect(), groundPicture(ground, walkableTint));
    painter.end();
    QBuffer file;
    picture.save(&file, "png");
    return file.data().toStdString();
}

} // namespace waypost
