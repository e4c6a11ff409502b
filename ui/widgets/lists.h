#pragma once

#include <QStringList>

class QTreeWidget;

namespace waypost::ui {

/// Rows with no tree. One column takes the spare room, and the others fit their text.
QTreeWidget* flatList(const QString& objectName, const QStringList& headings, int wideColumn = 0);

} // namespace waypost::ui
