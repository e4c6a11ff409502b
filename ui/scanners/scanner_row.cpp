#include "ui/scanners/scanner_row.h"

#include "core/service/phone_scanner.h"
#include "ui/scanners/phone_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>
#include <QTimer>
#include <QToolButton>

namespace waypost::ui {
namespace {

QToolButton* rowButton(const QString& iconName, const QString& text)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({14, 14});
    button->setAccessibleName(text);
    button->setToolTip(text);
    return button;
}

void setTextColour(QLabel& label, const QColor& colour)
{
    QPalette palette;
    palette.setColor(label.foregroundRole(), colour);
    label.setPalette(palette);
}

} // namespace

ScannerRow::ScannerRow(const Scanner& scanner)
    : m_scanner(scanner), m_light(plainLabel("●")), m_state(noteLabel())
{
    m_state->setObjectName("scannerState");
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse); // it may name a command to run
    QLabel* name = plainLabel(scanner.name());
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* title = new QHBoxLayout;
    title->addWidget(name, 1);
    if (scanner.isSimulated()) {
        title->addWidget(simulatedBadge());
    }
    if (const auto* phones = qobject_cast<const PhoneScanner*>(&scanner)) {
        QToolButton* address = rowButton("qr-code", tr("Show the address"));
        connect(address, &QToolButton::clicked, this,
                [this, phones] { showAddress(window(), phones->access()); });
        title->addWidget(address);
    }
    QToolButton* remove = rowButton("x-lg", tr("Remove this scanner"));
    connect(remove, &QToolButton::clicked, this, &ScannerRow::removalWanted);
    title->addWidget(remove);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    grid->setColumnStretch(1, 1);
    grid->addWidget(m_light, 0, 0);
    grid->addLayout(title, 0, 1);
    grid->addWidget(m_state, 1, 1);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ScannerRow::refresh);
    connect(&scanner, &Scanner::troubleChanged, this, &ScannerRow::refresh);
    timer->start(500);
    refresh();
}

void ScannerRow::refresh()
{
    const ScannerCheck& check = m_scanner.check();
    const bool isWell = m_scanner.trouble().isEmpty() && !check.isThrottled();
    const QColor quiet = palette().color(QPalette::PlaceholderText);
    QString state = m_scanner.trouble().isEmpty() ? check.summary() : m_scanner.trouble();
    if (check.isThrottled() && qobject_cast<const PhoneScanner*>(&m_scanner)) {
        state += ". " + tr("On Android, switch off Wi-Fi scan throttling in the developer options.");
    }
    m_state->setText(state);
    setTextColour(*m_state, isWell ? quiet : warningColour());
    setTextColour(*m_light, !isWell ? warningColour() : check.freshPerSecond() > 0 ? successColour() : quiet);
}

} // namespace waypost::ui
