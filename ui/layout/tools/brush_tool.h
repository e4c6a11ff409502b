#pragma once

#include "ui/layout/tools/layout_tool.h"

namespace waypost::ui {

/// Opens or blocks what it is dragged over.
class BrushTool : public LayoutTool {
    Q_OBJECT

public:
    BrushTool(Session& session, LayoutSelection& selection);

    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

private:
    QString nextStep() const override;
    bool blocks() const;
    Stroke strokeAlong(std::vector<Metres> points) const;

    QComboBox* m_effect;
    QDoubleSpinBox* m_width;
    std::vector<Metres> m_trail;
    std::optional<Metres> m_pointer;
};

} // namespace waypost::ui
