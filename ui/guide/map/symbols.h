#pragma once

#include "core/routing/route.h"

#include <QColor>
#include <QPixmap>

class QPainter;

namespace waypost::ui {

namespace ink {
inline constexpr QColor dot{0x1a, 0x73, 0xe8};
inline constexpr QColor goal{0xe0, 0x3a, 0x2f};
inline constexpr QColor car{0x6b, 0x3f, 0xc9};
inline constexpr QColor banner{0x0b, 0x6b, 0x53};
} // namespace ink

QColor withAlpha(QColor colour, int alpha);

/// The share of the way that something easing to its target goes in `seconds`, if it trails by `lag`.
inline double easingShare(double seconds, double lag)
{
    return 1 - std::exp(-seconds / lag);
}

/// A bold arrow, `size` pixels square.
QPixmap manoeuvrePicture(Manoeuvre manoeuvre, int size, const QColor& colour);
/// One of the theme's icons, in white.
QPixmap whitePicture(const QString& iconName, int size);

/// A map pin that stands on `tip`, with the picture in its head.
void paintPin(QPainter& painter, QPointF tip, const QColor& colour, const QPixmap& picture);
/// From a pin's tip to the middle of its head.
inline constexpr QPointF pinHead{0, -27};

/// The disc within which a position is likely to lie.
void paintRadius(QPainter& painter, QPointF at, double pixels, const QColor& colour);
/// A disc with a white rim and a shadow.
void paintBead(QPainter& painter, QPointF at, double radius, const QColor& colour);

} // namespace waypost::ui
