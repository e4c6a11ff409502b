#pragma once

#include "core/scanners/bus.h"
#include "core/scanners/scanner.h"
#include "tests/support/testing.h"

#include <QProcess>

#include <map>

namespace waypost::testing {

/// A D-Bus of the test's own, with python3-dbusmock's stand-ins for system services on it.
class PrivateBus {
public:
    PrivateBus();
    ~PrivateBus();

    const QDBusConnection& connection() const { return m_connection; }
    QString address() const;
    /// Starts one of dbusmock's templates, and waits until it serves under this name.
    void startMock(const QString& name, const QString& service);
    /// Waits for the answer, and throws if it is an error.
    QVariant call(const QString& service, const QString& path, const QString& method,
                  const QVariantList& arguments = {}) const;
    /// Sets a property, which tells whoever listens.
    void set(const QString& service, const QString& path, const QString& interface, const QString& name,
             const QVariant& value) const;
    void startLogind();
    void announceSleep(bool starting) const;

private:
    Scratch m_folder;
    QProcess m_daemon;
    std::vector<std::unique_ptr<QProcess>> m_mocks;
    QDBusConnection m_connection{QString()};
};

/// Starts a scanner, and keeps what it delivers.
struct Listener : QObject {
    explicit Listener(Scanner& scanner);
    std::vector<LiveScan> scans;
};

using Levels = std::map<std::string, float>;
Levels levelsOf(const LiveScan& scan);

} // namespace waypost::testing
