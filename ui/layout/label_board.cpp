#include "ui/layout/label_board.h"

#include <QPainter>

#include <algorithm>

namespace waypost::ui {
namespace {

QString shortLabel(const QString& text)
{
    constexpr int longest = 40;
    return text.size() > longest ? text.left(longest).simplified() + u'…' : text.simplified();
}

QString onTwoLines(QString text)
{
    const qsizetype middle = text.size() / 2;
    const qsizetype before = text.lastIndexOf(' ', middle);
    const qsizetype after = text.indexOf(' ', middle);
    const qsizetype gap = before < 0 || (after >= 0 && after - middle < middle - before) ? after : before;
    return gap < 0 ? text : text.replace(gap, 1, '\n');
}

} // namespace

QSizeF LabelBoard::sizeOf(const QString& text) const
{
    return m_painter.fontMetrics().size(0, text) + QSize(6, 0);
}

void LabelBoard::placeOn(QPointF centre, const QString& text, double room, const QColor& colour)
{
    constexpr double narrowestLetter = 2.5; // pixels, over two lines: measuring is the slow part
    const QString line = shortLabel(text);
    if (line.isEmpty() || room < std::max(14.0, narrowestLetter * line.size())) {
        return;
    }
    for (const QString& form : {line, onTwoLines(line)}) {
        if (const QSizeF size = sizeOf(form); size.width() <= room && place(centre, size, form, colour)) {
            return;
        }
    }
}

void LabelBoard::placeBeside(QPointF mark, double radius, const QString& text, const QColor& colour)
{
    const QString line = shortLabel(text);
    const QSizeF size = sizeOf(line);
    const QPointF below(0, radius + size.height() / 2 + 2);
    const QPointF right(radius + size.width() / 2 + 2, 0);
    for (const QPointF offset : {below, right, -below, -right}) {
        if (line.isEmpty() || place(mark + offset, size, line, colour)) {
            return;
        }
    }
}

bool LabelBoard::place(QPointF centre, QSizeF size, const QString& text, const QColor& colour)
{
    QRectF rect(QPointF(), size);
    rect.moveCenter(centre);
    if (std::ranges::any_of(m_taken, [&](const QRectF& taken) { return taken.intersects(rect); })) {
        return false;
    }
    reserve(rect.adjusted(-1, -1, 1, 1));
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QColor(255, 255, 255, 190));
    m_painter.drawRoundedRect(rect, 3, 3);
    m_painter.setPen(colour);
    m_painter.drawText(rect, Qt::AlignCenter, text);
    return true;
}

} // namespace waypost::ui
