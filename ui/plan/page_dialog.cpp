#include "ui/plan/page_dialog.h"

#include "core/plans/plan_file.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/text.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QVBoxLayout>

namespace waypost::ui {

PageDialog::PageDialog(const Plan& plan, int pages, QWidget* parent)
    : QDialog(parent), m_pages(new QListWidget)
{
    constexpr int side = 200;
    constexpr int mostPictures = 300;
    setObjectName("pageDialog");
    setWindowTitle(tr("Choose the page"));
    resize(740, 540);
    m_pages->setViewMode(QListView::IconMode);
    m_pages->setStyleSheet("QListView { background: palette(mid); }"); // for white pages to stand out
    m_pages->setMovement(QListView::Static);
    m_pages->setResizeMode(QListView::Adjust);
    m_pages->setIconSize({side, side});
    m_pages->setGridSize({side + 24, side + 32});
    for (int page = 0; page < pages; ++page) {
        m_pages->addItem(tr("Page %1").arg(page + 1));
    }
    m_pages->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(noteLabel(tr("Which page of %1 shows this floor?").arg(qString(plan.fileName))));
    layout->addWidget(m_pages);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_pages, &QListWidget::itemDoubleClicked, this, &QDialog::accept);

    m_job.start(
        [this, plan, pages](const Task& task, const Job::Courier& courier) {
            for (int page = 0; page < pages && page < mostPictures; ++page) {
                task.checkpoint();
                courier([this, page, picture = pagePicture(plan, page, side)] {
                    m_pages->item(page)->setIcon(QPixmap::fromImage(picture));
                });
            }
            return true;
        },
        [](bool) {});
}

int PageDialog::page() const
{
    return m_pages->currentRow();
}

} // namespace waypost::ui
