#include "ui/scanners/serial_dialog.h"

#include "ui/scanners/form_dialog.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace waypost::ui {

std::optional<Adapter> askForSerialDevice(QWidget* parent, const std::vector<Adapter>& adapters)
{
    const SerialSettings usual;
    const QString usualPort = "/dev/ttyUSB0";
    auto* port = new QComboBox;
    port->setObjectName("serialPort");
    port->setEditable(true);
    port->lineEdit()->setPlaceholderText(usualPort);
    for (const Adapter& adapter : adapters) {
        if (adapter.kind == Adapter::Kind::Serial) {
            port->addItem(adapter.name);
        }
    }
    auto* format = new QComboBox;
    format->addItems({FormDialog::tr("Levels:  id=-67 id=-71 …"), FormDialog::tr("ESP AT firmware"),
                      FormDialog::tr("Light:  led/photodiode=512 …")});
    auto* baud = new QSpinBox;
    baud->setRange(1, SerialSettings::maxBaud);
    baud->setValue(usual.baud);
    baud->setSuffix(FormDialog::tr(" baud"));
    auto* lines = new QSpinBox;
    lines->setRange(1, SerialSettings::maxLightLines);
    lines->setValue(usual.lightLines);

    FormDialog dialog(parent, FormDialog::tr("Add a serial device"), FormDialog::tr("Start"));
    dialog.form().addRow(FormDialog::tr("Port"), port);
    dialog.form().addRow(FormDialog::tr("Speed"), baud);
    dialog.form().addRow(FormDialog::tr("It sends"), format);
    dialog.form().addRow(FormDialog::tr("Lines to a scan"), lines);
    const auto chosenFormat = [format] { return static_cast<LineFormat>(format->currentIndex()); };
    const auto follow = [&] { dialog.form().setRowVisible(lines, chosenFormat() == LineFormat::Light); };
    QObject::connect(format, &QComboBox::currentIndexChanged, &dialog, follow);
    follow();
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    const QString path = port->currentText().trimmed();
    return Adapter{Adapter::Kind::Serial,
                   path.isEmpty() ? usualPort : path,
                   {chosenFormat(), baud->value(), lines->value()}};
}

} // namespace waypost::ui
