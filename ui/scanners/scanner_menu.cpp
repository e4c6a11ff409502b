#include "ui/scanners/scanner_menu.h"

#include "core/scanners/replay_scanner.h"
#include "core/scanners/simulated_scanner.h"
#include "core/service/phone_scanner.h"
#include "ui/scanners/phone_dialogs.h"
#include "ui/scanners/serial_dialog.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

namespace waypost::ui {
namespace {

template <class Kind>
bool runsAny(const ScannerSet& scanners)
{
    return std::ranges::any_of(scanners.scanners(), [](const auto& scanner) {
        return qobject_cast<Kind*>(scanner.get()) != nullptr;
    });
}

const Scanner* scannerOn(const ScannerSet& scanners, const Adapter& adapter)
{
    const auto lessSettings = [](const QString& text) { return text.section(',', 0, 0); };
    for (const auto& scanner : scanners.scanners()) {
        if (lessSettings(scanner->objectName()) == lessSettings(qString(adapter.text()))) {
            return scanner.get();
        }
    }
    return nullptr;
}

ScanKeeper keeperOf(Session& session)
{
    // The workspace has told the user why. The sender needs to know only that it must try again.
    static constexpr const char* unsaved = "A posted scan could not be saved";
    return {.record =
                [&session](const LiveScan& scan) {
                    const Recorder::Outcome outcome = session.recorder().offer(scan);
                    if (outcome == Recorder::Outcome::Failed) {
                        fail("{}", unsaved);
                    }
                    return outcome == Recorder::Outcome::Stored;
                },
            .store =
                [&session](ScanKeeper::Change change, ScanKeeper::Stored stored) {
                    session.workspace().storeInBackground(
                        std::move(change), [stored = std::move(stored)](bool saved) {
                            stored(saved ? std::nullopt : std::optional<std::string>(unsaved));
                        });
                }};
}

} // namespace

ScannerMenu::ScannerMenu(Session& session, const FoundAdapters& found, QWidget* parent)
    : QMenu(parent), m_session(session)
{
    addRadios(found, Adapter::Kind::Wifi);
    addRadios(found, Adapter::Kind::Ble);
    addAction(ui::icon("usb-plug"), tr("Serial device…"), this, [this, found] {
        if (const auto adapter = askForSerialDevice(m_session.window(), found.adapters)) {
            startHardware(*adapter);
        }
    });
    addAction(ui::icon("phone"), tr("Phones…"), this, &ScannerMenu::startPhones)
        ->setEnabled(!runsAny<PhoneScanner>(session.scanners()));
    addSeparator();
    addReplays();
    addAction(ui::icon("cpu"), tr("Simulator"), this, &ScannerMenu::startSimulator)
        ->setEnabled(!runsAny<SimulatedScanner>(session.scanners()));
}

void ScannerMenu::addRadios(const FoundAdapters& found, Adapter::Kind kind)
{
    const bool isWifi = kind == Adapter::Kind::Wifi;
    const QIcon picture = ui::icon(isWifi ? "wifi" : "bluetooth");
    const QString radio = isWifi ? tr("Wi-Fi") : tr("Bluetooth");
    for (const Adapter& adapter : found.adapters) {
        if (adapter.kind == kind) {
            addAction(picture, radio + ' ' + plainCaption(adapter.name), this, [this, adapter] {
                startHardware(adapter);
            })->setEnabled(!scannerOn(m_session.scanners(), adapter));
        }
    }
    if (std::ranges::count(found.adapters, kind, &Adapter::kind) == 0) {
        addAction(picture, tr("%1 (no adapter found)").arg(radio))->setEnabled(false);
    }
}

void ScannerMenu::addReplays()
{
    using Order = ReplayScanner::Order;
    for (const Order order : {Order::Nearest, Order::AsRecorded}) {
        QMenu* surveys =
            addMenu(ui::icon("play-circle"),
                    order == Order::Nearest ? tr("Replay the nearest scans of") : tr("Replay in order"));
        for (const Survey& survey : m_session.project().surveys) {
            surveys->addAction(plainCaption(qString(survey.name)), this, [this, order, id = survey.id] {
                m_session.attempt([&] {
                    m_session.scanners().add(std::make_unique<ReplayScanner>(m_session.project(), id, order));
                });
            });
        }
        surveys->setEnabled(!surveys->isEmpty());
    }
}

void ScannerMenu::startHardware(const Adapter& adapter)
{
    m_session.scanners().remove(scannerOn(m_session.scanners(), adapter)); // the same port, set another way
    m_session.scanners().add(makeScanner(adapter));
    Q_EMIT hardwareAdded();
}

void ScannerMenu::startPhones()
{
    m_session.attempt([this] {
        if (const auto access = askForAccess(m_session.window())) {
            auto phones = std::make_unique<PhoneScanner>(*access, keeperOf(m_session));
            const Access listening = phones->access();
            m_session.scanners().add(std::move(phones));
            showAddress(m_session.window(), listening);
        }
    });
}

void ScannerMenu::startSimulator()
{
    m_session.scanners().add(std::make_unique<SimulatedScanner>(m_session.project()));
}

} // namespace waypost::ui
