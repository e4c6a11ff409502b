#include "ui/guide/map/route_layer.h"

#include "core/layout/walkable_picture.h"
#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"

#include <QPainter>

namespace waypost::ui {
namespace {

constexpr double unrollingTime = 0.6; // seconds

void strokeRuns(QPainter& painter, const QList<QPolygonF>& runs, const QColor& casing, const QColor& fill)
{
    for (const auto& [colour, width] : {std::pair(casing, 10.0), std::pair(fill, 6.5)}) {
        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& run : runs) {
            painter.drawPolyline(run);
        }
    }
}

} // namespace

RouteLayer::RouteLayer() : m_flag(whitePicture("flag-fill", 14)) {}

void RouteLayer::show(const GuideState& state)
{
    const RouteProgress before = m_progress.value_or(RouteProgress());
    const RouteProgress now = state.progress.value_or(RouteProgress());
    m_router = state.router;
    m_progress = state.progress;
    if (now.line != before.line) {
        m_walked = 0;
        m_drawn = now.reroutes > 0 ? 1 : 0;
    }
    if (now.refusal != before.refusal) {
        m_cutOff.clear();
        for (size_t floor = 0; now.refusal && floor < now.refusal->cutOff.size(); ++floor) {
            m_cutOff.push_back(groundPicture(now.refusal->cutOff[floor], withAlpha(ink::warning, 90).rgba()));
        }
    }
    if (now.line != before.line || now.refusal != before.refusal || now.goal != before.goal) {
        Q_EMIT changed();
    }
}

void RouteLayer::animate(double seconds, int speed)
{
    if (m_progress && (m_drawn < 1 || std::abs(m_walked - m_progress->along) > 0.01)) {
        m_walked = std::lerp(m_walked, m_progress->along, easingShare(seconds * speed, 0.45));
        m_drawn = std::min(m_drawn + seconds / unrollingTime, 1.0);
        Q_EMIT changed();
    }
}

void RouteLayer::paint(QPainter& painter, const View& view) const
{
    if (!m_progress) {
        return;
    }
    for (uint32_t floor = 0; floor < m_cutOff.size(); ++floor) {
        if (isShown(view, {.floor = floor})) {
            painter.drawImage(view.toScreen(m_progress->refusal->cutOff[floor].bounds()), m_cutOff[floor]);
        }
    }
    if (m_progress->line) {
        paintLine(painter, view);
        paintChevrons(painter, view);
        paintFloorChanges(painter, view);
    }
    paintGoal(painter, view);
}

QList<QPolygonF> RouteLayer::runsOf(const View& view, double from, double to) const
{
    const RouteLine& line = *m_progress->line;
    const std::vector<Position>& path = line.route().path;
    QList<QPolygonF> runs;
    for (size_t corner = 1; corner < path.size(); ++corner) {
        const double start = std::max(from, line.alongAt(corner - 1));
        const double end = std::min(to, line.alongAt(corner));
        if (start < end && (isShown(view, path[corner - 1]) || isShown(view, path[corner]))) {
            if (const QPointF first = view.toScreen(line.at(start).xy());
                runs.empty() || runs.back().back() != first) {
                runs << QPolygonF{first};
            }
            runs.back() << view.toScreen(line.at(end).xy());
        }
    }
    return runs;
}

void RouteLayer::paintLine(QPainter& painter, const View& view) const
{
    const RouteLine& line = *m_progress->line;
    strokeRuns(painter, runsOf(view, 0, m_walked), QColor(0xb4bdcb), QColor(0xdde3ec));
    if (!m_progress->hasArrived) {
        strokeRuns(painter, runsOf(view, m_walked, m_drawn * line.length()), QColor(0x1554b8),
                   QColor(0x4d97ff));
    }
    if (const Position& start = line.route().path.front(); m_progress->isPreview && isShown(view, start)) {
        paintBead(painter, view.toScreen(start.xy()), 7, ink::banner);
    }
}

void RouteLayer::paintChevrons(QPainter& painter, const View& view) const
{
    const RouteLine& line = *m_progress->line;
    // Counted from the goal, at a power of two, so that they stay put under walking and zooming.
    const double spacing = std::exp2(std::ceil(std::log2(std::max(36 / view.pixelsPerMetre, 0.5))));
    painter.setPen(QPen(Qt::white, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (int count = 1; line.length() - count * spacing > m_walked; ++count) {
        const double along = line.length() - count * spacing;
        const Position at = line.at(along);
        const QLineF way = QLineF(view.toScreen(at.xy()), view.toScreen(line.at(along + 0.01).xy()));
        if (along < m_drawn * line.length() && isShown(view, at) && !way.isNull()) {
            const auto wing = [&](double turn) {
                return way.p1() + QLineF::fromPolar(3.2, way.angle() + turn).p2();
            };
            painter.drawPolyline(QPolygonF{wing(135), way.p1(), wing(-135)});
        }
    }
}

void RouteLayer::paintFloorChanges(QPainter& painter, const View& view) const
{
    const RouteLine& line = *m_progress->line;
    const std::vector<Position>& path = line.route().path;
    for (size_t corner = 1; corner < path.size(); ++corner) {
        const Position& from = path[corner - 1];
        const Position& to = path[corner];
        if (from.floor != to.floor && isShown(view, from) && line.alongAt(corner) > m_progress->along) {
            const QString floor = floorTitle(m_router->venue().floors[to.floor].name);
            const QPointF at = view.toScreen(from.xy());
            paintPin(painter, at, ink::banner,
                     manoeuvrePicture(to.z > from.z ? Manoeuvre::Up : Manoeuvre::Down, 15, Qt::white));
            paintTag(painter, at + 2 * pinHead, tr("To %1").arg(floor), ink::banner);
        }
    }
}

void RouteLayer::paintGoal(QPainter& painter, const View& view) const
{
    const NamedSpot& goal = m_progress->goal;
    const auto end =
        m_progress->line ? m_progress->line->route().path.back() : goal.positionIn(m_router->venue());
    if (end && isShown(view, *end) && !goal.isCar) {
        const QPointF at = view.toScreen(end->xy());
        paintPin(painter, at, ink::goal, m_flag);
        if (!goal.name.empty() && (end->xy() - goal.at).length() > 2) { // there, the plan names it
            const QString name = painter.fontMetrics().elidedText(qString(goal.name), Qt::ElideRight, 220);
            paintTag(painter, at + 2 * pinHead, name, ink::goal.darker(125));
        }
    }
}

bool RouteLayer::isShown(const View& view, const Position& at) const
{
    return m_router->venue().floors[at.floor].id == view.floor.id;
}

} // namespace waypost::ui
