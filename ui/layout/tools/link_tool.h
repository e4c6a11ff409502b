#pragma once

#include "ui/layout/tools/layout_tool.h"

namespace waypost::ui {

/// Puts a lift through every floor, or stairs or a ramp to the next one.
class LinkTool : public LayoutTool {
    Q_OBJECT

public:
    LinkTool(Session& session, LayoutSelection& selection);

    void click(const Pointer& pointer) override;

private:
    QString nextStep() const override;

    QComboBox* m_kind;
};

} // namespace waypost::ui
