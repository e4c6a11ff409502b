#pragma once

#include "core/plans/straightening.h"
#include "ui/plan/plan_tool.h"

namespace waypost::ui {

/// Four corners and two lengths turn a slanted photo into a plan with a scale.
class StraightenTool : public PlanTool {
    Q_OBJECT

public:
    explicit StraightenTool(Session& session);

    QString hint() const override;

private:
    QString preview() override;
    void apply() override;

    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    Job m_job;
};

} // namespace waypost::ui
