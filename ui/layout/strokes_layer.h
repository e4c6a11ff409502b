#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// The shown floor's drawn walls and openings: lines in full, and areas by their edges.
class StrokesLayer : public Layer {
    Q_OBJECT

public:
    explicit StrokesLayer(Session& session);

    void paint(QPainter& painter, const View& view) const override;

private:
    Session& m_session;
};

} // namespace waypost::ui
