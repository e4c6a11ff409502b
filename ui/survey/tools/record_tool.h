#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Stop and go: a click records a point there, or more scans at the point that is there already.
class RecordTool : public Tool {
    Q_OBJECT

public:
    explicit RecordTool(Session& session);

    QString hint() const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    void click(const Pointer& pointer) override;

private:
    Session& m_session;
};

} // namespace waypost::ui
