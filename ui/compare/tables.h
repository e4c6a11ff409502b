#pragma once

#include "ui/charts/series_style.h"

#include <QTreeWidget>

namespace waypost::ui {

/// A short piece of a series' line, to stand before its name.
QPixmap swatchOf(const SeriesStyle& style);

/// Gives a tree view the look of Compare's tables: flat rows, and a first column that takes the spare room.
void dressTable(QTreeView& view);

/// Such a table for a few rows of text. Columns from `firstNumber` on are aligned to the right.
class TextTable : public QTreeWidget {
    Q_OBJECT

public:
    explicit TextTable(int firstNumber = 1) : m_firstNumber(firstNumber) { dressTable(*this); }

    /// Also removes every row.
    void setHeadings(const QStringList& headings);
    QTreeWidgetItem* addRow(const QStringList& cells);
    /// Makes it as high as its rows, for use in a panel that scrolls.
    void fitRows();

private:
    void align(QTreeWidgetItem& item) const;

    int m_firstNumber;
};

} // namespace waypost::ui
