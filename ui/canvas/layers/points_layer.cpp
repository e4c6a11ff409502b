#include "ui/canvas/layers/points_layer.h"

#include "core/site/survey_edits.h"
#include "ui/canvas/dots.h"

#include <QPainter>

namespace waypost::ui {

PointsLayer::PointsLayer(Look look, QObject* parent) : Layer(parent), m_look(look) {}

void PointsLayer::setProject(const Project& project)
{
    m_project = project;
    m_shown.reset();
    Q_EMIT changed();
}

const PointsLayer::Shown& PointsLayer::shownIn(const View& view) const
{
    if (m_shown && m_shown->floor == view.floor.id && m_shown->height == view.height) {
        return *m_shown;
    }
    Shown& shown = m_shown.emplace(Shown{view.floor.id, view.height});
    const auto tallies = tallyByPoint(m_project);
    for (const Point& point : m_project.points) {
        if (point.floor == view.floor.id && view.showsHeight(point.z)) {
            const auto tally = tallies.find(point.id);
            (tally == tallies.end()    ? shown.planned
             : tally->second.inUse > 0 ? shown.recorded
                                       : shown.switchedOff)
                .push_back(point.at);
        }
    }
    for (const StoredScan& scan : m_project.scans) {
        const Walk* walk = scan.point == Uid::None && scan.time ? m_project.walks.find(scan.walk) : nullptr;
        if (const auto at = walk && walk->floor == view.floor.id ? walk->at(*scan.time) : std::nullopt) {
            (isInUse(m_project, scan) ? shown.walkedScans : shown.switchedOff).push_back(*at);
        }
    }
    for (const Walk& walk : m_project.walks) {
        if (walk.floor == view.floor.id) {
            std::ranges::transform(walk.marks, std::back_inserter(shown.marks), &Mark::at);
        }
    }
    return shown;
}

void PointsLayer::paint(QPainter& painter, const View& view) const
{
    const Shown& shown = shownIn(view);
    if (m_look == Look::Quiet) {
        const DotStyle quiet{1.8, ink::faint, Qt::transparent};
        paintDots(painter, view, shown.recorded, quiet);
        paintDots(painter, view, shown.walkedScans, quiet);
        return;
    }
    painter.setPen(QPen(ink::accent, 1));
    for (const Walk& walk : m_project.walks) {
        if (walk.floor == view.floor.id) {
            QPolygonF line;
            for (const Mark& mark : walk.marks) {
                line << view.toScreen(mark.at);
            }
            painter.drawPolyline(line);
        }
    }
    const double radius = shown.recorded.size() + shown.planned.size() + shown.marks.size() > 400 ? 3.2 : 4.8;
    paintDots(painter, view, shown.switchedOff, {0.7 * radius, QColor(0xb4bac2)});
    paintDots(painter, view, shown.walkedScans, {2.2, ink::accent, Qt::transparent});
    paintDots(painter, view, shown.marks, {0.85 * radius, ink::text});
    paintDots(painter, view, shown.planned, {0.85 * radius, Qt::white, ink::accent});
    paintDots(painter, view, shown.recorded, {radius, ink::accent});
}

} // namespace waypost::ui
