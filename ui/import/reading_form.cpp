#include "ui/import/reading_form.h"

#include "core/base/text.h"
#include "ui/widgets/text.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace waypost::ui {
namespace {

/// In the order of ColumnRole.
QStringList roleTitles()
{
    return {ReadingForm::tr("Not used"),  ReadingForm::tr("Signal"),
            ReadingForm::tr("x"),         ReadingForm::tr("y"),
            ReadingForm::tr("z"),         ReadingForm::tr("Floor"),
            ReadingForm::tr("Building"),  ReadingForm::tr("Time"),
            ReadingForm::tr("Date"),      ReadingForm::tr("Device"),
            ReadingForm::tr("Walk"),      ReadingForm::tr("Survey"),
            ReadingForm::tr("Scan id"),   ReadingForm::tr("Transmitter id"),
            ReadingForm::tr("Its level"), ReadingForm::tr("id:level list")};
}

/// For a box whose first entry leaves the choice to the reader, and which has two more.
template <class T>
std::optional<T> chosenIn(const QComboBox* box, T first, T second)
{
    return box->currentIndex() <= 0 ? std::nullopt : std::optional(box->currentIndex() == 1 ? first : second);
}

template <class T>
void choose(QComboBox* box, std::optional<T> value, T first)
{
    box->setCurrentIndex(!value ? 0 : value == first ? 1 : 2);
}

} // namespace

ReadingForm::ReadingForm()
    : m_columns(new QTreeWidget),
      m_role(new QComboBox),
      m_fields(new QFormLayout),
      m_sheet(new QComboBox),
      m_unit(new QComboBox),
      m_notHeard(new QComboBox),
      m_scale(new QDoubleSpinBox),
      m_header(new QSpinBox),
      m_dates(new QComboBox),
      m_decimal(new QComboBox)
{
    m_columns->setObjectName("columns");
    m_columns->setHeaderLabels({tr("Column"), tr("Example"), tr("Role")});
    m_columns->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_columns->setRootIsDecorated(false);
    m_columns->setUniformRowHeights(true);
    m_columns->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_role->setObjectName("role");
    m_role->setPlaceholderText(tr("Select columns above"));
    m_role->addItems(roleTitles());
    m_role->setEnabled(false);
    m_fields->addRow(tr("Role"), m_role);
    addFields();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_columns, 1);
    layout->addLayout(m_fields);

    connect(m_role, &QComboBox::activated, this, &ReadingForm::chooseRole);
    connect(m_columns, &QTreeWidget::itemSelectionChanged, this, [this] {
        const QList<QTreeWidgetItem*> selected = m_columns->selectedItems();
        m_role->setEnabled(!selected.empty());
        m_role->setCurrentIndex(selected.empty() ? -1 : m_role->findText(selected.front()->text(2)));
    });
}

void ReadingForm::addFields()
{
    const QString automatic = tr("Automatic");
    m_unit->addItems({automatic, tr("dBm"), tr("Linear, as for light")});
    m_notHeard->addItems({automatic, tr("Only an empty cell"), "100", "0", "-100", "-105", "-110", "-200"});
    m_notHeard->setEditable(true);
    m_notHeard->setInsertPolicy(QComboBox::NoInsert);
    m_dates->addItems({automatic, tr("Day first"), tr("Month first")});
    m_decimal->addItems({automatic, tr("Point"), tr("Comma")});
    m_scale->setDecimals(4);
    m_scale->setRange(0, 1e6);
    m_scale->setSingleStep(0.1);
    m_scale->setSuffix(tr(" m"));
    m_scale->setSpecialValueText(automatic);
    m_header->setRange(-1, 1'000'000);
    m_header->setValue(-1);
    m_header->setSpecialValueText(automatic);
    m_header->setToolTip(tr("0 if no line names the columns"));

    // Each is named after its flag, which is how a message points at it.
    for (const auto& [flag, label, field] : std::initializer_list<std::tuple<const char*, QString, QWidget*>>{
             {"--sheet", tr("Sheet"), m_sheet},
             {"--signal", tr("Unit of the signals"), m_unit},
             {"--not-heard", tr("“Not heard” is"), m_notHeard},
             {"--scale", tr("One unit of x and y"), m_scale},
             {"--header", tr("Header line"), m_header},
             {"--dates", tr("Dates"), m_dates},
             {"--decimal", tr("Decimal mark"), m_decimal}}) {
        field->setObjectName(flag);
        m_fields->addRow(label, field);
    }
    m_fields->setRowVisible(m_sheet, false);
    m_sheet->setPlaceholderText(tr("Choose one"));
    for (QComboBox* box : {m_sheet, m_unit, m_notHeard, m_dates, m_decimal}) {
        connect(box, &QComboBox::activated, this, &ReadingForm::takeFields);
    }
    connect(m_notHeard->lineEdit(), &QLineEdit::textEdited, this, &ReadingForm::takeFields);
    connect(m_scale, &QDoubleSpinBox::valueChanged, this, &ReadingForm::takeFields);
    connect(m_header, &QSpinBox::valueChanged, this, &ReadingForm::takeFields);
}

void ReadingForm::takeFields()
{
    ReadOptions options = m_options;
    options.sheet = m_sheet->count() > 0 ? m_sheet->currentText().toStdString() : options.sheet;
    options.unit = chosenIn(m_unit, SignalUnit::Dbm, SignalUnit::Linear);
    options.dateOrder = chosenIn(m_dates, DateOrder::DayFirst, DateOrder::MonthFirst);
    options.decimalMark = chosenIn(m_decimal, '.', ',');
    options.scale = m_scale->value() > 0 ? std::optional(m_scale->value()) : std::nullopt;
    options.headerLine = m_header->value() >= 0 ? std::optional<size_t>(m_header->value()) : std::nullopt;
    const NotHeard marker = parseNumber(m_notHeard->currentText().trimmed().toStdString());
    options.notHeard.reset();
    if (marker || m_notHeard->currentText() == m_notHeard->itemText(1)) {
        options.notHeard.emplace(marker);
    }
    if (std::exchange(m_options, options) != options) {
        Q_EMIT edited();
    }
}

void ReadingForm::setOptions(const ReadOptions& options)
{
    const QSignalBlocker quiet(this);
    choose(m_unit, options.unit, SignalUnit::Dbm);
    choose(m_dates, options.dateOrder, DateOrder::DayFirst);
    choose(m_decimal, options.decimalMark, '.');
    m_scale->setValue(options.scale.value_or(0));
    m_header->setValue(options.headerLine ? static_cast<int>(*options.headerLine) : -1);
    m_notHeard->setCurrentIndex(options.notHeard ? 1 : 0);
    if (const NotHeard marker = options.notHeard.value_or(std::nullopt)) {
        m_notHeard->setEditText(QString::number(*marker));
    }
    m_options = options;
}

void ReadingForm::showReading(const Source& source, const QString& flag)
{
    m_sheet->clear();
    for (const std::string& sheet : source.sheets) {
        m_sheet->addItem(qString(sheet));
    }
    m_sheet->setCurrentIndex(m_sheet->findText(qString(m_options.sheet)));
    m_fields->setRowVisible(m_sheet, source.sheets.size() > 1);

    const bool isRead = !source.table.scans.empty();
    const auto showFound = [&](QComboBox* box, bool isGiven, const QString& found) {
        box->setItemText(0, isRead && !isGiven ? tr("Automatic: %1").arg(found) : tr("Automatic"));
    };
    showFound(m_unit, m_options.unit.has_value(),
              source.table.unit == SignalUnit::Dbm ? tr("dBm") : tr("linear"));
    if (!m_options.notHeard && !m_notHeard->hasFocus()) { // renaming an entry would undo what is being typed
        showFound(m_notHeard, false,
                  source.notHeard ? QString::number(*source.notHeard) : tr("an empty cell"));
    }
    showColumns(source.columns);

    for (int row = 0; row < m_fields->rowCount(); ++row) {
        QWidget* field = m_fields->itemAt(row, QFormLayout::FieldRole)->widget();
        QFont font = this->font();
        font.setBold(field->objectName() == flag);
        m_fields->labelForField(field)->setFont(font);
        if (font.bold()) {
            field->setFocus();
        }
    }
}

void ReadingForm::showColumns(const std::vector<Column>& columns)
{
    const QStringList titles = roleTitles();
    QList<QTreeWidgetItem*> items;
    for (const bool isSignal : {false, true}) { // hundreds of signals would bury the rest
        for (const Column& column : columns) {
            if ((column.role == ColumnRole::Signal) == isSignal) {
                items.append(new QTreeWidgetItem(
                    {qString(column.name), qString(column.example), titles[static_cast<int>(column.role)]}));
            }
            for (int part = 0; part < 3 && !isSignal && column.role == ColumnRole::Ignore; ++part) {
                items.back()->setForeground(part, palette().placeholderText());
            }
        }
    }
    m_columns->clear();
    m_columns->addTopLevelItems(items);
}

void ReadingForm::chooseRole()
{
    for (const QTreeWidgetItem* item : m_columns->selectedItems()) {
        m_options.roles[lowerCase(item->text(0).toStdString())] =
            static_cast<ColumnRole>(m_role->currentIndex());
    }
    Q_EMIT edited();
}

} // namespace waypost::ui
