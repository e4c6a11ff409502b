#pragma once

#include "core/methods/parameter.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace waypost::ui {

/// A field for each parameter, with its unit, its range and its line of help. An empty field is not given.
class ParameterForm : public QWidget {
    Q_OBJECT

public:
    explicit ParameterForm(const std::vector<Parameter>& parameters);

    /// `used` are the complete settings of the last training, if there was one.
    void setSettings(const Settings& given, const Settings& used);

signals:
    /// Only ever with values that the parameters accept.
    void edited(const waypost::Settings& given);

private:
    struct Field {
        Parameter parameter;
        QComboBox* box;
        QLabel* help;
    };

    void commit(const Field& field);
    /// Shows the help line, or else what is wrong with the value.
    static void explain(const Field& field, const QString& fault = {});

    std::vector<Field> m_fields;
    Settings m_given;
};

} // namespace waypost::ui
