#pragma once

#include "core/scanners/serial_scanner.h"

namespace waypost {

/// A piece of hardware to scan with, and how.
struct Adapter {
    enum class Kind { Wifi, Ble, Serial };

    /// Reads `wifi:wlan0`, `ble:hci0` or `serial:/dev/ttyUSB0[,format=F][,baud=N][,lines=N]`. Throws an
    /// Error.
    static Adapter parse(std::string_view text);
    /// What `parse` reads.
    std::string text() const;

    Kind kind = Kind::Wifi;
    QString name;
    SerialSettings serial;
    QString description; ///< for people
};

struct FoundAdapters {
    std::vector<Adapter> adapters; ///< Wi-Fi first
    QString whyNoWifi;             ///< and what to do; empty if there is an adapter
};

/// Looks without blocking. The answer is dropped if `context` has gone by then.
void findAdapters(const QObject* context, const std::function<void(const FoundAdapters&)>& done,
                  const QDBusConnection& bus = QDBusConnection::systemBus());

/// Its object name is the adapter's text.
std::unique_ptr<Scanner> makeScanner(const Adapter& adapter);

} // namespace waypost
