#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// While fixes are live, a click says where a simulated or replayed scanner stands.
class LiveTool : public Tool {
    Q_OBJECT

public:
    explicit LiveTool(Session& session);

    QString hint() const override;
    QCursor cursor() const override;
    void click(const Pointer& pointer) override;
    void paint(QPainter& painter, const View& view) const override;

private:
    bool canMove() const;

    Session& m_session;
};

} // namespace waypost::ui
