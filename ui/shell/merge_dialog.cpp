#include "ui/shell/merge_dialog.h"

#include "core/calibration/calibration.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace waypost::ui {

MergeDialog::MergeDialog(Session& session, const Path& theirs)
    : QDialog(session.window()),
      m_session(session),
      m_summary(plainLabel()),
      m_conflicts(new QListWidget),
      m_preferTheirs(new QCheckBox(tr("Where points, walks or switches differ, take theirs")))
{
    setWindowTitle(tr("Merge a project"));
    setMinimumWidth(520);
    m_summary->setWordWrap(true);
    m_conflicts->setWordWrap(true);
    m_conflicts->setSpacing(3);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_merge = buttons->addButton(tr("Merge"), QDialogButtonBox::AcceptRole);
    m_merge->setEnabled(false);
    m_merge->setDefault(true);

    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(headingLabel(qString(theirs.filename().string()), 15));
    layout->addWidget(new JobBar(m_job, tr("Reading…")));
    layout->addWidget(m_summary);
    layout->addWidget(m_conflicts);
    layout->addWidget(m_preferTheirs);
    layout->addWidget(buttons);
    m_conflicts->hide();
    m_preferTheirs->hide();

    connect(buttons, &QDialogButtonBox::accepted, this, &MergeDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_job, &Job::failed, m_summary, &QLabel::setText);
    m_job.start(
        [theirs, preview = session.project()](const Task&) mutable {
            Project project = ProjectFile(theirs, ProjectFile::Access::Read).load();
            MergeReport report = merge(preview, project);
            return std::pair(std::move(project), std::move(report));
        },
        [this](const std::pair<Project, MergeReport>& read) {
            m_theirs = read.first;
            showPreview(read.second);
        });
}

void MergeDialog::showPreview(const MergeReport& report)
{
    const bool agrees = report.conflicts.empty();
    m_summary->setText(tr("It adds %1.").arg(qString(report.additions())) + ' ' +
                       (agrees ? tr("Nothing conflicts.") : tr("The two projects differ here:")));
    for (const std::string& conflict : report.conflicts) {
        m_conflicts->addItem(qString(conflict));
    }
    m_conflicts->setVisible(!agrees);
    m_preferTheirs->setVisible(!agrees);
    m_merge->setEnabled(true);
    adjustSize();
}

void MergeDialog::accept()
{
    const Prefer prefer = m_preferTheirs->isChecked() ? Prefer::Theirs : Prefer::Ours;
    m_session.workspace().editInBackground(tr("Merge"), [theirs = m_theirs, prefer](Project& ours) {
        merge(ours, theirs, prefer);
        requestCalibration(ours);
        recalibrate(ours);
    });
    QDialog::accept();
}

} // namespace waypost::ui
