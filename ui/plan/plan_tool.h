#pragma once

#include "ui/mode/session.h"

class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QPushButton;

namespace waypost::ui {

/// A tool that takes a few clicks on the plan, each of which can be dragged afterwards, and has a form that
/// previews what they would do.
class PlanTool : public Tool {
    Q_OBJECT

public:
    /// For the side panel, which takes it over.
    QWidget* form() const { return m_form; }

    QCursor cursor() const override { return Qt::CrossCursor; }
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    bool key(int key) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

protected:
    struct Pick {
        Metres at;
        double screenPixel = 0; ///< in metres, as it was zoomed then
    };

    /// With no `action`, the form has no button.
    PlanTool(Session& session, size_t mostPicks, const QString& title, const QString& help,
             const QString& action);

    /// What applying would do, in words; empty while clicks or numbers are lacking. It may throw an Error.
    virtual QString preview() = 0;
    virtual void apply() {}
    /// Renews the preview.
    void refresh();

    Session& session() const { return m_session; }
    /// The shown floor's, or null.
    const Plan* plan() const { return m_session.project().plans.find(m_session.floor().id); }
    const std::vector<Pick>& picks() const { return m_picks; }
    bool hasAllPicks() const { return m_picks.size() == m_mostPicks; }
    /// A click is good to one pixel of the screen or of the plan, whichever is larger.
    static double clickError(const Plan& plan, std::span<const Pick> picks);

    QFormLayout& fields() const { return *m_fields; }
    /// 0 stands for "not typed yet".
    QDoubleSpinBox* addLengthField(const QString& name, const QString& label);
    static void paintCross(QPainter& painter, QPointF at, const QColor& colour);

private:
    void applyIfReady();

    Session& m_session;
    size_t m_mostPicks;
    std::vector<Pick> m_picks;
    std::optional<Metres> m_pointer;
    size_t m_dragged = 0;
    QWidget* m_form;
    QFormLayout* m_fields;
    QLabel* m_outcome;
    QPushButton* m_apply;
    QDoubleSpinBox* m_firstLength = nullptr;
};

/// "159 points and marks stay on their landmarks", or that they keep their metres. Empty if there are none.
QString fateOfSurvey(const Project& project, const Plan& plan);

} // namespace waypost::ui
