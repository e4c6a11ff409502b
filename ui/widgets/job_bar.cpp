#include "ui/widgets/job_bar.h"

#include "core/workspace/job.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QToolButton>

namespace waypost::ui {

JobBar::JobBar(Job& job, const QString& text, QWidget* parent) : QWidget(parent), m_label(plainLabel(text))
{
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setMaximum(0); // no share is known yet
    auto* cancel = new QToolButton;
    cancel->setIcon(icon("x"));
    cancel->setToolTip(tr("Cancel"));

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_label);
    layout->addWidget(bar, 1);
    layout->addWidget(cancel);
    if (!job.isRunning()) {
        hide();
    }

    connect(cancel, &QToolButton::clicked, &job, &Job::cancel);
    connect(&job, &Job::runningChanged, this, [this, bar](bool running) {
        bar->setMaximum(0);
        setVisible(running);
    });
    connect(&job, &Job::progressed, bar, [bar](double done) {
        bar->setMaximum(100);
        bar->setValue(static_cast<int>(100 * done));
    });
}

void JobBar::setText(const QString& text)
{
    m_label->setText(text);
}

} // namespace waypost::ui
