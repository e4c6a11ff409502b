#pragma once

#include "ui/compare/plan/method_plan.h"

namespace waypost::ui {

/// A click picks the worst test scan there, and each further click the next.
class InspectTool : public Tool {
    Q_OBJECT

public:
    InspectTool(Focus& focus, const ArrowsLayer& arrows, const LayerBar& bar, const ScanStudy& study);

    QString hint() const override;
    void click(const Pointer& pointer) override;
    bool key(int key) override;

private:
    Focus& m_focus;
    const ArrowsLayer& m_arrows;
    const LayerBar& m_bar;
    const ScanStudy& m_study;
};

} // namespace waypost::ui
