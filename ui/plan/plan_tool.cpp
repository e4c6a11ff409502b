#include "ui/plan/plan_tool.h"

#include "core/plans/placement.h"
#include "ui/widgets/labels.h"

#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QPainter>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace waypost::ui {

PlanTool::PlanTool(Session& session, size_t mostPicks, const QString& title, const QString& help,
                   const QString& action)
    : m_session(session),
      m_mostPicks(mostPicks),
      m_form(new QWidget),
      m_fields(new QFormLayout),
      m_outcome(plainLabel()),
      m_apply(new QPushButton(action))
{
    m_outcome->setObjectName("outcome");
    m_outcome->setWordWrap(true);
    m_apply->setObjectName("apply");
    m_apply->setProperty("primary", true);
    m_apply->setEnabled(false);
    auto* layout = new QVBoxLayout(m_form);
    layout->setContentsMargins({});
    layout->addWidget(headingLabel(title));
    layout->addWidget(noteLabel(help));
    layout->addLayout(m_fields);
    layout->addWidget(m_outcome);
    layout->addWidget(m_apply, 0, Qt::AlignLeft);
    m_apply->setVisible(!action.isEmpty());

    connect(m_apply, &QPushButton::clicked, this, &PlanTool::applyIfReady);
    auto* enter = new QShortcut(m_form);
    enter->setKeys({Qt::Key_Return, Qt::Key_Enter});
    enter->setContext(Qt::WidgetWithChildrenShortcut);
    connect(enter, &QShortcut::activated, this, &PlanTool::applyIfReady);
    connect(&session.workspace(), &Workspace::changed, m_form, [this](const Project& before) {
        if (before.plans != m_session.project().plans) {
            reset(); // the clicks were on the plan as it lay before
        }
    });
}

void PlanTool::hover(const Pointer& pointer)
{
    m_pointer = pointer.at;
    if (!m_picks.empty() && !hasAllPicks()) {
        Q_EMIT changed();
    }
}

void PlanTool::click(const Pointer& pointer)
{
    if (!plan()) {
        return;
    }
    if (hasAllPicks()) {
        m_picks.clear();
    }
    m_picks.push_back({pointer.at, 1 / pointer.view.pixelsPerMetre});
    refresh();
    if (hasAllPicks() && m_firstLength) {
        m_firstLength->setFocus();
        m_firstLength->selectAll();
    }
}

bool PlanTool::grab(const Pointer& start)
{
    m_dragged = std::ranges::find_if(m_picks, [&](const Pick& pick) { return start.isOn(pick.at); }) -
                m_picks.begin();
    return m_dragged < m_picks.size();
}

void PlanTool::drag(const Pointer& pointer)
{
    if (m_dragged < m_picks.size()) {
        m_picks[m_dragged] = {pointer.at, 1 / pointer.view.pixelsPerMetre};
        refresh();
    }
}

bool PlanTool::key(int key)
{
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        applyIfReady();
        return true;
    }
    if (key == Qt::Key_Backspace && !m_picks.empty()) {
        m_picks.pop_back();
        refresh();
        return true;
    }
    return false;
}

void PlanTool::reset()
{
    m_picks.clear();
    for (auto* length : m_form->findChildren<QDoubleSpinBox*>()) {
        length->setValue(0);
    }
    refresh();
}

void PlanTool::paint(QPainter& painter, const View& view) const
{
    QPolygonF line;
    for (const Pick& pick : m_picks) {
        line.append(view.toScreen(pick.at));
    }
    const QPolygonF spots = line;
    if (!line.empty() && m_pointer) {
        line.append(hasAllPicks() ? line.first() : view.toScreen(*m_pointer));
    }
    painter.setPen(QPen(ink::accent, 1.5));
    painter.drawPolyline(line);
    for (const QPointF spot : spots) {
        paintCross(painter, spot, ink::accent);
    }
}

void PlanTool::refresh()
{
    bool ready = false;
    try {
        m_outcome->setText(plan() ? preview() : QString());
        ready = !m_outcome->text().isEmpty();
    } catch (const Error& error) {
        m_outcome->setText(error.what());
    }
    m_apply->setEnabled(ready);
    Q_EMIT changed();
}

void PlanTool::applyIfReady()
{
    if (m_apply->isEnabled()) {
        m_session.attempt([this] { apply(); });
    }
}

double PlanTool::clickError(const Plan& plan, std::span<const Pick> picks)
{
    double error = 1;
    for (const Pick& pick : picks) {
        error = std::max(error, pick.screenPixel / std::sqrt(std::abs(plan.transform.determinant())));
    }
    return error;
}

QDoubleSpinBox* PlanTool::addLengthField(const QString& name, const QString& label)
{
    auto* length = new QDoubleSpinBox;
    length->setObjectName(name);
    length->setDecimals(3);
    length->setRange(0, 100'000);
    length->setSuffix(tr(" m"));
    m_fields->addRow(label, length);
    m_firstLength = m_firstLength ? m_firstLength : length;
    connect(length, &QDoubleSpinBox::valueChanged, this, &PlanTool::refresh);
    return length;
}

void PlanTool::paintCross(QPainter& painter, QPointF at, const QColor& colour)
{
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3.5), QPen(colour, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, 6, 6);
        for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
            painter.drawLine(at + 3 * arm, at + 11 * arm);
        }
    }
}

QString fateOfSurvey(const Project& project, const Plan& plan)
{
    const size_t spots = surveyedSpots(project, plan.id);
    if (spots == 0) {
        return {};
    }
    return ' ' +
           (plan.carriesSurvey
                ? PlanTool::tr("The surveyed points and marks (%1) stay on their landmarks.")
                : PlanTool::tr(
                      "The surveyed points and marks (%1) keep their metres, and the plan moves under them."))
               .arg(formatNumber(spots));
}

} // namespace waypost::ui
