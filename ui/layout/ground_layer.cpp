#include "ui/layout/ground_layer.h"

#include "core/layout/walkable_picture.h"

#include <QPainter>

namespace waypost::ui {

GroundLayer::GroundLayer(Session& session) : m_session(session)
{
    connect(&session, &Session::routerChanged, this, [this] {
        m_imaged = Uid::None;
        Q_EMIT changed();
    });
}

const Ground* GroundLayer::ground() const
{
    const Router* router = m_session.router();
    if (!router) {
        return nullptr;
    }
    const Venue& venue = router->venue();
    const auto floor = std::ranges::find(venue.floors, m_session.floor().id, &Floor::id);
    return floor == venue.floors.end() ? nullptr : &venue.grounds[floor - venue.floors.begin()];
}

void GroundLayer::paint(QPainter& painter, const View& view) const
{
    const Ground* shown = ground();
    if (!shown || !shown->isKnown()) {
        return;
    }
    if (m_imaged != view.floor.id) {
        m_imaged = view.floor.id;
        m_image = groundPicture(*shown, walkableTint);
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.drawImage(view.toScreen(shown->bounds()), m_image);
}

} // namespace waypost::ui
