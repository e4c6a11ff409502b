#pragma once

#include "ui/canvas/layer.h"
#include "ui/compare/focus.h"

namespace waypost::ui {

/// An arrow from each test scan's truth to its fix. A fix on another floor is dashed, and no fix is a cross.
class ArrowsLayer : public Layer {
    Q_OBJECT

public:
    /// Null for none.
    void setRun(std::shared_ptr<const Run> run, const QColor& colour);
    /// Without arrows, only the scans in the range show.
    void setArrowsShown(bool shown);
    /// The scans that err by this much light up, and the others fade.
    void setRange(const ErrorRange& range);

    /// The scans whose truth is at this spot of the screen, worst first. With a range, only those in it.
    std::vector<const Outcome*> outcomesAt(const View& view, QPointF at) const;

    void paint(QPainter& painter, const View& view) const override;
    QString describe(const View& view, QPointF at) const override;

private:
    std::vector<const Outcome*> inView(const View& view, bool lit) const;

    std::shared_ptr<const Run> m_run;
    QColor m_colour;
    bool m_arrowsShown = true;
    ErrorRange m_range;
};

} // namespace waypost::ui
