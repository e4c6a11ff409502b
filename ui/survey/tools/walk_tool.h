#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Walking: a click at the start and at each turn. Scans are placed between the marks by their time.
class WalkTool : public Tool {
    Q_OBJECT

public:
    explicit WalkTool(Session& session);

    /// Stops at the last mark, or sets off from it again.
    void togglePause();
    bool isPaused() const { return m_pausedAt.has_value(); }
    bool isWalking() const { return m_session.recorder().state() == Recorder::State::Walking; }

    QString hint() const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

private:
    void mark(Metres at);

    Session& m_session;
    Metres m_pointer;
    std::optional<Metres> m_pausedAt;
};

} // namespace waypost::ui
