#pragma once

#include "core/site/plan.h"
#include "core/workspace/job.h"

#include <QDialog>

class QListWidget;

namespace waypost::ui {

/// Asks which page of a file is the plan. The pictures come in as they are drawn.
class PageDialog : public QDialog {
    Q_OBJECT

public:
    PageDialog(const Plan& plan, int pages, QWidget* parent);

    /// From 0.
    int page() const;

private:
    QListWidget* m_pages;
    Job m_job;
};

} // namespace waypost::ui
