#include "ui/compare/panels/scan_panel.h"

#include "core/site/rulings.h"
#include "ui/compare/tables.h"
#include "ui/compare/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QVBoxLayout>

namespace waypost::ui {

ScanPanel::ScanPanel(const ScanStudy& study, Session& session)
    : m_study(study),
      m_session(session),
      m_note(noteLabel()),
      m_fixes(new TextTable),
      m_witnesses(new TextTable),
      m_neighbours(new TextTable)
{
    m_fixes->setObjectName("fixes");
    m_witnesses->setObjectName("witnesses");
    m_neighbours->setObjectName("neighbours");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_note);
    for (TextTable* table : {m_fixes, m_witnesses, m_neighbours}) {
        table->setIconSize({14, 14});
        layout->addWidget(table);
    }
    layout->addStretch();
    connect(&study, &ScanStudy::changed, this, &ScanPanel::refresh);
    refresh();
}

void ScanPanel::refresh()
{
    const Answers* answers = m_study.answers();
    const bool isExplained = answers && answers->explanation;
    m_note->setText(
        answers ? noteOn(*answers)
        : m_study.isLive()
            ? tr("Each method's fix shows here as scans arrive.")
            : tr("Click the start of an arrow on the plan to see why its fix went there. To find the worst "
                 "scans, drag over the tail of the CDF."));
    if (answers) {
        listFixes(*answers);
    }
    if (isExplained) {
        listWitnesses(*answers->explanation);
        listNeighbours(*answers);
    }
    m_fixes->setVisible(answers != nullptr);
    m_witnesses->setVisible(isExplained);
    m_neighbours->setVisible(isExplained);
}

void ScanPanel::listFixes(const Answers& answers)
{
    const LengthUnit& unit = m_session.unit();
    m_fixes->setHeadings(
        {tr("Method"), answers.truth ? tr("Error") : tr("x, y"), tr("Radius"), tr("Floor"), tr("Status")});
    for (const Answers::Answer& answer : answers.answers) {
        const Fix& fix = answer.fix;
        const QString at = formatNumber(fix.position.x * unit.perMetre, 1) + "  " +
                           formatNumber(fix.position.y * unit.perMetre, 1);
        QTreeWidgetItem* row =
            m_fixes->addRow({answer.title,
                             !fix.hasPosition() ? ""
                             : answers.truth    ? unit.format(answer.error)
                                                : at,
                             unit.format(fix.radius.value_or(NAN), 1),
                             fix.hasPosition() ? qString(answer.floor) : "", Wording::status(fix.status)});
        row->setData(0, Qt::DecorationRole, swatchOf(answer.style));
        if (answers.truth && answer.floor != answers.floors[answers.truth->floor].name) {
            row->setForeground(3, warningColour());
        }
        if (fix.status != FixStatus::Ok) {
            row->setForeground(4, warningColour());
        }
    }
    m_fixes->fitRows();
}

void ScanPanel::listNeighbours(const Answers& answers)
{
    m_neighbours->setHeadings({tr("Points that sound alike"), tr("Likeness"), tr("Away"), tr("Floor")});
    for (const auto& [at, likeness] : answers.explanation->neighbours) {
        m_neighbours->addRow({formatNumber(m_neighbours->topLevelItemCount() + 1), formatShare(likeness),
                              m_session.unit().format(distance(at, *answers.truth), 1),
                              qString(answers.floors[at.floor].name)});
    }
    m_neighbours->fitRows();
}

void ScanPanel::listWitnesses(const Explanation& explanation)
{
    constexpr size_t mostListed = 6;
    const int decimals = m_session.project().unit == SignalUnit::Dbm ? 0 : 1;
    m_witnesses->setHeadings({tr("Disagrees most (dB)"), tr("Scan"), tr("At truth"), tr("At fix")});
    m_witnesses->setToolTip(
        tr("The level in this scan, and the usual level in the training scans around its true position "
           "and around the selected method's fix. A dash is \"not heard\"."));
    for (const auto& witness :
         std::span(explanation.witnesses).first(std::min(mostListed, explanation.witnesses.size()))) {
        QStringList cells{qString(witness.transmitter)};
        for (const auto& level : {witness.level, witness.atTruth, witness.atFix}) {
            cells << formatNumber(level.value_or(NAN), decimals);
        }
        const QString label = qString(waypost::noteOn(m_session.project(), witness.transmitter).label);
        m_witnesses->addRow(cells)->setToolTip(0, plainToolTip((cells[0] + '\n' + label).trimmed()));
    }
    m_witnesses->fitRows();
}

QString ScanPanel::noteOn(const Answers& answers) const
{
    if (!answers.explanation) {
        return answers.truth ? tr("%1. The run is stale: train again to explain it.").arg(answers.origin)
                             : answers.origin;
    }
    const Explanation& explanation = *answers.explanation;
    QStringList facts{
        explanation.unknown > 0
            ? tr("%1 heard, %2 of them new to the survey.").arg(explanation.heard).arg(explanation.unknown)
            : tr("%1 heard.").arg(explanation.heard),
        std::isnan(explanation.nearestSurveyed)
            ? tr("No training point is on its floor.")
            : tr("The nearest training point is %1 away.")
                  .arg(m_session.unit().format(explanation.nearestSurveyed, 1))};
    return answers.origin + ". " + facts.join(' ');
}

} // namespace waypost::ui
