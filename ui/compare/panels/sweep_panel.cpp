#include "ui/compare/panels/sweep_panel.h"

#include "core/base/text.h"
#include "core/evaluation/data_sweep.h"
#include "core/evaluation/run_export.h"
#include "core/methods/registry.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace waypost::ui {

SweepPanel::SweepPanel(Focus& focus, RunActions& actions, Session& session)
    : m_focus(focus),
      m_session(session),
      m_choice(new QComboBox),
      m_values(new QLineEdit),
      m_help(noteLabel()),
      m_run(new QPushButton(tr("Run the sweep"))),
      m_copy(new QPushButton(tr("Copy the command")))
{
    m_choice->setObjectName("sweepAxis");
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_values->setObjectName("sweepValues");
    m_values->setToolTip(tr("Separated by commas, with decimal points"));
    m_run->setObjectName("runSweep");
    m_run->setProperty("primary", true);
    m_copy->setEnabled(false);
    auto* form = new QFormLayout;
    form->addRow(tr("Vary"), m_choice);
    form->addRow(tr("Values"), m_values);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_run);
    buttons->addWidget(m_copy);
    buttons->addStretch();
    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_help);
    layout->addLayout(buttons);
    layout->addWidget(new JobBar(m_job, tr("Sweeping")));
    layout->addStretch();

    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        m_values->clear();
        describeChoice();
    });
    connect(m_run, &QPushButton::clicked, this, &SweepPanel::run);
    connect(m_values, &QLineEdit::returnPressed, m_run, &QPushButton::click);
    connect(m_copy, &QPushButton::clicked, this, [this, &actions] { actions.copyCommand(m_command); });
    connect(&m_job, &Job::failed, &session, &Session::warn);
    connect(&focus, &Focus::changed, this, &SweepPanel::refresh);
}

void SweepPanel::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void SweepPanel::refresh()
{
    if (!isVisible()) {
        return;
    }
    const Entry* entry = m_focus.method();
    const std::string method = entry && !entry->isKeptRun ? entry->key : "";
    if (m_experiment != m_focus.bench().experiment() || m_method != method) {
        m_experiment = m_focus.bench().experiment();
        m_method = method;
        m_parameters = m_experiment ? dataParameters(m_experiment->table) : std::vector<Parameter>();
        m_dataParameters = static_cast<int>(m_parameters.size());
        if (m_experiment && !method.empty()) {
            std::ranges::copy(methodNamed(method).parameters, std::back_inserter(m_parameters));
        }
        const QSignalBlocker blocker(m_choice);
        const QString chosen = m_choice->currentText();
        m_choice->clear();
        for (const Parameter& parameter : m_parameters) {
            const bool isOfData = m_choice->count() < m_dataParameters;
            m_choice->addItem(qString(isOfData ? parameter.help : method + ": " + parameter.name));
        }
        m_choice->setCurrentText(chosen);
        if (m_choice->currentText() != chosen) {
            m_values->clear();
        }
    }
    describeChoice();
}

void SweepPanel::describeChoice()
{
    const int index = m_choice->currentIndex();
    m_run->setEnabled(index >= 0 && !contenders().empty());
    if (!m_run->isEnabled()) {
        m_help->setText(tr("A sweep needs a survey, and a ticked method."));
        return;
    }
    const Parameter& parameter = m_parameters.at(index);
    m_values->setPlaceholderText(qString(joined(parameter.candidates)));
    m_help->setText(index < m_dataParameters ? tr("Trains every ticked method at each value, on the present "
                                                  "split. Select a method to vary its own settings.")
                                             : tr("%1. Trains %2 at each value, on the present split.")
                                                   .arg(qString(parameter.help), qString(m_method)));
}

std::vector<Contender> SweepPanel::contenders() const
{
    const bool isOfData = m_choice->currentIndex() < m_dataParameters;
    std::vector<Contender> chosen;
    for (const Entry* entry : m_focus.bench().entries()) {
        if (isOfData ? entry->ticked && !entry->isKeptRun : entry->key == m_method) {
            chosen.push_back(entry->contender);
        }
    }
    return chosen;
}

void SweepPanel::run()
{
    m_job.start(
        [result =
             SweepResult{.parameter = m_parameters.at(m_choice->currentIndex()), .experiment = m_experiment},
         values = m_values->text().toStdString(), entrants = contenders(),
         project = m_session.workspace().file()->path()](const Task& task) mutable {
            const Experiment& experiment = *result.experiment;
            const Axis axis = axisNamed(result.parameter.name, values, experiment.table, entrants);
            result.cells = runSweep(sweepOf(experiment, entrants, {axis}), task);
            for (const SweepCell& cell : result.cells) {
                result.metrics.push_back(metricsOf(cell.result.scoring));
            }
            result.command = commandSweeping(project, experiment, entrants, axis);
            return std::make_shared<const SweepResult>(std::move(result));
        },
        [this](const std::shared_ptr<const SweepResult>& result) {
            m_command = result->command;
            m_copy->setEnabled(true);
            Q_EMIT swept(result);
        });
}

} // namespace waypost::ui
