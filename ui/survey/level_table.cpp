#include "ui/survey/level_table.h"

#include "ui/widgets/text.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace waypost::ui {
namespace {

constexpr int levelColumn = 1;
constexpr int strengthRole = Qt::UserRole; // 0 to 1

class StrengthBar : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QRectF bar = option.rect.adjusted(2, 2, -2, -2);
        bar.setWidth(bar.width() * index.data(strengthRole).toDouble());
        QColor colour = option.palette.highlight().color();
        colour.setAlpha(70);
        painter->fillRect(bar, colour);
        QStyledItemDelegate::paint(painter, option, index);
    }
};

} // namespace

LevelTable::LevelTable(const QStringList& furtherColumns)
{
    setHeaderLabels(QStringList{tr("Transmitter"), tr("Level")} + furtherColumns);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setTextElideMode(Qt::ElideMiddle);
    setItemDelegateForColumn(levelColumn, new StrengthBar(this));
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(54);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->resizeSection(levelColumn, furtherColumns.empty() ? 120 : 76);
    for (int column = levelColumn; column < columnCount(); ++column) {
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
}

void LevelTable::setRows(std::vector<Row> rows, SignalUnit unit)
{
    std::ranges::stable_sort(rows, std::greater(), &Row::level);
    const auto count = static_cast<int>(rows.size());
    // Rows are reused, so that the list does not jump back to its top with each scan.
    while (topLevelItemCount() != count) {
        if (topLevelItemCount() < count) {
            addTopLevelItem(new QTreeWidgetItem);
        } else {
            delete takeTopLevelItem(topLevelItemCount() - 1);
        }
    }
    for (int index = 0; index < count; ++index) {
        const Row& row = rows[index];
        const bool isDbm = unit == SignalUnit::Dbm;
        const QString id = qString(row.transmitter);
        const QString name = row.label.empty() ? id : qString(row.label) + " · " + id.right(5);
        const QString level =
            isDbm ? tr("%1 dBm").arg(formatNumber(row.level)) : QLocale().toString(row.level, 'g', 4);
        const QStringList texts = QStringList{name, level} + row.more;
        QTreeWidgetItem* item = topLevelItem(index);
        for (int column = 0; column < texts.size(); ++column) {
            item->setText(column, texts[column]);
            item->setTextAlignment(column, (column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
        }
        item->setToolTip(0, plainToolTip((qString(row.label) + '\n' + id).trimmed()));
        const double strength =
            isDbm ? (row.level + 100) / 70 : row.level / std::max(rows.front().level, 1e-30);
        item->setData(levelColumn, strengthRole, std::clamp(strength, 0.0, 1.0));
    }
}

} // namespace waypost::ui
