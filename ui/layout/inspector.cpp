#include "ui/layout/inspector.h"

#include "ui/layout/shapes.h"
#include "ui/layout/tools/layout_tool.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScopedValueRollback>

#include <set>

namespace waypost::ui {

LayoutInspector::LayoutInspector(Session& session, LayoutSelection& selection)
    : m_session(session),
      m_selection(selection),
      m_fields(new QFormLayout(this)),
      m_title(headingLabel({})),
      m_name(new QLineEdit),
      m_category(new QComboBox),
      m_message(new QLineEdit),
      m_safe(new QCheckBox(tr("Safe: alert when someone leaves it"))),
      m_kind(new QComboBox),
      m_floors(new QListWidget),
      m_width(widthField("strokeWidth"))
{
    m_name->setObjectName("layoutName");
    m_category->setObjectName("zoneCategory");
    m_category->setEditable(true);
    m_category->setInsertPolicy(QComboBox::NoInsert);
    m_category->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_message->setObjectName("zoneMessage");
    m_message->setPlaceholderText(tr("Shown on entering"));
    m_kind->addItems(linkKindTitles());
    m_floors->setObjectName("linkFloors");
    m_floors->setFixedHeight(76);
    m_floors->setToolTip(tr("To move a landing, show its floor and drag it with Select"));

    auto* remove = new QPushButton(icon("trash"), tr("Delete"));
    remove->setObjectName("deleteSelected");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(remove);
    m_fields->setContentsMargins({});
    m_fields->addRow(heading);
    m_fields->addRow(tr("Name"), m_name);
    m_fields->addRow(tr("Category"), m_category);
    m_fields->addRow(tr("Message"), m_message);
    m_fields->addRow(m_safe);
    m_fields->addRow(tr("Kind"), m_kind);
    m_fields->addRow(tr("Floors"), m_floors);
    m_fields->addRow(tr("Width"), m_width);

    connect(remove, &QPushButton::clicked, &selection, &LayoutSelection::remove);
    for (const QLineEdit* text : {m_name, m_message, m_category->lineEdit()}) {
        connect(text, &QLineEdit::textChanged, this, &LayoutInspector::store);
        connect(text, &QLineEdit::returnPressed, &session.canvas(), qOverload<>(&QWidget::setFocus));
    }
    connect(m_safe, &QCheckBox::toggled, this, &LayoutInspector::store);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &LayoutInspector::store);
    connect(m_floors, &QListWidget::itemChanged, this, &LayoutInspector::store);
    connect(m_width, &QDoubleSpinBox::valueChanged, this, &LayoutInspector::store);
    connect(&selection, &LayoutSelection::renewed, this, &LayoutInspector::fill);
    hide();
}

void LayoutInspector::askForName()
{
    m_name->setFocus();
    m_name->selectAll();
}

void LayoutInspector::fill()
{
    if (m_isBusy) {
        return;
    }
    const QScopedValueRollback busy(m_isBusy, true);
    m_undoGroup = newUid();
    const Zone* zone = m_selection.zone();
    const Link* link = m_selection.link();
    const Stroke* stroke = m_selection.stroke();
    if (zone) {
        m_title->setText(m_selection.isArea() ? tr("Zone") : tr("Place"));
        m_name->setText(qString(zone->name));
        fillCategories();
        m_category->setCurrentText(qString(zone->category));
        m_message->setText(qString(zone->message));
        m_safe->setChecked(zone->safe);
    } else if (link) {
        m_title->setText(tr("Link between floors"));
        m_name->setText(qString(link->name));
        m_kind->setCurrentIndex(static_cast<int>(link->kind));
        fillFloors(*link);
    } else if (stroke) {
        m_title->setText(!stroke->blocks ? tr("Opening") : stroke->filled ? tr("Blocked area") : tr("Wall"));
        m_width->setValue(stroke->width);
    }
    m_fields->setRowVisible(m_name, !stroke);
    m_fields->setRowVisible(m_category, zone);
    m_fields->setRowVisible(m_message, zone && m_selection.isArea());
    m_fields->setRowVisible(m_safe, zone && m_selection.isArea());
    m_fields->setRowVisible(m_kind, link);
    m_fields->setRowVisible(m_floors, link);
    m_fields->setRowVisible(m_width, stroke && !stroke->filled);
    setVisible(zone || link || stroke);
}

void LayoutInspector::fillCategories()
{
    std::set<std::string_view> used{"", bayCategory};
    for (const Zone& zone : m_session.project().zones) {
        used.insert(zone.category);
    }
    m_category->clear();
    for (const std::string_view category : used) {
        m_category->addItem(qString(category));
    }
}

void LayoutInspector::fillFloors(const Link& link)
{
    m_floors->clear();
    for (const Floor& floor : m_session.project().floorsByHeight()) {
        auto* item = new QListWidgetItem(qString(floor.name));
        item->setData(Qt::UserRole, static_cast<qlonglong>(floor.id));
        item->setCheckState(std::ranges::count(link.landings, floor.id, &Landing::floor) > 0 ? Qt::Checked
                                                                                             : Qt::Unchecked);
        m_floors->insertItem(0, item);
    }
}

/// A new landing starts at the spot of the one that shows.
std::vector<Landing> LayoutInspector::tickedLandings(const Link& link) const
{
    const std::vector<Metres> shown = m_selection.points();
    std::vector<Landing> landings = link.landings;
    for (int row = 0; row < m_floors->count(); ++row) {
        const auto floor = static_cast<Uid>(m_floors->item(row)->data(Qt::UserRole).toLongLong());
        if (m_floors->item(row)->checkState() == Qt::Unchecked) {
            std::erase_if(landings, [floor](const Landing& landing) { return landing.floor == floor; });
        } else if (std::ranges::count(landings, floor, &Landing::floor) == 0) {
            landings.push_back({floor, shown.empty() ? link.landings.front().at : shown.front()});
        }
    }
    return landings.empty() ? link.landings : landings; // with none it could not be found again
}

void LayoutInspector::store()
{
    if (m_isBusy) {
        return;
    }
    const QScopedValueRollback busy(m_isBusy, true);
    const auto change = [&](Project& project) {
        const Uid id = m_selection.id();
        const std::string name = m_name->text().trimmed().toStdString();
        if (m_selection.zone()) {
            project.zones.modify(id, [&](Zone& zone) {
                zone.name = name;
                zone.category = m_category->currentText().trimmed().toStdString();
                zone.message = m_message->text().toStdString();
                zone.safe = m_safe->isChecked();
            });
        } else if (m_selection.link()) {
            project.links.modify(id, [&](Link& link) {
                link = {id, name, static_cast<LinkKind>(m_kind->currentIndex()), tickedLandings(link)};
            });
        } else if (m_selection.stroke()) {
            project.strokes.modify(id, [&](Stroke& stroke) { stroke.width = m_width->value(); });
        }
    };
    m_session.workspace().edit(tr("Change the details"), change, m_undoGroup);
}

} // namespace waypost::ui
