#include "ui/layout/tools/corner_tool.h"

#include "core/layout/layout.h"
#include "ui/layout/shapes.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPainter>

#include <utility>

namespace waypost::ui {

CornerTool::CornerTool(Session& session, LayoutSelection& selection, size_t fewestCorners)
    : LayoutTool(session, selection), m_fewestCorners(fewestCorners)
{
}

Metres CornerTool::snapped(const Pointer& pointer) const
{
    if (m_corners.empty() || !pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return pointer.at;
    }
    const Metres side = pointer.at - m_corners.back();
    return m_corners.back() + (std::abs(side.x) > std::abs(side.y) ? Metres{side.x, 0} : Metres{0, side.y});
}

void CornerTool::hover(const Pointer& pointer)
{
    m_pointer = snapped(pointer);
    if (!m_corners.empty()) {
        Q_EMIT changed();
    }
}

void CornerTool::click(const Pointer& pointer)
{
    m_pointer = snapped(pointer);
    if (!m_corners.empty() && pointer.isOn(m_corners.back())) {
        end(false);
    } else if (m_corners.size() > 2 && pointer.isOn(m_corners.front())) {
        end(true);
    } else if (canDraw()) {
        selection().select(Uid::None);
        m_corners.push_back(m_pointer);
        Q_EMIT changed();
    }
}

bool CornerTool::key(int key)
{
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        end(false);
    } else if (key == Qt::Key_Backspace && !m_corners.empty()) {
        m_corners.pop_back();
        Q_EMIT changed();
    } else {
        return LayoutTool::key(key);
    }
    return true;
}

void CornerTool::end(bool isClosed)
{
    if (m_corners.size() >= m_fewestCorners) {
        finish(std::exchange(m_corners, {}), isClosed);
        Q_EMIT changed();
    }
}

void CornerTool::reset()
{
    m_corners.clear();
    Q_EMIT changed();
}

void CornerTool::paint(QPainter& painter, const View& view) const
{
    if (!m_corners.empty()) {
        const QPolygonF corners = onScreen(view, m_corners);
        painter.setPen(QPen(ink::accent, 2));
        painter.drawPolyline(QPolygonF(corners) << view.toScreen(m_pointer));
        paintHandles(painter, corners);
    }
}

WallTool::WallTool(Session& session, LayoutSelection& selection)
    : CornerTool(session, selection, 2), m_width(addWidth(tr("Thickness"), usualWallWidth))
{
}

QString WallTool::nextStep() const
{
    return cornerCount() == 0   ? tr("Click where the wall begins.")
           : cornerCount() == 1 ? tr("Click its next corner. Shift keeps it level or upright.")
                                : tr("Click another corner, or press Enter to end the wall.");
}

void WallTool::finish(std::vector<Metres> corners, bool isClosed)
{
    if (isClosed) {
        corners.push_back(corners.front());
    }
    session().workspace().edit(tr("Draw a wall"), [&](Project& project) {
        project.strokes.put({.floor = session().floor().id, .width = m_width->value(), .points = corners});
    });
}

ZoneTool::ZoneTool(Session& session, LayoutSelection& selection)
    : CornerTool(session, selection, 1),
      m_shape(addChoice("zoneShape", tr("Draw"),
                        {tr("An area, corner by corner"), tr("A place, with one click")}))
{
    connect(m_shape, &QComboBox::currentIndexChanged, this, &ZoneTool::reset);
}

bool ZoneTool::makesPlaces() const
{
    return m_shape->currentIndex() == 1;
}

void ZoneTool::click(const Pointer& pointer)
{
    if (makesPlaces() && canDraw()) {
        finish({pointer.at}, false);
    } else {
        CornerTool::click(pointer);
    }
}

QString ZoneTool::nextStep() const
{
    return makesPlaces()        ? tr("Click the place.")
           : cornerCount() == 0 ? tr("Click the zone's first corner.")
           : cornerCount() == 1 ? tr("Click its next corner, or press Enter for a place.")
           : cornerCount() == 2 ? tr("Click another corner, or press Enter for a rectangle.")
                                : tr("Click another corner, or press Enter to close the zone.");
}

void ZoneTool::finish(std::vector<Metres> corners, bool /*isClosed*/)
{
    const QString name =
        (corners.size() == 1 ? tr("Place %1") : tr("Zone %1")).arg(session().project().zones.size() + 1);
    const Zone zone{.id = newUid(),
                    .floor = session().floor().id,
                    .name = name.toStdString(),
                    .outline = zoneOutline(std::move(corners))};
    if (session().workspace().edit(tr("Add a zone"), [&](Project& project) { project.zones.put(zone); })) {
        selection().select(zone.id);
        Q_EMIT made();
    }
}

} // namespace waypost::ui
