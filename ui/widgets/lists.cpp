#include "ui/widgets/lists.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace waypost::ui {

QTreeWidget* flatList(const QString& objectName, const QStringList& headings, int wideColumn)
{
    auto* list = new QTreeWidget;
    list->setObjectName(objectName);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setHeaderLabels(headings);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->header()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    return list;
}

} // namespace waypost::ui
