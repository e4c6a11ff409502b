#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// Lays planned points over a dragged rectangle; with Shift, clears them from it.
class GridTool : public Tool {
    Q_OBJECT

public:
    explicit GridTool(Session& session) : m_session(session) {}

    void setSpacing(double metres) { m_spacing = metres; }

    QString hint() const override;
    QCursor cursor() const override { return Qt::CrossCursor; }
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

private:
    Session& m_session;
    double m_spacing = 2;
    Metres m_start;
    Bounds m_area;
};

} // namespace waypost::ui
