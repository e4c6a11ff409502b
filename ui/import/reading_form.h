#pragma once

#include "core/formats/source.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QSpinBox;
class QTreeWidget;

namespace waypost::ui {

/// The reader's options: each column's role, and a field for each thing that a file may leave open.
class ReadingForm : public QWidget {
    Q_OBJECT

public:
    ReadingForm();

    const ReadOptions& options() const { return m_options; }
    void setOptions(const ReadOptions& options);
    /// Shows what the reader made of the file. `flag`, such as "--signal", names a field that it asks about.
    void showReading(const Source& source, const QString& flag);

signals:
    void edited();

private:
    void addFields();
    void takeFields();
    void showColumns(const std::vector<Column>& columns);
    void chooseRole();

    ReadOptions m_options;
    QTreeWidget* m_columns;
    QComboBox* m_role;
    QFormLayout* m_fields;
    QComboBox* m_sheet;
    QComboBox* m_unit;
    QComboBox* m_notHeard;
    QDoubleSpinBox* m_scale;
    QSpinBox* m_header;
    QComboBox* m_dates;
    QComboBox* m_decimal;
};

} // namespace waypost::ui
