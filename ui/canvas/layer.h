#pragma once

#include "ui/canvas/colour_scale.h"
#include "ui/canvas/view.h"

#include <QObject>

class QPainter;

namespace waypost::ui {

/// The canvas is paper in both themes, as plans are. These read well on it.
namespace ink {
inline constexpr QColor text{0x1c, 0x20, 0x26};
inline constexpr QColor faint{0x7b, 0x84, 0x90};
inline constexpr QColor accent{0x1f, 0x62, 0xd6};
inline constexpr QColor warning{0xd5, 0x3e, 0x0b};
} // namespace ink

/// Something drawn over the floor. It paints on any painter: the window's, an export's or a report's.
class Layer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual void paint(QPainter& painter, const View& view) const = 0;
    /// What its colours mean, if they do.
    virtual std::optional<ColourScale> legend() const { return std::nullopt; }
    /// Plain text about what it shows at this spot of the screen, if anything.
    virtual QString describe(const View& /*view*/, QPointF /*at*/) const { return {}; }

signals:
    /// It needs painting again.
    void changed();
};

/// The layers in order, then the scale bar and the legends, within `view.rect()`.
void paintScene(QPainter& painter, const View& view, std::span<const Layer* const> layers);

/// A pale ground for text and keys.
void paintPlate(QPainter& painter, const QRectF& rect);

/// Text on a small plate, centred on `at`: readable over anything.
void paintTag(QPainter& painter, QPointF at, const QString& text, const QColor& colour = ink::text);

} // namespace waypost::ui
