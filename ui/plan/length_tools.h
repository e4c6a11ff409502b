#pragma once

#include "core/plans/placement.h"
#include "ui/plan/plan_tool.h"

class QCheckBox;

namespace waypost::ui {

/// Two clicks and a length.
class LengthTool : public PlanTool {
    Q_OBJECT

public:
    void paint(QPainter& painter, const View& view) const override;

protected:
    LengthTool(Session& session, const QString& title, const QString& help, const QString& action);

    /// None until both ends are clicked and the length is typed.
    std::optional<KnownLength> line() const;

private:
    QDoubleSpinBox* m_length;
};

class ScaleTool : public LengthTool {
    Q_OBJECT

public:
    explicit ScaleTool(Session& session);

    QString hint() const override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

private:
    QString preview() override;
    void apply() override;

    QCheckBox* m_carry;
    std::optional<Plan> m_scaled;
};

/// A second known length, to see whether the scale holds.
class CheckTool : public LengthTool {
    Q_OBJECT

public:
    explicit CheckTool(Session& session);

    QString hint() const override;

private:
    QString preview() override;
};

} // namespace waypost::ui
