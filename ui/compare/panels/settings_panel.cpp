#include "ui/compare/panels/settings_panel.h"

#include "core/methods/registry.h"
#include "core/methods/tuning.h"
#include "ui/compare/panels/parameter_form.h"
#include "ui/compare/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace waypost::ui {
namespace {

QToolButton* settingsButton(const char* name, const QString& iconName, const QString& text,
                            const QString& help)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(icon(iconName));
    button->setText(text);
    button->setToolTip(help);
    button->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

SettingsPanel::SettingsPanel(Focus& focus, RunActions& actions)
    : m_focus(focus),
      m_actions(actions),
      m_name(headingLabel({})),
      m_summary(noteLabel()),
      m_tune(settingsButton(
          "tune", "magic", tr("Tune"),
          tr("Search widely for the settings that are not given, on the training part alone"))),
      m_reset(settingsButton("reset", "arrow-counterclockwise", {}, tr("Back to the defaults"))),
      m_export(settingsButton("exportModel", "box-arrow-up", {},
                              tr("Export a model, trained on all but the test surveys…"))),
      m_layout(panelLayout(this))
{
    m_layout->addLayout(makeButtons());
    m_layout->addWidget(m_summary);
    m_layout->addStretch();
    connect(&focus, &Focus::changed, this, &SettingsPanel::refresh);
    connect(&actions.job(), &Job::runningChanged, this, &SettingsPanel::refresh);
    refresh();
}

QLayout* SettingsPanel::makeButtons()
{
    auto* tuners = new QMenu(m_tune);
    for (const std::string& tuner : tunerNames()) {
        tuners->addAction(tr("By %1").arg(qString(tuner)), this, [this, tuner] { tuneBy(tuner); });
    }
    m_tune->setMenu(tuners);
    m_tune->setPopupMode(QToolButton::MenuButtonPopup);
    connect(m_tune, &QToolButton::clicked, this, [this] { tuneBy(tunerNames().front()); });
    connect(m_reset, &QToolButton::clicked, this, [this] { m_focus.bench().put({m_key}); });
    connect(m_export, &QToolButton::clicked, this,
            [this] { m_actions.exportModel(Contender(m_focus.method()->contender)); });

    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(m_name, 1);
    for (QToolButton* button : {m_tune, m_reset, m_export}) {
        row->addWidget(button);
    }
    return row;
}

void SettingsPanel::refresh()
{
    const Entry* entry = m_focus.method();
    rebuildForm(entry);
    m_name->setText(entry ? titleOf(*entry) : QString());
    m_summary->setText(entry ? summaryOf(*entry) : tr("Add a method to compare."));
    m_tune->setEnabled(m_form && m_focus.bench().experiment());
    m_reset->setEnabled(m_form && entry->contender != Contender{m_key});
    m_export->setEnabled(entry && !entry->contender.method.empty() && !m_actions.job().isRunning());
    if (m_form) {
        const bool isOfThese = entry->run && !entry->isEarly && entry->run->contender == entry->contender;
        m_form->setSettings(entry->contender.settings,
                            isOfThese ? entry->run->result.settings.front() : Settings());
    }
}

void SettingsPanel::rebuildForm(const Entry* entry)
{
    const std::string key = entry && !entry->isKeptRun ? entry->key : "";
    if (std::exchange(m_key, key) == key) {
        return;
    }
    if (m_form) {
        m_form->disconnect(this);
        delete std::exchange(m_form, nullptr);
    }
    if (!key.empty()) {
        m_form = new ParameterForm(methodNamed(key).parameters);
        m_layout->insertWidget(m_layout->count() - 1, m_form);
        connect(m_form, &ParameterForm::edited, this, [this](const Settings& given) {
            m_focus.bench().put({m_key, given, m_focus.method()->contender.tuner});
        });
    }
}

void SettingsPanel::tuneBy(const std::string& tuner)
{
    m_focus.bench().put({m_key, m_focus.method()->contender.settings, tuner});
    if (tuner != tunerNames().front()) {
        Q_EMIT optimiserChosen();
    }
}

QString SettingsPanel::summaryOf(const Entry& entry) const
{
    if (entry.isKeptRun) {
        const Run& run = *entry.run;
        return (run.isOwn() ? tr("Fixes from another program")
                            : Wording::settings(run.result.settings.front())) +
               '\n' + Wording::split(run.split);
    }
    if (!entry.failure.isEmpty()) {
        return entry.failure;
    }
    const QString summary = qString(methodNamed(entry.key).summary);
    const std::string& tuner = entry.contender.tuner;
    return tuner.empty() ? summary : tr("%1. Tuned by %2.").arg(summary, qString(tuner));
}

} // namespace waypost::ui
