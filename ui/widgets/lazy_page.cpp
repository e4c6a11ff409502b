#include "ui/widgets/lazy_page.h"

#include <QVBoxLayout>

namespace waypost::ui {

void LazyPage::showEvent(QShowEvent* /*event*/)
{
    if (!layout()) {
        (new QVBoxLayout(this))->setContentsMargins({});
        QWidget* content = m_makeContent();
        layout()->addWidget(content);
        content->show();
    }
}

} // namespace waypost::ui
