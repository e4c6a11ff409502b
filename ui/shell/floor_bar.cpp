#include "ui/shell/floor_bar.h"

#include "core/base/text.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QShortcut>

#include <set>

namespace waypost::ui {
namespace {

/// The planes that the floor's points lie on, or none if they are scattered.
std::vector<double> surveyedHeights(const Project& project, Uid floor)
{
    constexpr size_t mostPlanes = 24;
    std::set<double> heights;
    for (const Point& point : project.points) {
        if (point.floor != floor) {
            continue;
        }
        const auto near = heights.lower_bound(point.z - View::heightTolerance);
        if (near == heights.end() || *near > point.z + View::heightTolerance) {
            heights.insert(point.z);
        }
        if (heights.size() > mostPlanes) {
            return {};
        }
    }
    return {heights.begin(), heights.end()};
}

} // namespace

FloorBar::FloorBar(Session& session)
    : m_session(session), m_floorBox(new QComboBox), m_heightBox(new QComboBox)
{
    m_floorBox->setObjectName("floor");
    m_floorBox->setToolTip(tr("The floor shown (Page Up, Page Down)"));
    m_heightBox->setObjectName("height");
    m_heightBox->setToolTip(tr("The height shown"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    for (QComboBox* box : {m_floorBox, m_heightBox}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        box->setMaximumWidth(170);
        box->setFocusPolicy(Qt::TabFocus);
        layout->addWidget(box);
    }

    connect(m_floorBox, &QComboBox::activated, this,
            [this](int index) { m_session.showFloor(m_floors[index].id); });
    connect(m_heightBox, &QComboBox::activated, this, [this](int index) {
        const QVariant height = m_heightBox->itemData(index);
        m_session.showFloor(m_session.floor().id,
                            height.isValid() ? std::optional(height.toDouble()) : std::nullopt);
    });
    connect(new QShortcut(Qt::Key_PageUp, this), &QShortcut::activated, this, [this] { step(1); });
    connect(new QShortcut(Qt::Key_PageDown, this), &QShortcut::activated, this, [this] { step(-1); });
    connect(&session.canvas(), &Canvas::floorChanged, this, &FloorBar::refresh);
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        if (before.floors != m_session.project().floors || before.points != m_session.project().points) {
            refresh();
        }
    });
    refresh();
}

void FloorBar::refresh()
{
    const View& view = m_session.canvas().view();
    m_floors = m_session.project().floorsByHeight();
    m_floorBox->clear();
    for (const Floor& floor : m_floors) {
        m_floorBox->addItem(icon("layers"), floorTitle(floor.name));
    }
    m_floorBox->setCurrentIndex(findFloor(m_floors, view.floor.name).value_or(0));
    m_floorBox->setVisible(!m_floors.empty());

    m_heightBox->clear();
    m_heightBox->addItem(tr("All heights"));
    for (const double z : surveyedHeights(m_session.project(), view.floor.id)) {
        m_heightBox->addItem(
            tr("At %1").arg(view.unit.format(z - view.floor.z, view.unit.perMetre > 1 ? 0 : 2)), z);
        if (view.height && view.showsHeight(z)) {
            m_heightBox->setCurrentIndex(m_heightBox->count() - 1);
        }
    }
    m_heightBox->setVisible(m_heightBox->count() > 2);
    if (view.height && (m_heightBox->isHidden() || m_heightBox->currentIndex() == 0)) {
        m_session.showFloor(view.floor.id); // that plane is gone, or is now the only one
    }
}

void FloorBar::step(int floors)
{
    const int index = m_floorBox->currentIndex() + floors;
    if (index >= 0 && index < m_floorBox->count()) {
        m_session.showFloor(m_floors[index].id);
    }
}

} // namespace waypost::ui
