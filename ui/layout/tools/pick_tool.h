#pragma once

#include "ui/layout/tools/layout_tool.h"

namespace waypost::ui {

/// Selects a zone, a link or a stroke, and drags the selected one or a corner of it.
class LayoutPickTool : public LayoutTool {
    Q_OBJECT

public:
    LayoutPickTool(Session& session, LayoutSelection& selection) : LayoutTool(session, selection) {}

    QCursor cursor() const override { return Qt::ArrowCursor; }
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    void reset() override;

private:
    QString nextStep() const override;
    /// The likeliest first.
    std::vector<Uid> thingsAt(const Pointer& pointer) const;
    bool isBackground(const Stroke& stroke) const;
    std::vector<Metres> draggedTo(Metres at) const;

    std::optional<Metres> m_grip;
    std::optional<size_t> m_corner; ///< none while the whole is dragged
};

} // namespace waypost::ui
