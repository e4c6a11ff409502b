#pragma once

#include <QDialog>

class QFormLayout;

namespace waypost::ui {

/// A few fields above Cancel and one button that says what will happen.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& acceptText);
    QFormLayout& form() { return *m_form; }

private:
    QFormLayout* m_form;
};

} // namespace waypost::ui
