#include "ui/scanners/scanner_panel.h"

#include "core/scanners/adapters.h"
#include "core/scanners/simulated_scanner.h"
#include "core/simulation/samples.h"
#include "ui/scanners/scanner_menu.h"
#include "ui/scanners/scanner_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPointer>
#include <QPushButton>
#include <QSettings>

namespace waypost::ui {
namespace {

constexpr auto hardwareKey = "scanners";

} // namespace

ScannerPanel::ScannerPanel(Session& session)
    : m_session(session),
      m_add(new QPushButton(icon("plus-lg"), tr("Add scanner"))),
      m_rows(new QVBoxLayout),
      m_advice(noteLabel(tr("No scanner is running. Add one to record.")))
{
    m_advice->setObjectName("scannerAdvice");
    auto* top = new QHBoxLayout;
    top->addWidget(headingLabel(tr("Scanners")), 1);
    top->addWidget(m_add);
    QVBoxLayout* layout = panelLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addLayout(m_rows);
    layout->addWidget(m_advice);

    connect(m_add, &QPushButton::clicked, this,
            [this] { findAdapters(this, std::bind_front(&ScannerPanel::showMenu, this)); });
    connect(&session.scanners(), &ScannerSet::changed, this, &ScannerPanel::rebuild);
    startUsualScanners();
}

void ScannerPanel::startUsualScanners()
{
    ScannerSet& scanners = m_session.scanners();
    if (sampleSimulator(m_session.project())) {
        scanners.add(std::make_unique<SimulatedScanner>(m_session.project()));
        return;
    }
    for (const QString& text : QSettings().value(hardwareKey).toStringList()) {
        m_session.attempt([&] { scanners.add(makeScanner(Adapter::parse(text.toStdString()))); });
    }
    findAdapters(this, [this, &scanners](const FoundAdapters& found) {
        if (!found.whyNoWifi.isEmpty()) {
            m_advice->setText(found.whyNoWifi + ' ' +
                              tr("To try Waypost without a radio, add the simulator."));
        } else if (scanners.scanners().empty()) {
            scanners.add(makeScanner(found.adapters.front()));
        }
    });
}

void ScannerPanel::showMenu(const FoundAdapters& found)
{
    auto* menu = new ScannerMenu(m_session, found, this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(menu, &ScannerMenu::hardwareAdded, this, &ScannerPanel::rememberHardware);
    menu->popup(m_add->mapToGlobal(QPoint(m_add->width() - menu->sizeHint().width(), m_add->height())));
}

void ScannerPanel::rebuild()
{
    const auto& scanners = m_session.scanners().scanners();
    // A row goes with its scanner, and new scanners come last.
    for (size_t index = m_rows->count(); index < scanners.size(); ++index) {
        Scanner* scanner = scanners[index].get();
        auto* row = new ScannerRow(*scanner);
        m_rows->addWidget(row);
        connect(scanner, &QObject::destroyed, row, [row] { delete row; });
        const auto remove = [this, scanner = QPointer(scanner)] {
            const bool isHardware = qobject_cast<HardwareScanner*>(scanner) != nullptr;
            m_session.scanners().remove(scanner);
            if (isHardware) {
                rememberHardware();
            }
        };
        connect(row, &ScannerRow::removalWanted, this, remove, Qt::QueuedConnection);
    }
    m_advice->setVisible(scanners.empty());
}

/// Only hardware: neither a port to the network nor made-up readings may come back unasked.
void ScannerPanel::rememberHardware()
{
    QStringList hardware;
    for (const auto& scanner : m_session.scanners().scanners()) {
        if (qobject_cast<HardwareScanner*>(scanner.get())) {
            hardware << scanner->objectName();
        }
    }
    QSettings().setValue(hardwareKey, hardware);
}

} // namespace waypost::ui
