#include "ui/advice/target_box.h"

#include "ui/widgets/labels.h"

#include <QDoubleSpinBox>
#include <QGridLayout>

namespace waypost::ui {

TargetBox::TargetBox(Session& session, const Adviser& adviser)
    : m_session(session),
      m_adviser(adviser),
      m_error(headingLabel({}, 24)),
      m_verdict(plainLabel()),
      m_detail(noteLabel()),
      m_target(new QDoubleSpinBox)
{
    m_error->setObjectName("heldOutError");
    m_verdict->setObjectName("verdict");
    m_verdict->setWordWrap(true);
    m_target->setObjectName("target");
    m_target->setRange(0, 1000);
    m_target->setDecimals(1);
    m_target->setSingleStep(0.5);
    m_target->setPrefix(tr("Target "));
    m_target->setSpecialValueText(tr("No target"));
    m_target->setKeyboardTracking(false);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(headingLabel(tr("Nine in ten held-out scans are within")), 0, 0, 1, 2);
    grid->addWidget(m_error, 1, 0);
    grid->addWidget(m_target, 1, 1);
    grid->addWidget(m_verdict, 2, 0, 1, 2);
    grid->addWidget(m_detail, 3, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(&adviser, &Adviser::changed, this, &TargetBox::refresh);
    connect(m_target, &QDoubleSpinBox::valueChanged, this, [this, step = newUid()](double value) {
        const auto metres = value > 0 ? std::optional(value / m_session.unit().perMetre) : std::nullopt;
        m_session.workspace().edit(
            tr("Set the target"), [&](Project& project) { setTargetP90(project, metres); }, step);
    });
    refresh();
}

void TargetBox::refresh()
{
    const LengthUnit& unit = m_session.unit();
    const double target = targetP90(m_session.project()).value_or(0) * unit.perMetre;
    // Setting it needlessly would wipe what the user is typing.
    if (std::abs(m_target->value() - target) > 1e-9 || m_target->suffix() != ' ' + unit.symbol) {
        const QSignalBlocker quiet(m_target);
        m_target->setSuffix(' ' + unit.symbol);
        m_target->setValue(target);
    }

    const std::optional<SurveyCheck>& check = m_adviser.findings().check;
    m_error->setText(unit.format(check ? check->p90 : NAN, 1));
    m_error->setEnabled(!m_adviser.isStale());
    m_verdict->setText(m_adviser.isStale() ? tr("Checking the survey…")
                       : check             ? verdict(*check)
                               : tr("The error shows once there are %1 points.").arg(fewestCheckedPoints));
    m_detail->setText(check && check->interval
                          ? tr("Likely %1 to %2, by %3. It speaks only for where you have been.")
                                .arg(unit.format(check->interval->low, 1),
                                     unit.format(check->interval->high, 1), qString(check->method))
                          : QString());
}

QString TargetBox::verdict(const SurveyCheck& check) const
{
    const std::optional<double> target = targetP90(m_session.project());
    if (!target) {
        return tr("Set a target to learn when you may stop.");
    }
    switch (check.against(*target)) {
    case SurveyCheck::Verdict::Short:
        return tr("Not there yet: record more points.");
    case SurveyCheck::Verdict::Nearly:
        return tr("Just within the target. A few more points would make sure.");
    case SurveyCheck::Verdict::Reached:
        return tr("Target reached.");
    }
    return {};
}

} // namespace waypost::ui
