#pragma once

#include "core/plans/placement.h"
#include "ui/canvas/layers/points_layer.h"
#include "ui/plan/plan_tool.h"

class QComboBox;

namespace waypost::ui {

/// Fits a drawing to a reference by pairs of clicks, with the one see-through over the other. The reference
/// is another floor, the floor's own surveyed points, or the drawing that a new one is to replace.
class AlignTool : public PlanTool {
    Q_OBJECT

public:
    explicit AlignTool(Session& session);

    /// Lists what the shown floor can be aligned with.
    void begin();
    /// Fits `next` to the floor's present plan, which it then replaces.
    void beginReplacing(Plan next);
    /// Lets go of the drawings.
    void end();

    QString hint() const override;
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& /*start*/) override { return false; }
    void paint(QPainter& painter, const View& view) const override;

private:
    QString preview() override;
    void apply() override;

    void showReference();
    Uid referenceFloor() const;
    Bounds referenceBounds() const;
    bool isFittingToSurvey() const;
    bool wantsReferenceClick() const { return picks().size() % 2 == 1; }
    std::vector<Landmark> landmarks() const;

    QComboBox* m_reference;
    std::optional<Plan> m_replacement;
    std::optional<Plan> m_moving; ///< where it lies on screen
    std::vector<Pixels> m_onMoving;
    bool m_placed = false; ///< whether that is a fit, or only somewhere in sight
    PlanLayer m_referenceLayer;
    PlanLayer m_movingLayer;
    PointsLayer m_points;
};

} // namespace waypost::ui
