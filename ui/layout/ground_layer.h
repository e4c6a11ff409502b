#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Tints the shown floor's walkable space. It does no work until it is first painted.
class GroundLayer : public Layer {
    Q_OBJECT

public:
    explicit GroundLayer(Session& session);

    /// The shown floor's, or null while it is being worked out.
    const Ground* ground() const;
    void paint(QPainter& painter, const View& view) const override;

private:
    Session& m_session;
    mutable QImage m_image;
    mutable Uid m_imaged = Uid::None; ///< the floor that the image is of
};

} // namespace waypost::ui
