#include "tests/scanners/rig.h"

#include <QDBusConnectionInterface>
#include <QDBusVariant>

namespace waypost::testing {

PrivateBus::PrivateBus()
{
    writeFile(m_folder / "bus.conf",
              fmt::format(R"(<busconfig><listen>{}</listen><policy context="default"><allow own="*"/>)"
                          R"(<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)",
                          address().toStdString()));
    m_daemon.start("dbus-daemon",
                   {"--nofork", "--print-address", "--config-file", (m_folder / "bus.conf").c_str()});
    if (!m_daemon.waitForReadyRead()) {
        fail("dbus-daemon did not start");
    }
    m_connection = QDBusConnection::connectToBus(address(), address());
}

PrivateBus::~PrivateBus()
{
    QDBusConnection::disconnectFromBus(address());
    for (const auto& mock : m_mocks) {
        mock->kill();
        mock->waitForFinished();
    }
    m_daemon.kill();
    m_daemon.waitForFinished();
}

QString PrivateBus::address() const
{
    return "unix:path=" + QString::fromStdString(m_folder / "bus");
}

void PrivateBus::startMock(const QString& name, const QString& service)
{
    QProcess& mock = *m_mocks.emplace_back(std::make_unique<QProcess>());
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("DBUS_SYSTEM_BUS_ADDRESS", address());
    mock.setProcessEnvironment(environment);
    mock.start("/usr/bin/python3", {"-m", "dbusmock", "--system", "--template", name});
    if (!QTest::qWaitFor([&] { return m_connection.interface()->isServiceRegistered(service).value(); },
                         30000)) {
        fail("dbusmock did not start: {}", mock.readAllStandardError().toStdString());
    }
}

QVariant PrivateBus::call(const QString& service, const QString& path, const QString& method,
                          const QVariantList& arguments) const
{
    QDBusMessage message =
        QDBusMessage::createMethodCall(service, path, method.section('.', 0, -2), method.section('.', -1));
    message.setArguments(arguments);
    const QDBusMessage reply = m_connection.call(message);
    if (isError(reply)) {
        fail("{}: {}", method.toStdString(), reply.errorMessage().toStdString());
    }
    return reply.arguments().value(0);
}

void PrivateBus::set(const QString& service, const QString& path, const QString& interface,
                     const QString& name, const QVariant& value) const
{
    call(service, path, "org.freedesktop.DBus.Properties.Set",
         {interface, name, QVariant::fromValue(QDBusVariant(value))});
}

void PrivateBus::startLogind()
{
    startMock("logind", "org.freedesktop.login1");
}

void PrivateBus::announceSleep(bool starting) const
{
    call("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.DBus.Mock.EmitSignal",
         {"org.freedesktop.login1.Manager", "PrepareForSleep", "b", QVariantList{starting}});
}

Listener::Listener(Scanner& scanner)
{
    connect(&scanner, &Scanner::scanned, this, [this](const LiveScan& scan) { scans.push_back(scan); });
    scanner.start();
}

Levels levelsOf(const LiveScan& scan)
{
    Levels levels;
    for (const Heard& heard : scan.heard) {
        levels[heard.transmitter] = heard.level;
    }
    return levels;
}

} // namespace waypost::testing
