#include "ui/canvas/layers/points_layer.h"

#include "core/site/survey_edits.h"
#include "ui/canvas/dots.h"

#include <QPainter>

namespace waypost::ui {

SurveySpots::SurveySpots(const Project& project, const View& view) : floor(view.floor.id)
{
    const auto tallies = tallyByPoint(project);
    for (const Point& point : project.points) {
        if (point.floor != floor || !view.showsHeight(point.z)) {
            continue;
        }
        if (const auto tally = tallies.find(point.id); tally != tallies.end()) {
            (tally->second.inUse > 0 ? recorded : switchedOff).push_back(point.at);
        } else {
            planned.push_back(point.at);
            plannedIds.push_back(point.id);
        }
    }
    for (const StoredScan& scan : project.scans) {
        const Walk* walk = scan.point == Uid::None && scan.time ? project.walks.find(scan.walk) : nullptr;
        if (const auto at = walk && walk->floor == floor ? walk->at(*scan.time) : std::nullopt) {
            (isInUse(project, scan) ? walkedScans : switchedOff).push_back(*at);
        }
    }
    for (const Walk& walk : project.walks) {
        if (walk.floor == floor) {
            std::ranges::transform(walk.marks, std::back_inserter(marks), &Mark::at);
            walkEnds.push_back(marks.size());
        }
    }
}

PointsLayer::PointsLayer(Look look, QObject* parent) : Layer(parent), m_look(look) {}

void PointsLayer::setSpots(SurveySpots spots)
{
    m_spots = std::move(spots);
    Q_EMIT changed();
}

void PointsLayer::paint(QPainter& painter, const View& view) const
{
    if (m_spots.floor != view.floor.id) {
        return;
    }
    if (m_look == Look::Quiet) {
        const DotStyle quiet{1.8, ink::faint, Qt::transparent};
        paintDots(painter, view, m_spots.recorded, quiet);
        paintDots(painter, view, m_spots.walkedScans, quiet);
        return;
    }
    painter.setPen(QPen(ink::accent, 1));
    for (size_t mark = 0; const size_t end : m_spots.walkEnds) {
        QPolygonF line;
        for (; mark < end; ++mark) {
            line << view.toScreen(m_spots.marks[mark]);
        }
        painter.drawPolyline(line);
    }
    const double radius =
        m_spots.recorded.size() + m_spots.planned.size() + m_spots.marks.size() > 400 ? 3.2 : 4.8;
    paintDots(painter, view, m_spots.switchedOff, {0.7 * radius, QColor(0xb4bac2)});
    paintDots(painter, view, m_spots.walkedScans, {2.2, ink::accent, Qt::transparent});
    paintDots(painter, view, m_spots.marks, {0.85 * radius, ink::text});
    paintDots(painter, view, m_spots.planned, {0.85 * radius, Qt::white, ink::accent});
    paintDots(painter, view, m_spots.recorded, {radius, ink::accent});
}

} // namespace waypost::ui
