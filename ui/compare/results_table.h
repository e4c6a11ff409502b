#pragma once

#include "ui/compare/results_model.h"

#include <QSortFilterProxyModel>
#include <QTreeView>

namespace waypost::ui {

class RunActions;

/// Some of the results' columns, sortable. Its selection is the focus's, and a row shows its progress.
class ResultsTable : public QTreeView {
    Q_OBJECT

public:
    /// With no columns given, it shows every figure.
    ResultsTable(ResultsModel& results, Focus& focus, RunActions& actions,
                 std::initializer_list<ResultsModel::Column> columns = {});

    QSize sizeHint() const override;

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const Entry* entryAt(const QModelIndex& index) const;
    void followFocus();
    void act(const QModelIndex& index);

    ResultsModel& m_results;
    Focus& m_focus;
    RunActions& m_actions;
    QSortFilterProxyModel m_sorted;
};

} // namespace waypost::ui
