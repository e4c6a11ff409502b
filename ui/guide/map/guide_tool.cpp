#include "ui/guide/map/guide_tool.h"

#include "core/guide/parking.h"
#include "ui/guide/guide_words.h"
#include "ui/guide/map/symbols.h"

#include <QKeyEvent>
#include <QPainter>

namespace waypost::ui {

GuideTool::GuideTool(Session& session, GuideRunner& runner)
    : m_session(session),
      m_runner(runner),
      m_car(parkedCar(session.project())),
      m_carPicture(whitePicture("car-front-fill", 17))
{
    session.canvas().installEventFilter(this);
    m_release.setSingleShot(true);
    m_release.setInterval(150);
    m_release.callOnTimeout(this, &GuideTool::steer);
    connect(&session.workspace(), &Workspace::changed, this, [this] {
        if (const auto car = parkedCar(m_session.project()); std::exchange(m_car, car) != car) {
            Q_EMIT changed();
        }
    });
}

void GuideTool::setCorrecting(bool correcting)
{
    if (std::exchange(m_isCorrecting, correcting) != correcting) {
        m_session.canvas().setCursor(cursor());
        Q_EMIT correctingChanged(correcting);
        Q_EMIT changed();
    }
}

void GuideTool::click(const Pointer& pointer)
{
    const auto& state = m_runner.state();
    if (m_isCorrecting) {
        correctCar(pointer.at);
    } else if (state && hasWalker() && pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        m_runner.tell([spot = NamedSpot{.floor = pointer.view.floor.id, .at = pointer.at}](Guide& guide) {
            guide.followWalker(spot);
        });
    } else if (state) {
        Q_EMIT goalChosen(NamedSpot::near(state->router.venue(), pointer.view.floor.id, pointer.at));
    }
}

bool GuideTool::grab(const Pointer& start)
{
    if (!m_car || m_car->floor != start.view.floor.id ||
        QLineF(start.screen, start.view.toScreen(m_car->at) + 0.7 * pinHead).length() > 24) {
        return false;
    }
    m_grip = m_car->at - start.at;
    m_dragged = m_car->at;
    return true;
}

void GuideTool::drag(const Pointer& pointer)
{
    if (m_dragged) {
        m_dragged = pointer.at + m_grip;
        Q_EMIT changed();
    }
}

void GuideTool::drop(const Pointer& pointer)
{
    if (std::exchange(m_dragged, std::nullopt)) {
        correctCar(pointer.at + m_grip);
    }
}

bool GuideTool::key(int key)
{
    if (key == Qt::Key_Escape && !m_dragged) {
        m_isCorrecting ? setCorrecting(false) : m_runner.tell(&Guide::endRoute);
    } else if (key == Qt::Key_U || key == Qt::Key_D) {
        m_runner.tell([key](Guide& guide) { guide.ride(key == Qt::Key_U); });
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down && hasWalker()) {
        m_arrows.insert(key);
        steer();
        Q_EMIT steered();
    } else {
        return false;
    }
    return true;
}

void GuideTool::paint(QPainter& painter, const View& view) const
{
    if (m_car && m_car->floor == view.floor.id) {
        const QPointF at = view.toScreen(m_dragged.value_or(m_car->at));
        paintRadius(painter, at, m_dragged ? 0 : m_car->radius.value_or(0) * view.pixelsPerMetre, ink::car);
        paintPin(painter, at, ink::car, m_carPicture);
        paintTag(painter, at + 2 * pinHead, m_car->simulated ? tr("My car, simulated") : tr("My car"),
                 ink::car);
    }
    if (const QString text = advice(); !text.isEmpty()) { // at the foot, as the banner has the hint's place
        paintTag(painter, {view.size.width() / 2, view.size.height() - 20}, text,
                 m_isCorrecting ? ink::car : ink::text);
    }
}

bool GuideTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const qsizetype held = m_arrows.size();
    if (event->type() == QEvent::FocusOut) {
        m_arrows.clear();
    } else if (event->type() == QEvent::KeyRelease && !static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
        m_arrows.remove(static_cast<QKeyEvent*>(event)->key());
    }
    if (m_arrows.size() != held) {
        m_release.start();
    }
    return false;
}

bool GuideTool::hasWalker() const
{
    return m_runner.state() && m_runner.state()->subject == GuideSubject::Walker;
}

void GuideTool::steer()
{
    const auto axis = [this](int up, int down) {
        return (m_arrows.contains(up) ? 1.0 : 0) - (m_arrows.contains(down) ? 1.0 : 0);
    };
    m_runner.tell([direction = Metres{axis(Qt::Key_Right, Qt::Key_Left), axis(Qt::Key_Up, Qt::Key_Down)}](
                      Guide& guide) { guide.steer(direction); });
}

void GuideTool::correctCar(Metres at)
{
    setCorrecting(false);
    if (const Uid floor = m_session.floor().id; m_car) {
        m_session.workspace().edit(tr("Correct the car's place"), [&](Project& project) {
            setParkedCar(project, correctedCar(*m_car, floor, at));
        });
    }
}

QString GuideTool::advice() const
{
    const auto& state = m_runner.state();
    if (m_isCorrecting) {
        return tr("Click where the car really is");
    }
    if (!hasWalker()) {
        return state && !state->progress ? tr("Click the plan to go there") : QString();
    }
    QStringList rides;
    for (const auto& [ride, words] :
         {std::pair(&state->rideUp, tr("U: up to %1")), std::pair(&state->rideDown, tr("D: down to %1"))}) {
        if (*ride && !state->isPlaying) {
            rides << words.arg(floorTitle(state->router.venue().floors[(*ride)->to.floor].name));
        }
    }
    return !rides.empty()     ? rides.join(" · ")
           : state->isPlaying ? tr("Click the plan to go there · Arrow keys take over")
                              : tr("Arrow keys walk · Space: autopilot · Shift+click: jump");
}

} // namespace waypost::ui
