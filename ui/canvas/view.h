#pragma once

#include "core/site/floor.h"
#include "core/site/geometry.h"
#include "ui/widgets/text.h"

#include <QRectF>

namespace waypost::ui {

/// What part of the site is shown, and the one conversion between metres and the screen.
struct View {
    QSizeF size{1, 1};
    Metres centre;
    double pixelsPerMetre = 20;
    Floor floor;
    std::optional<double> height; ///< in a 3-D survey, the one z that is shown
    LengthUnit unit;

    QPointF toScreen(Metres at) const
    {
        return {size.width() / 2 + (at.x - centre.x) * pixelsPerMetre,
                size.height() / 2 - (at.y - centre.y) * pixelsPerMetre};
    }

    Metres toMetres(QPointF at) const
    {
        return centre + Metres{at.x() - size.width() / 2, size.height() / 2 - at.y()} * (1 / pixelsPerMetre);
    }

    QRectF toScreen(const Bounds& box) const
    {
        return QRectF(toScreen(box.low), toScreen(box.high)).normalized();
    }
    QRectF rect() const { return {QPointF(), size}; }

    bool showsHeight(double z) const { return !height || std::abs(z - *height) <= heightTolerance; }
    /// `floors` are those of the table or model that the position is from.
    bool shows(const Position& at, std::span<const Floor> floors) const
    {
        return floors[at.floor].name == floor.name && showsHeight(at.z);
    }

    /// Centres and zooms so that all of `box` shows.
    void fit(const Bounds& box);
    /// Zooms, keeping what is under `anchor` there.
    void zoom(double factor, QPointF anchor);

    static constexpr double heightTolerance = 0.02;
};

} // namespace waypost::ui
