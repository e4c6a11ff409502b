#include "ui/compare/results_table.h"

#include "ui/compare/run_actions.h"
#include "ui/compare/tables.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace waypost::ui {
namespace {

constexpr int resultRowHeight = 24;

/// A selected row is only tinted, so that its method's colour and its stale grey still show.
class TintedRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {std::max(40, QStyledItemDelegate::sizeHint(option, index).width() + 4), resultRowHeight};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->fillRect(option.rect, option.palette.base());
        if (option.state & QStyle::State_Selected) {
            QColor tint = option.palette.color(QPalette::Highlight);
            tint.setAlpha(45);
            painter->fillRect(option.rect, tint);
        }
        QStyledItemDelegate::paint(painter, plain, index);
    }
};

} // namespace

ResultsTable::ResultsTable(ResultsModel& results, Focus& focus, RunActions& actions,
                           std::initializer_list<ResultsModel::Column> columns)
    : m_results(results), m_focus(focus), m_actions(actions)
{
    m_sorted.setSourceModel(&results);
    m_sorted.setSortRole(ResultsModel::sortRole);
    setModel(&m_sorted);
    setItemDelegate(new TintedRows(this));
    setIconSize({14, 14});
    dressTable(*this);
    header()->setSortIndicator(-1, Qt::AscendingOrder);
    header()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    // With a mark of its own, a header keeps room for one in every column.
    header()->setSortIndicatorShown(false);
    header()->setSectionResizeMode(ResultsModel::Action, QHeaderView::Fixed);
    header()->resizeSection(ResultsModel::Action, 22);
    setColumnHidden(ResultsModel::Action, columns.size() == 0);
    if (columns.size() > 0) {
        header()->setSectionResizeMode(ResultsModel::Name, QHeaderView::Stretch);
        for (int column = ResultsModel::Mean; column < ResultsModel::Action; ++column) {
            setColumnHidden(column, std::ranges::count(columns, column) == 0);
        }
    }
    connect(header(), &QHeaderView::sortIndicatorChanged, this,
            [this](int column) { header()->setSortIndicatorShown(column >= 0); });

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (const Entry* entry = selected.isEmpty() ? nullptr : entryAt(selected.front().topLeft())) {
                    m_focus.selectMethod(entry->key);
                }
            });
    connect(this, &QTreeView::clicked, this, &ResultsTable::act);
    connect(&focus, &Focus::changed, this, &ResultsTable::followFocus);
    connect(&m_sorted, &QAbstractItemModel::modelReset, this, &ResultsTable::followFocus);
    connect(&focus.bench(), &Workbench::progressed, viewport(), qOverload<>(&QWidget::update));
    followFocus();
}

QSize ResultsTable::sizeHint() const
{
    const int rows = std::clamp(m_results.rowCount(), 3, 8);
    return {300, header()->sizeHint().height() + rows * resultRowHeight + 2 * frameWidth()};
}

void ResultsTable::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    QTreeView::drawRow(painter, option, index);
    if (const Entry* entry = entryAt(index); entry && entry->work == Entry::Work::Running) {
        QRectF bar(option.rect.left() + 4, option.rect.bottom() - 1, option.rect.width() - 8, 2);
        painter->fillRect(bar, palette().mid());
        bar.setWidth(bar.width() * std::max(0.02, entry->progress));
        painter->fillRect(bar, styleOf(*entry).colour);
    }
}

void ResultsTable::contextMenuEvent(QContextMenuEvent* event)
{
    if (const Entry* entry = m_focus.method()) {
        QMenu menu(this);
        m_actions.addActionsFor(*entry, menu);
        menu.exec(event->globalPos());
    }
}

void ResultsTable::keyPressEvent(QKeyEvent* event)
{
    const Entry* entry = m_focus.method();
    if (entry && event->key() == Qt::Key_Delete) {
        m_focus.bench().remove(entry->key);
    } else if (entry && event->key() == Qt::Key_Space) {
        m_focus.bench().setTicked(entry->key, !entry->ticked);
    } else {
        QTreeView::keyPressEvent(event);
    }
}

const Entry* ResultsTable::entryAt(const QModelIndex& index) const
{
    return index.isValid() ? m_results.entryAt(m_sorted.mapToSource(index).row()) : nullptr;
}

void ResultsTable::followFocus()
{
    const QModelIndex index = m_sorted.mapFromSource(m_results.index(m_results.rowOf(m_focus.method()), 0));
    if (index.isValid() && !selectionModel()->isSelected(index)) {
        setCurrentIndex(index);
    }
    updateGeometry();
}

void ResultsTable::act(const QModelIndex& index)
{
    const Entry* entry = entryAt(index);
    if (!entry || index.column() != ResultsModel::Action) {
        return;
    }
    if (entry->work != Entry::Work::None) {
        m_focus.bench().cancel(entry->key);
    } else if (m_results.awaitsRetraining(*entry)) {
        m_focus.bench().retrain(entry->key);
    }
}

} // namespace waypost::ui
