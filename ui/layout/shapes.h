#pragma once

#include "core/site/layout.h"
#include "ui/canvas/view.h"

#include <QColor>
#include <QPolygonF>
#include <QStringList>

#include <span>

class QPainter;

// How walls, zones and links look.

namespace waypost::ui {

QPolygonF onScreen(const View& view, std::span<const Metres> points);

void paintStroke(QPainter& painter, const View& view, const Stroke& stroke, const QColor& colour);

/// See-through, to go over a plan.
QColor strokeColour(bool blocks);
/// Marks corners that can be dragged or clicked.
void paintHandles(QPainter& painter, const QPolygonF& corners);

constexpr double landingRadius = 10; // pixels
void paintLanding(QPainter& painter, QPointF at, LinkKind kind);

/// "Stairs", "Lift" and "Ramp".
QStringList linkKindTitles();
/// Its name, or else its kind.
QString linkTitle(const Link& link);

} // namespace waypost::ui
