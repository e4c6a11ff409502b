#pragma once

#include "ui/canvas/view.h"

#include <QColor>

class QPainter;

namespace waypost::ui {

struct DotStyle {
    double radius = 4; ///< on screen
    QColor fill;
    QColor outline = Qt::white;
};

/// Any number of like dots, quickly: those out of view or hidden by another are skipped.
void paintDots(QPainter& painter, const View& view, std::span<const Metres> spots, const DotStyle& style);

} // namespace waypost::ui
