#include "ui/guide/map/dots_layer.h"

#include "core/base/hash.h"
#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"

#include <QPainter>

namespace waypost::ui {
namespace {

constexpr double glideLag = 0.25;     // seconds, at each of two stages
constexpr double longestGlide = 25;   // metres; a dot leaps over more
constexpr double trailSpacing = 0.35; // metres
constexpr size_t trailLength = 70;
constexpr Timestamp staleAfter = 30'000;

QColor crewColour(const std::string& name)
{
    constexpr std::array<QRgb, 6> colours{0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x7a4fd1, 0x0f8f9e};
    return colours[stableHash(name) % colours.size()];
}

/// Returns whether it glided, rather than leapt.
bool glideTo(Position& at, Metres& lead, const Position& target, double seconds)
{
    if (horizontalDistance(at, target) > longestGlide) {
        at = target;
        lead = target.xy();
        return false;
    }
    const double share = easingShare(seconds, glideLag);
    lead = lead + (target.xy() - lead) * share;
    at = {std::lerp(at.x, lead.x, share), std::lerp(at.y, lead.y, share), target.z, target.floor};
    return true;
}

void paintGhost(QPainter& painter, QPointF at, double radius)
{
    painter.setBrush(QColor(255, 255, 255, 150));
    painter.setPen(QPen(withAlpha(ink::text, 170), 1.5, Qt::DotLine, Qt::RoundCap));
    painter.drawEllipse(at, radius, radius);
    painter.setBrush(withAlpha(ink::text, 170));
    painter.setPen(Qt::NoPen);
    painter.drawEllipse(at, radius / 4, radius / 4);
}

void paintBeam(QPainter& painter, QPointF at, double heading, const QColor& colour)
{
    constexpr double reach = 44;
    QRadialGradient beam(at, reach);
    beam.setStops({{0.2, withAlpha(colour, 170)}, {1, withAlpha(colour, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(beam);
    painter.drawPie(QRectF(at - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)),
                    qRound((90 - heading - 32) * 16), 64 * 16);
}

} // namespace

DotsLayer::Glider::Glider(const Dot& first, const QColor& shade)
    : dot(first),
      colour(shade),
      lead(first.fix.position.xy()),
      at(first.fix.position),
      heading(first.heading.value_or(0))
{
}

void DotsLayer::Glider::glide(double seconds)
{
    if (!glideTo(at, lead, dot.fix.position, seconds)) {
        trail.clear();
    }
    radius = std::lerp(radius, dot.fix.radius.value_or(0), easingShare(seconds, 2 * glideLag));
    heading = std::remainder(heading + std::remainder(dot.heading.value_or(heading) - heading, 360) *
                                           easingShare(seconds, glideLag),
                             360);
    if (trail.empty() || horizontalDistance(trail.back(), at) >= trailSpacing) {
        trail.push_back(at);
    }
    if (trail.size() > trailLength) {
        trail.pop_front();
    }
}

void DotsLayer::show(const GuideState& state)
{
    if (m_floors != state.router.venue().floors) {
        m_floors = state.router.venue().floors;
        m_blue.reset();
        m_crew.clear();
        m_ghost.reset();
    }
    m_subject = state.subject;
    if (!state.dot || !state.dot->fix.hasPosition()) {
        m_blue.reset();
    } else if (m_blue && m_blue->dot.name == state.dot->name) {
        m_blue->dot = *state.dot;
    } else {
        m_blue.emplace(*state.dot, ink::dot);
    }
    std::map<std::string, Glider> crew;
    for (const Dot& dot : state.crew) {
        const bool isBlue = m_subject == GuideSubject::Device && m_blue && m_blue->dot.name == dot.name;
        if (dot.fix.hasPosition() && !isBlue) {
            crew.insert(m_crew.extract(dot.name));
            crew.try_emplace(dot.name, dot, crewColour(dot.name)).first->second.dot = dot;
        }
    }
    m_crew = std::move(crew);
    m_truth = state.truth;
    if (!m_truth || !m_ghost || !m_blue) {
        m_ghost = m_truth;
        m_ghostLead = m_truth.value_or(Position()).xy();
    }
    Q_EMIT changed();
}

void DotsLayer::animate(double seconds, int speed)
{
    const double played = m_subject == GuideSubject::Device ? seconds : seconds * speed;
    if (m_blue) {
        m_blue->glide(played);
    }
    if (m_ghost) {
        glideTo(*m_ghost, m_ghostLead, *m_truth, played);
    }
    for (auto& [name, glider] : m_crew) {
        glider.glide(seconds);
    }
    if (m_blue || !m_crew.empty()) {
        Q_EMIT changed();
    }
}

std::optional<Position> DotsLayer::blueDot() const
{
    return m_blue ? std::optional(m_blue->at) : std::nullopt;
}

void DotsLayer::paint(QPainter& painter, const View& view) const
{
    for (const auto& [name, glider] : m_crew) {
        paintGlider(painter, view, glider);
    }
    if (m_ghost && m_floors[m_ghost->floor].id == view.floor.id) {
        paintGhost(painter, view.toScreen(m_ghost->xy()), 8);
    }
    if (m_blue) {
        paintGlider(painter, view, *m_blue);
    }
    if (m_subject == GuideSubject::Walker || m_subject == GuideSubject::Replay) {
        paintKey(painter, view);
    }
}

QString DotsLayer::describe(const View& view, QPointF at) const
{
    QStringList lines;
    const auto add = [&](const Glider& glider) {
        if (m_floors[glider.at.floor].id == view.floor.id &&
            QLineF(view.toScreen(glider.at.xy()), at).length() < 14) {
            const QString name = GuideWords::device(glider.dot.name);
            const auto radius = glider.dot.fix.radius;
            lines << (radius ? tr("%1: within %2, 9 times in 10").arg(name, view.unit.format(*radius, 1))
                             : name);
        }
    };
    if (m_blue) {
        add(*m_blue);
    }
    for (const auto& [name, glider] : m_crew) {
        add(glider);
    }
    return lines.join('\n');
}

void DotsLayer::paintGlider(QPainter& painter, const View& view, const Glider& glider) const
{
    paintTrail(painter, view, glider);
    if (m_floors[glider.at.floor].id != view.floor.id) {
        return;
    }
    const Dot& dot = glider.dot;
    const bool isBlue = m_blue && &glider == &*m_blue;
    const bool isLive = !isBlue || m_subject == GuideSubject::Device;
    const bool isDoubtful = dot.isLost || dot.fix.status == FixStatus::Outside ||
                            (isLive && currentTime() - dot.time > staleAfter);
    const QColor colour = isDoubtful ? ink::faint : glider.colour;
    const QPointF at = view.toScreen(glider.at.xy());
    paintRadius(painter, at, glider.radius * view.pixelsPerMetre, colour);
    if (dot.heading) {
        paintBeam(painter, at, glider.heading, colour);
    }
    paintBead(painter, at, isBlue ? 9 : 7.5, colour);
    if (isLive) {
        const QString name =
            painter.fontMetrics().elidedText(GuideWords::device(dot.name), Qt::ElideRight, 160);
        paintTag(painter, at + QPointF(0, 23), name, colour.darker(130));
    }
}

void DotsLayer::paintTrail(QPainter& painter, const View& view, const Glider& glider) const
{
    painter.setPen(Qt::NoPen);
    // Beads, because the joints of a see-through line would show.
    for (size_t index = 0; index < glider.trail.size(); ++index) {
        const Position& at = glider.trail[index];
        const double freshness = 1 - static_cast<double>(glider.trail.size() - 1 - index) / trailLength;
        if (m_floors[at.floor].id == view.floor.id) {
            painter.setBrush(withAlpha(glider.colour, qRound(170 * freshness)));
            painter.drawEllipse(view.toScreen(at.xy()), 1 + 1.4 * freshness, 1 + 1.4 * freshness);
        }
    }
}

void DotsLayer::paintKey(QPainter& painter, const View& view) const
{
    const bool isWalker = m_subject == GuideSubject::Walker;
    const QString fix = isWalker ? tr("Fix from simulated signals") : tr("Fix from replayed signals");
    const QString truth = isWalker ? tr("Where the walker really is") : tr("Where the surveyor really was");
    const QFontMetrics metrics = painter.fontMetrics();
    const double height = m_ghost ? 44 : 25;
    const QRectF plate(10, view.size.height() - 44 - height,
                       38 + std::max(metrics.horizontalAdvance(fix), metrics.horizontalAdvance(truth)),
                       height);
    paintPlate(painter, plate);
    paintBead(painter, plate.topLeft() + QPointF(15, 12.5), 5, ink::dot);
    if (m_ghost) {
        paintGhost(painter, plate.topLeft() + QPointF(15, 31.5), 6);
    }
    painter.setPen(ink::text);
    painter.drawText(plate.topLeft() + QPointF(29, 16.5), fix);
    painter.drawText(plate.topLeft() + QPointF(29, 35.5), m_ghost ? truth : QString());
}

} // namespace waypost::ui
