#include "ui/scanners/phone_dialogs.h"

#include "core/service/qr_code.h"
#include "ui/scanners/form_dialog.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace waypost::ui {
namespace {

/// Black on white in any theme, or cameras would not read it.
QPixmap qrPicture(const QString& text, double pixelRatio)
{
    const auto rows = qrCode(text.toStdString());
    const int size = static_cast<int>(rows.size());
    QImage image(size, size, QImage::Format_RGB32);
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            image.setPixelColor(x, y, rows[y][x] ? Qt::black : Qt::white);
        }
    }
    QPixmap picture = QPixmap::fromImage(image.scaledToWidth(size * qRound(6 * pixelRatio)));
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace

std::optional<Access> askForAccess(QWidget* parent)
{
    enum Reach { Local, LocalWithToken, Network };
    Access access;
    auto* reach = new QComboBox;
    reach->setObjectName("reach");
    reach->addItems({FormDialog::tr("This computer"), FormDialog::tr("This computer, with the token"),
                     FormDialog::tr("The network, with the token")});
    auto* port = new QSpinBox;
    port->setObjectName("httpPort");
    port->setRange(0, UINT16_MAX);
    port->setSpecialValueText(FormDialog::tr("any"));
    port->setValue(access.port);
    auto* renew =
        new QCheckBox(FormDialog::tr("Make a new token, which shuts out those who have the old one"));
    renew->setEnabled(false);
    QObject::connect(reach, &QComboBox::currentIndexChanged, renew,
                     [renew](int index) { renew->setEnabled(index != Local); });

    FormDialog dialog(parent, FormDialog::tr("Take scans from phones"), FormDialog::tr("Listen"));
    dialog.form().addRow(noteLabel(FormDialog::tr(
        "A posted scan joins the point being recorded, or else becomes a crowd scan. For a phone "
        "on the same Wi-Fi, choose the network.")));
    dialog.form().addRow(FormDialog::tr("Open to"), reach);
    dialog.form().addRow(FormDialog::tr("Port"), port);
    dialog.form().addRow(renew);
    if (dialog.exec() != QDialog::Accepted) {
        return std::nullopt;
    }
    access.port = static_cast<quint16>(port->value());
    if (reach->currentIndex() == Network) {
        access.address = QHostAddress::AnyIPv4;
    }
    if (reach->currentIndex() != Local) {
        access.token = renew->isChecked() ? renewUserToken() : userToken();
    }
    return access;
}

void showAddress(QWidget* parent, const Access& access)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(FormDialog::tr("Address for phones"));
    dialog->setMinimumWidth(420);
    QLabel* code = plainLabel();
    QLabel* address = headingLabel({});
    address->setObjectName("address");
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* networks = new QComboBox;
    QObject::connect(networks, &QComboBox::currentTextChanged, dialog, [=](const QString& url) {
        code->setPixmap(qrPicture(url, dialog->devicePixelRatio()));
        address->setText(url);
    });
    networks->addItems(access.urls());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    QVBoxLayout* layout = panelLayout(dialog);
    layout->addWidget(networks);
    networks->setVisible(networks->count() > 1);
    layout->addWidget(code, 0, Qt::AlignCenter);
    layout->addWidget(address, 0, Qt::AlignCenter);
    layout->addWidget(noteLabel(
        access.address.isLoopback()
            ? FormDialog::tr(
                  "Give this address to a FIND3 client as its server. Only this computer can reach "
                  "it; a phone on USB can after: adb reverse tcp:%1 tcp:%1")
                  .arg(access.port)
            : FormDialog::tr("Give this address to the phone's FIND3 app or Termux script as its server. "
                             "Whoever has it can add scans to this project.")));
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace waypost::ui
