#include "ui/plan/length_tools.h"

#include "ui/canvas/dots.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

namespace waypost::ui {

LengthTool::LengthTool(Session& session, const QString& title, const QString& help, const QString& action)
    : PlanTool(session, 2, title, help, action), m_length(addLengthField("length", tr("True length")))
{
}

std::optional<KnownLength> LengthTool::line() const
{
    if (!hasAllPicks() || m_length->value() == 0) {
        return std::nullopt;
    }
    const PlanTransform& transform = plan()->transform;
    return KnownLength{transform.toPixels(picks()[0].at), transform.toPixels(picks()[1].at),
                       m_length->value(), clickError(*plan(), picks())};
}

void LengthTool::paint(QPainter& painter, const View& view) const
{
    PlanTool::paint(painter, view);
    if (hasAllPicks() && plan() && plan()->scaled) {
        const Metres from = picks()[0].at;
        const Metres to = picks()[1].at;
        paintTag(painter, view.toScreen((from + to) * 0.5) - QPointF(0, 16),
                 view.unit.format((to - from).length()), ink::accent);
    }
}

ScaleTool::ScaleTool(Session& session)
    : LengthTool(session, tr("Set the scale"),
                 tr("Click both ends of something whose length you know. The longer it is, and the closer "
                    "you zoom in, the surer the scale."),
                 tr("Set scale")),
      m_carry(new QCheckBox(tr("Keep surveyed points on their landmarks")))
{
    form()->setObjectName("scaleForm");
    fields().addRow(m_carry);
    m_carry->hide();
    connect(m_carry, &QCheckBox::clicked, this, &ScaleTool::refresh);
}

QString ScaleTool::hint() const
{
    return !plan()           ? tr("Drop a plan here, or load one on the right")
           : hasAllPicks()   ? tr("Type the true length on the right, then press Enter")
           : picks().empty() ? tr("Click one end of a known length")
                             : tr("Click the other end");
}

void ScaleTool::reset()
{
    m_scaled.reset();
    m_carry->hide();
    LengthTool::reset();
}

QString ScaleTool::preview()
{
    m_scaled.reset();
    if (!line()) {
        return {};
    }
    if (m_carry->isHidden()) {
        m_carry->setChecked(plan()->carriesSurvey);
        m_carry->setVisible(surveyedSpots(session().project(), plan()->id) > 0);
    }
    m_scaled = scaledBy(*plan(), *line());
    m_scaled->carriesSurvey = m_carry->isChecked();
    const Metres size = m_scaled->bounds().size();
    QString text = tr("The plan will be %1 × %2 m, give or take %3%.")
                       .arg(formatNumber(size.x, 1), formatNumber(size.y, 1),
                            formatNumber(200 * *m_scaled->scaleError, 2));
    if (plan()->scaled) {
        text += tr(" That is %1% of its present size.")
                    .arg(formatNumber(100 * size.x / plan()->bounds().size().x, 1));
    }
    return text + fateOfSurvey(session().project(), *m_scaled);
}

void ScaleTool::apply()
{
    session().workspace().edit(tr("Set the scale"),
                               [scaled = *m_scaled](Project& project) { movePlan(project, scaled); });
}

void ScaleTool::paint(QPainter& painter, const View& view) const
{
    if (m_scaled && !m_scaled->carriesSurvey && plan()) { // where on the drawing the points will be
        std::vector<Metres> spots;
        for (const Point& point : session().project().points) {
            if (point.floor == m_scaled->id) {
                spots.push_back(plan()->transform.toMetres(m_scaled->transform.toPixels(point.at)));
            }
        }
        paintDots(painter, view, spots, {3.5, ink::warning});
    }
    LengthTool::paint(painter, view);
}

CheckTool::CheckTool(Session& session)
    : LengthTool(session, tr("Check the scale"),
                 tr("Measure a second known length, best at right angles to the first."), {})
{
    form()->setObjectName("checkForm");
}

QString CheckTool::hint() const
{
    return !plan() || !plan()->scaled ? tr("There is no scale to check yet")
           : hasAllPicks()            ? tr("Type the true length on the right")
                                      : tr("Click both ends of a known length");
}

QString CheckTool::preview()
{
    if (!line() || !plan()->scaled) {
        return {};
    }
    const LengthCheck check = checkLength(*plan(), *line());
    const LengthUnit& unit = session().unit();
    return (check.agrees ? tr("The scale holds: the plan says %1, give or take %2, which is %3% off.")
                         : tr("The scale does not hold: the plan says %1, give or take %2, which is %3% off. "
                              "Set it again, or straighten the plan if it is a photo or is stretched."))
        .arg(unit.format(check.measured), unit.format(check.tolerance),
             formatNumber(100 * std::abs(check.measured / line()->metres - 1), 1));
}

} // namespace waypost::ui
