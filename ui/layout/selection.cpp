#include "ui/layout/selection.h"

#include "core/site/layout_edits.h"
#include "ui/layout/shapes.h"

#include <QPainter>

namespace waypost::ui {

LayoutSelection::LayoutSelection(Session& session) : m_session(session)
{
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        const Project& now = m_session.project();
        if (before.zones != now.zones || before.links != now.links || before.strokes != now.strokes ||
            before.floors != now.floors) {
            select(m_id);
        }
    });
    connect(&session.canvas(), &Canvas::floorChanged, this,
            [this] { select(points().empty() ? Uid::None : m_id); });
}

std::vector<Metres> LayoutSelection::points() const
{
    const Uid floor = m_session.floor().id;
    if (zone() && zone()->floor == floor) {
        return zone()->outline;
    }
    if (stroke() && stroke()->floor == floor) {
        return stroke()->points;
    }
    if (link()) {
        const auto landing = std::ranges::find(link()->landings, floor, &Landing::floor);
        return landing == link()->landings.end() ? std::vector<Metres>() : std::vector{landing->at};
    }
    return {};
}

bool LayoutSelection::isArea() const
{
    return (zone() && zone()->outline.size() >= 3) || (stroke() && stroke()->filled);
}

void LayoutSelection::select(Uid id)
{
    m_id = id;
    Q_EMIT renewed();
    preview({});
}

void LayoutSelection::preview(std::vector<Metres> points)
{
    m_preview = std::move(points);
    Q_EMIT changed();
}

void LayoutSelection::moveTo(const std::vector<Metres>& points)
{
    m_session.workspace().edit(tr("Move"), [&](Project& project) {
        if (zone()) {
            project.zones.modify(m_id, [&](Zone& moved) { moved.outline = points; });
        } else if (stroke()) {
            project.strokes.modify(m_id, [&](Stroke& moved) { moved.points = points; });
        } else {
            project.links.modify(m_id, [&](Link& moved) {
                for (Landing& landing : moved.landings) {
                    landing.at = landing.floor == m_session.floor().id ? points.front() : landing.at;
                }
            });
        }
    });
}

void LayoutSelection::remove()
{
    if (zone() || link() || stroke()) {
        m_session.workspace().edit(zone()   ? tr("Delete the zone")
                                   : link() ? tr("Delete the link")
                                            : tr("Delete the stroke"),
                                   [id = m_id](Project& project) {
                                       eraseZone(project, id);
                                       project.links.erase(id);
                                       project.strokes.erase(id);
                                   });
    }
}

void LayoutSelection::paint(QPainter& painter, const View& view) const
{
    const QPolygonF shape = onScreen(view, m_preview.empty() ? points() : m_preview);
    painter.setPen(QPen(ink::accent, 2));
    painter.setBrush(Qt::NoBrush);
    if (shape.size() == 1) {
        painter.drawEllipse(shape.first(), landingRadius + 5, landingRadius + 5);
        return;
    }
    isArea() ? painter.drawPolygon(shape) : painter.drawPolyline(shape);
    paintHandles(painter, shape);
}

} // namespace waypost::ui
