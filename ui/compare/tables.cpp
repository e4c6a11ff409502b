#include "ui/compare/tables.h"

#include <QHeaderView>
#include <QPainter>

namespace waypost::ui {

QPixmap swatchOf(const SeriesStyle& style)
{
    QPixmap swatch(32, 32);
    swatch.setDevicePixelRatio(2);
    swatch.fill(Qt::transparent);
    QPainter painter(&swatch);
    painter.setPen(QPen(style.colour, style.line == Qt::SolidLine ? 4 : 2, style.line, Qt::FlatCap));
    painter.drawLine(0, 8, 16, 8);
    return swatch;
}

void dressTable(QTreeView& view)
{
    view.setRootIsDecorated(false);
    view.setUniformRowHeights(true);
    view.setAllColumnsShowFocus(true);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.header()->setStretchLastSection(false);
    view.header()->setSectionsMovable(false);
    view.header()->setMinimumSectionSize(22);
    view.header()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void TextTable::setHeadings(const QStringList& headings)
{
    clear();
    setColumnCount(static_cast<int>(headings.size()));
    setHeaderLabels(headings);
    align(*headerItem());
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

QTreeWidgetItem* TextTable::addRow(const QStringList& cells)
{
    auto* item = new QTreeWidgetItem(this, cells);
    item->setSizeHint(0, {0, fontMetrics().height() + 5});
    align(*item);
    return item;
}

void TextTable::fitRows()
{
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setFixedHeight(header()->sizeHint().height() + topLevelItemCount() * sizeHintForRow(0) +
                   2 * frameWidth());
}

void TextTable::align(QTreeWidgetItem& item) const
{
    for (int column = m_firstNumber; column < columnCount(); ++column) {
        item.setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

} // namespace waypost::ui
