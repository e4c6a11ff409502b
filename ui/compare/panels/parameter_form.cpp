#include "ui/compare/panels/parameter_form.h"

#include "core/base/error.h"
#include "ui/compare/wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QWheelEvent>

namespace waypost::ui {
namespace {

/// Scrolling the form past it must not start a training.
class StillComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// A search ends on values with far more digits than anyone wants to read.
QString shortValue(const Parameter& parameter, const Settings& settings)
{
    return parameter.kind == Parameter::Kind::Real ? QString::number(settings.number(parameter.name), 'g', 4)
                                                   : qString(settings.text(parameter.name));
}

} // namespace

ParameterForm::ParameterForm(const std::vector<Parameter>& parameters)
{
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(1);
    layout->setColumnStretch(0, 1);
    for (const Parameter& parameter : parameters) {
        const bool isChoice = parameter.kind == Parameter::Kind::Choice;
        const QString name = qString(parameter.name);
        const Field field{parameter, new StillComboBox, noteLabel()};
        field.box->setObjectName(name);
        field.box->setFixedWidth(158);
        field.box->setEditable(!isChoice);
        field.box->setInsertPolicy(QComboBox::NoInsert);
        field.box->addItem({});
        for (const std::string& value : isChoice ? parameter.choices : parameter.candidates) {
            field.box->addItem(qString(value));
        }
        connect(field.box, &QComboBox::activated, this, [this, field] { commit(field); });
        if (!isChoice) {
            field.box->setCompleter(nullptr); // which would turn a typed 1 into 10
            connect(field.box->lineEdit(), &QLineEdit::editingFinished, this,
                    [this, field] { commit(field); });
        }
        QFont small = field.help->font();
        small.setPixelSize(11);
        field.help->setFont(small);
        field.help->setContentsMargins(0, 0, 0, 7);
        explain(field);

        QLabel* label = plainLabel(Wording::parameter(parameter));
        label->setWordWrap(true);
        label->setBuddy(field.box);
        const int row = 2 * static_cast<int>(m_fields.size());
        layout->addWidget(label, row, 0);
        layout->addWidget(field.box, row, 1);
        layout->addWidget(field.help, row + 1, 0, 1, 2);
        m_fields.push_back(field);
    }
}

void ParameterForm::setSettings(const Settings& given, const Settings& used)
{
    const bool isOther = std::exchange(m_given, given) != given;
    for (const Field& field : m_fields) {
        const Parameter& parameter = field.parameter;
        const bool isGiven = given.contains(parameter.name);
        const bool wasChosen = !isGiven && used.contains(parameter.name) &&
                               (parameter.tuned || used.text(parameter.name) != parameter.preset);
        const QString unset = wasChosen         ? tr("tuned: %1").arg(shortValue(parameter, used))
                              : parameter.tuned ? tr("tuned")
                                                : tr("default: %1").arg(qString(parameter.preset));
        const QString value = isGiven ? qString(given.text(parameter.name)) : QString();
        if (QLineEdit* edit = field.box->lineEdit()) {
            edit->setPlaceholderText(unset);
            if (isOther) { // otherwise the user may be typing
                edit->setText(value);
            }
        } else {
            field.box->setItemText(0, unset);
            field.box->setCurrentIndex(isGiven ? field.box->findText(value) : 0);
        }
        if (isOther) {
            explain(field);
        }
    }
}

void ParameterForm::commit(const Field& field)
{
    const Parameter& parameter = field.parameter;
    const bool isUnset = field.box->isEditable() ? field.box->currentText().trimmed().isEmpty()
                                                 : field.box->currentIndex() == 0;
    Settings given = m_given;
    given.erase(parameter.name);
    try {
        if (!isUnset) {
            const QString typed = field.box->currentText().replace(locale().decimalPoint(), ".");
            given.set(parameter.name, parameter.checked(typed.toStdString()));
        }
    } catch (const Error& error) {
        explain(field, error.what());
        return;
    }
    explain(field);
    if (given != m_given) {
        Q_EMIT edited(given);
    }
}

void ParameterForm::explain(const Field& field, const QString& fault)
{
    const Parameter& parameter = field.parameter;
    const QString help = parameter.kind == Parameter::Kind::Choice
                             ? qString(parameter.help)
                             : tr("%1; %2 to %3")
                                   .arg(qString(parameter.help), QString::number(parameter.low, 'g', 10),
                                        QString::number(parameter.high, 'g', 10));
    QPalette colours;
    if (!fault.isEmpty()) {
        colours.setColor(QPalette::PlaceholderText, warningColour());
    }
    field.help->setPalette(colours);
    field.help->setText(fault.isEmpty() ? help : fault);
}

} // namespace waypost::ui
