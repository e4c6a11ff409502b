#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// The ring that counts a point's scans, and the planned point that is next.
class RecordingLayer : public Layer {
    Q_OBJECT

public:
    explicit RecordingLayer(Session& session);

    /// The planned point nearest the surveyor on the floor shown; at the start, the first one planned.
    std::optional<Point> nextPlanned() const;

    void paint(QPainter& painter, const View& view) const override;

private:
    Session& m_session;
};

} // namespace waypost::ui
