#include "ui/monitor/versions_panel.h"

#include "core/formats/result_file.h"
#include "ui/mode/session.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lists.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost::ui {

VersionsPanel::VersionsPanel(Session& session)
    : m_session(session),
      m_summary(noteLabel()),
      m_list(flatList("modelVersions", {tr("No."), tr("Day"), tr("Version")}, 2)),
      m_bar(new JobBar(m_work, {})),
      m_update(new QPushButton(tr("Update the model with the new scans"))),
      m_train(new QPushButton(tr("Train"))),
      m_rollBack(new QPushButton(tr("Roll back"))),
      m_export(new QPushButton(tr("Export…")))
{
    layOut();
    connect(m_update, &QPushButton::clicked, this, [this] { addVersion(tr("Updating"), updateVersion); });
    connect(m_train, &QPushButton::clicked, this, [this] {
        addVersion(tr("Training"),
                   [method = m_method](ProjectFile& file, const Project& project, const Task& task) {
                       return trainVersion(file, project, *method, {}, task);
                   });
    });
    connect(m_rollBack, &QPushButton::clicked, this, [this] {
        addVersion(tr("Rolling back"),
                   [number = chosenNumber()](ProjectFile& file, const Project& project, const Task&) {
                       return rollBackTo(file, number, project);
                   });
    });
    connect(m_export, &QPushButton::clicked, this, &VersionsPanel::exportChosen);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &VersionsPanel::enableButtons);
    connect(&m_work, &Job::runningChanged, this, &VersionsPanel::enableButtons);
    connect(&m_work, &Job::runningChanged, this, &VersionsPanel::reload);
    connect(&m_work, &Job::failed, &session, &Session::warn);
    connect(&m_reading, &Job::failed, &session, &Session::warn);

    // Posted scans may arrive many times a second.
    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(500);
    connect(&m_reloadSoon, &QTimer::timeout, this, &VersionsPanel::reload);
    connect(&session.workspace(), &Workspace::changed, this, [this] {
        if (isVisible() && !m_reloadSoon.isActive()) {
            m_reloadSoon.start();
        }
    });
    enableButtons();
}

void VersionsPanel::layOut()
{
    m_rollBack->setToolTip(tr("Put the chosen version back in service"));
    m_export->setToolTip(tr("Write the chosen version as a .wpm file"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {m_train, m_rollBack, m_export}) {
        buttons->addWidget(button);
    }
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_update);
    layout->addWidget(m_bar);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
}

void VersionsPanel::setMethod(const Method& method)
{
    m_method = &method;
    m_train->setToolTip(tr("Train %1 afresh on all the scans in use").arg(qString(method.name)));
}

void VersionsPanel::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void VersionsPanel::addVersion(const QString& doing, Work work)
{
    m_bar->setText(doing);
    m_work.start([work = std::move(work), file = m_session.workspace().file(),
                  project = m_session.project()](const Task& task) { return work(*file, project, task); },
                 [this](const ModelVersion& version) {
                     m_session.say(
                         tr("Version %1 is in service: %2.").arg(version.number).arg(originOf(version)));
                 });
}

void VersionsPanel::exportChosen()
{
    const size_t number = chosenNumber();
    const auto path = chooseFileToSave(this, tr("Export the model"), QString("model-%1.wpm").arg(number),
                                       tr("Waypost models (*.wpm)"));
    if (!path) {
        return;
    }
    m_bar->setText(tr("Exporting"));
    m_work.start(
        [file = m_session.workspace().file(), project = m_session.project(), number, path](const Task& task) {
            writeResult(*path, modelForUse(*file, number, project, task).toBytes());
            return *path;
        },
        [this](const Path& written) {
            m_session.say(tr("Exported %1.").arg(qString(written.filename().string())));
        });
}

void VersionsPanel::reload()
{
    m_reading.start(
        [file = m_session.workspace().file(), project = m_session.project()](const Task& /*task*/) {
            const std::vector<ModelVersion> versions = modelVersions(*file);
            return Listing{versions, newScans(*file, project).size(),
                           versions.empty() ? std::nullopt : whyOutdated(*file, versions.size(), project)};
        },
        [this](Listing listing) { list(std::move(listing)); });
}

void VersionsPanel::list(Listing listing)
{
    m_listing = std::move(listing);
    const std::vector<ModelVersion>& versions = m_listing.versions;
    for (size_t index = m_list->topLevelItemCount(); index < versions.size(); ++index) {
        const ModelVersion& version = versions[index];
        const QString text = tr("%1 (%2)").arg(
            originOf(version), qString(version.method) + (version.simulated ? tr(", simulated") : ""));
        auto* item = new QTreeWidgetItem({QString::number(version.number), formatDay(version.created), text});
        item->setToolTip(2, plainToolTip(text));
        m_list->insertTopLevelItem(0, item);
        m_list->setCurrentItem(item);
    }
    m_summary->setText(
        versions.empty()     ? tr("No model is in service yet. Press Train to make the first version.")
        : m_listing.outdated ? qString(*m_listing.outdated) + '.'
                             : tr("Version %1 is in service. New scans since: %2.")
                                   .arg(versions.size())
                                   .arg(formatNumber(static_cast<double>(m_listing.newScans))));
    enableButtons();
}

void VersionsPanel::enableButtons()
{
    const bool isIdle = !m_work.isRunning();
    m_train->setEnabled(isIdle);
    m_update->setEnabled(isIdle && !m_listing.versions.empty() && m_listing.newScans > 0);
    m_rollBack->setEnabled(isIdle && chosenNumber() > 0 && chosenNumber() < m_listing.versions.size());
    m_export->setEnabled(isIdle && chosenNumber() > 0);
}

size_t VersionsPanel::chosenNumber() const
{
    return m_list->currentItem() ? m_list->currentItem()->text(0).toULongLong() : 0;
}

QString VersionsPanel::originOf(const ModelVersion& version)
{
    const QString learned = formatScans(version.learned);
    if (version.origin == ModelVersion::Origin::Restored) {
        return tr("rolled back to %1").arg(version.restored);
    }
    if (version.origin == ModelVersion::Origin::Trained) {
        return tr("trained on %1").arg(learned);
    }
    return version.leftOut == 0 ? tr("updated with %1").arg(learned)
                                : tr("updated with %1, %2 left out")
                                      .arg(learned, formatNumber(static_cast<double>(version.leftOut)));
}

} // namespace waypost::ui
