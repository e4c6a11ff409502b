#include "ui/layout/zones_layer.h"

#include "core/base/hash.h"
#include "core/layout/layout.h"
#include "core/plans/plan_file.h"
#include "core/routing/directions.h"
#include "core/site/bays.h"
#include "core/site/polygon.h"
#include "ui/layout/label_board.h"
#include "ui/layout/shapes.h"

#include <QPainter>

#include <map>

namespace waypost::ui {
namespace {

constexpr QColor safeZoneColour{0x00, 0x8f, 0x68};
constexpr QColor solidColour{0xdf, 0xe2, 0xe7};
constexpr double placeRadius = 4; // pixels

QColor colourOfCategory(const std::string& category)
{
    constexpr std::array<QRgb, 7> colours{0xe8833a, 0x2aa7b8, 0xc65fa8, 0x6aa84f,
                                          0xd9b310, 0x8268d4, 0xd9605c};
    return category.empty() ? 0x5b8fd9 : colours.at(stableHash(category) % colours.size());
}

/// The centroid, unless that is outside or cramped, as in an L.
Metres labelAnchor(std::span<const Metres> outline)
{
    constexpr int samples = 7;
    Metres best = centroid(outline);
    if (outline.size() <= 4) {
        return best;
    }
    double depth = -1.3 * signedDistance(outline, best);
    const Bounds box = boundsOf(outline);
    for (int row = 1; row <= samples; ++row) {
        for (int column = 1; column <= samples; ++column) {
            const Metres at =
                box.low + Metres{box.size().x * column, box.size().y * row} * (1.0 / (samples + 1));
            if (const double here = -signedDistance(outline, at); here > depth) {
                depth = here;
                best = at;
            }
        }
    }
    return best;
}

std::vector<Stroke> strokesInPlaceOf(const Plan& plan, const Project& project)
{
    constexpr double coarsePixel = 0.2; // metres
    std::vector<Stroke> strokes;
    if (!isGeoJson(plan) && std::abs(plan.transform.determinant()) > coarsePixel * coarsePixel) {
        for (const Stroke& stroke : project.strokes) {
            if (stroke.floor == plan.id && (!strokes.empty() || covers(stroke, plan.bounds()))) {
                strokes.push_back(stroke);
            }
        }
    }
    return strokes;
}

} // namespace

ZonesLayer::ZonesLayer(Session& session, Part part) : m_session(session), m_part(part)
{
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        const Project& now = m_session.project();
        if (before.zones != now.zones || before.links != now.links || before.strokes != now.strokes ||
            before.plans != now.plans) {
            m_scene.reset();
            Q_EMIT changed();
        }
    });
}

const ZonesLayer::Scene& ZonesLayer::scene() const
{
    const Uid floor = m_session.floor().id;
    if (m_scene && m_scene->floor == floor) {
        return *m_scene;
    }
    const Project& project = m_session.project();
    Scene& scene = m_scene.emplace(Scene{floor});
    const Plan* plan = project.plans.find(floor);
    if (plan) {
        scene.backdrop = strokesInPlaceOf(*plan, project);
        scene.hidesPlan = isGeoJson(*plan) || !scene.backdrop.empty();
    }
    std::map<std::string_view, int> namesakes;
    for (const Zone& zone : project.zones) {
        if (zone.floor == floor) {
            ++namesakes[zone.name];
            scene.zones.push_back({zone, boundsOf(zone.outline), labelAnchor(zone.outline),
                                   qString(zone.name), colourOfCategory(zone.category)});
        }
    }
    for (Shown& shown : scene.zones) {
        shown.isDistinctive = namesakes[shown.zone.name] <= mostNamesakes;
        shown.isOnPlan = isBay(shown.zone.category) && plan && !scene.hidesPlan;
    }
    std::ranges::stable_sort(scene.zones, std::greater(), [](const Shown& shown) {
        return shown.bounds.size().x * shown.bounds.size().y;
    });
    return scene;
}

void ZonesLayer::paint(QPainter& painter, const View& view) const
{
    if (m_part != Part::Names) {
        paintBackdrop(painter, view);
        paintAreas(painter, view);
    }
    if (m_part != Part::Areas) {
        paintNames(painter, view);
    }
}

void ZonesLayer::paintBackdrop(QPainter& painter, const View& view) const
{
    for (const Stroke& stroke : scene().backdrop) {
        if (!stroke.filled) {
            paintStroke(painter, view, stroke, stroke.blocks ? ink::faint : QColor(Qt::white));
        } else if (const QPolygonF shape = onScreen(view, stroke.points);
                   shape.boundingRect().intersects(view.rect())) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(stroke.blocks ? solidColour : QColor(Qt::white));
            painter.drawPolygon(shape);
        }
    }
}

void ZonesLayer::paintAreas(QPainter& painter, const View& view) const
{
    const bool isOpaque = scene().hidesPlan;
    for (const Shown& shown : scene().zones) {
        const Zone& zone = shown.zone;
        if (zone.outline.size() < 3 || shown.isOnPlan ||
            !view.toScreen(shown.bounds).intersects(view.rect())) {
            continue;
        }
        QColor colour = shown.isDistinctive ? shown.colour : ink::faint;
        colour.setAlpha(150);
        painter.setPen(zone.safe ? QPen(safeZoneColour, 1.5, Qt::DashLine) : QPen(colour, 1));
        colour.setAlpha(28);
        const auto pale = [](int channel) { return 255 - (255 - channel) / 5; };
        painter.setBrush(zone.safe  ? QBrush()
                         : isOpaque ? QColor(pale(colour.red()), pale(colour.green()), pale(colour.blue()))
                                    : colour);
        painter.drawPolygon(onScreen(view, zone.outline));
    }
}

void ZonesLayer::paintNames(QPainter& painter, const View& view) const
{
    LabelBoard board(painter);
    const auto reserve = [&](QPointF at, double radius) {
        board.reserve({at - QPointF(radius, radius), at + QPointF(radius, radius)});
    };
    for (const Link& link : m_session.project().links) {
        for (const Landing& landing : link.landings) {
            if (landing.floor == scene().floor) {
                paintLanding(painter, view.toScreen(landing.at), link.kind);
                reserve(view.toScreen(landing.at), landingRadius);
            }
        }
    }
    std::vector<const Shown*> inView;
    for (const Shown& shown : scene().zones) {
        const QPointF at = view.toScreen(shown.anchor);
        if (shown.isOnPlan || !view.rect().contains(at)) {
            continue;
        }
        inView.push_back(&shown);
        if (shown.zone.outline.size() < 3) {
            painter.setPen(QPen(Qt::white, 1.5));
            painter.setBrush(shown.colour);
            painter.drawEllipse(at, placeRadius, placeRadius);
            reserve(at, placeRadius);
        }
    }
    std::ranges::stable_partition(inView, &Shown::isDistinctive);
    for (const Shown* shown : inView) {
        const QPointF at = view.toScreen(shown->anchor);
        const double width = shown->bounds.size().x * view.pixelsPerMetre;
        if (shown->zone.outline.size() < 3) {
            board.placeBeside(at, placeRadius, shown->name, ink::text);
        } else if (shown->isDistinctive && !isBay(shown->zone.category)) {
            board.placeOn(at, shown->name, 1.5 * width, shown->zone.safe ? safeZoneColour : ink::text);
        } else { // only once there is room to spare
            board.placeOn(at, shown->name, 0.8 * width, ink::faint);
        }
    }
}

const Zone* ZonesLayer::zoneAt(Metres at, double reach) const
{
    const Zone* smallest = nullptr;
    for (const Shown& shown : scene().zones) {
        if (shown.bounds.grown(reach).contains(at) &&
            signedDistance(shown.zone.outline, at) <= (shown.zone.outline.size() < 3 ? reach : 0)) {
            smallest = &shown.zone;
        }
    }
    return smallest;
}

QString ZonesLayer::describe(const View& view, QPointF at) const
{
    if (m_part == Part::Areas) {
        return {};
    }
    for (const Link& link : m_session.project().links) {
        for (const Landing& landing : link.landings) {
            if (landing.floor == view.floor.id &&
                QLineF(view.toScreen(landing.at), at).length() <= landingRadius) {
                return linkTitle(link);
            }
        }
    }
    const Zone* zone = zoneAt(view.toMetres(at), 2 * placeRadius / view.pixelsPerMetre);
    if (!zone) {
        return {};
    }
    return zone->category.empty() ? qString(zone->name)
                                  : tr("%1 (%2)").arg(qString(zone->name), qString(zone->category));
}

} // namespace waypost::ui
