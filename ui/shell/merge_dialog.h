#pragma once

#include "core/site/merge.h"
#include "core/workspace/job.h"
#include "ui/mode/session.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QListWidget;

namespace waypost::ui {

/// Shows what a colleague's project would add and where it disagrees, then merges it as one step.
class MergeDialog : public QDialog {
    Q_OBJECT

public:
    MergeDialog(Session& session, const Path& theirs);

    void accept() override;

private:
    void showPreview(const MergeReport& report);

    Session& m_session;
    Project m_theirs;
    Job m_job;
    QLabel* m_summary;
    QListWidget* m_conflicts;
    QCheckBox* m_preferTheirs;
    QPushButton* m_merge = nullptr;
};

} // namespace waypost::ui
