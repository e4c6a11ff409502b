#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace waypost::ui {

/// Paints labels, first come first served, so that none lies over another.
class LabelBoard {
public:
    explicit LabelBoard(QPainter& painter) : m_painter(painter) {}

    void reserve(const QRectF& rect) { m_taken.push_back(rect); }
    /// Centred, on two lines if one is too wide. It is left out if it is still wider than `room`.
    void placeOn(QPointF centre, const QString& text, double room, const QColor& colour);
    /// On whichever side of a mark of this radius is free.
    void placeBeside(QPointF mark, double radius, const QString& text, const QColor& colour);

private:
    QSizeF sizeOf(const QString& text) const;
    bool place(QPointF centre, QSizeF size, const QString& text, const QColor& colour);

    QPainter& m_painter;
    std::vector<QRectF> m_taken;
};

} // namespace waypost::ui
