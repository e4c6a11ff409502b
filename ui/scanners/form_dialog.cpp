#include "ui/scanners/form_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace waypost::ui {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent), m_form(new QFormLayout)
{
    setWindowTitle(title);
    setMinimumWidth(440);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(acceptText, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form, 1);
    layout->addWidget(buttons);
}

} // namespace waypost::ui
