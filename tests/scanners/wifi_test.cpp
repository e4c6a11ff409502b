#include "core/scanners/adapters.h"
#include "core/scanners/wifi_scanner.h"
#include "tests/scanners/rig.h"

#include <QDBusArgument>

#include <atomic>

namespace waypost::testing {

class WifiTest : public QObject {
    Q_OBJECT

    static constexpr auto service = "org.freedesktop.NetworkManager";
    static constexpr auto wireless = "org.freedesktop.NetworkManager.Device.Wireless";

    std::optional<PrivateBus> m_bus;
    QString m_device;
    qint64 m_lastScan = 0;

    void plugIn(const QString& name)
    {
        m_device = m_bus
                       ->call(service, "/org/freedesktop", "org.freedesktop.DBus.Mock.AddWiFiDevice",
                              {name, name, 30})
                       .toString();
        m_bus->call(service, m_device, "org.freedesktop.DBus.Mock.AddProperty",
                    {wireless, "LastScan", QVariant::fromValue(QDBusVariant(m_lastScan))});
    }

    void setState(uint state)
    {
        m_bus->set(service, m_device, "org.freedesktop.NetworkManager.Device", "State", state);
    }

    static bool hasItems(const QVariant& array)
    {
        const auto items = array.value<QDBusArgument>();
        items.beginArray();
        const bool hasAny = !items.atEnd();
        items.endArray();
        return hasAny;
    }

    bool wasAskedToScan()
    {
        return hasItems(
            m_bus->call(service, m_device, "org.freedesktop.DBus.Mock.GetMethodCalls", {"RequestScan"}));
    }

    void forgetCalls() { m_bus->call(service, m_device, "org.freedesktop.DBus.Mock.ClearCalls"); }

    void finishScan()
    {
        QTRY_VERIFY(wasAskedToScan());
        forgetCalls();
        m_bus->set(service, m_device, wireless, "LastScan", ++m_lastScan);
    }

    static std::vector<AccessPoint> oneNewOneOld(const std::string& /*adapter*/)
    {
        return {{{"new", -51}, currentTime()}, {{"old", -40}, currentTime() - 20'000}};
    }

    FoundAdapters adapters()
    {
        std::optional<FoundAdapters> found;
        findAdapters(this, [&](const FoundAdapters& answer) { found = answer; }, m_bus->connection());
        return QTest::qWaitFor([&] { return found.has_value(); }, 30000) ? *found : FoundAdapters();
    }

private slots:
    void initTestCase()
    {
        m_bus.emplace();
        QVERIFY(adapters().whyNoWifi.contains("NetworkManager, which is not running"));
        m_bus->startMock("networkmanager", service);
        m_bus->startLogind();
        QVERIFY(adapters().whyNoWifi.contains("no Wi-Fi adapter"));
    }

    void cleanupTestCase() { m_bus.reset(); }

    void listsOnlyWifiAdapters()
    {
        m_bus->call(service, "/org/freedesktop", "org.freedesktop.DBus.Mock.AddEthernetDevice",
                    {"eth0", "eth0", 100});
        plugIn("wlan0");
        const FoundAdapters found = adapters();
        QCOMPARE(std::ranges::count(found.adapters, Adapter::Kind::Wifi, &Adapter::kind), 1);
        QCOMPARE(found.adapters[0].text(), "wifi:wlan0");
        QCOMPARE(found.whyNoWifi, "");
    }

    void waitsForItsAdapterThenDeliversFreshReadings()
    {
        WifiScanner scanner("wlan1", m_bus->connection(), oneNewOneOld);
        const Listener listener(scanner);
        QTRY_VERIFY(scanner.trouble().contains("wlan1 is not there"));
        plugIn("wlan1");
        finishScan();
        finishScan();
        QTRY_COMPARE(listener.scans.size(), 2);
        QCOMPARE(levelsOf(listener.scans[1]), (Levels{{"new", -51}}));
        QVERIFY(listener.scans[1].started >= listener.scans[0].time);
        QVERIFY(listener.scans[1].device.ends_with(" wlan1") && !listener.scans[1].simulated);
        QCOMPARE(scanner.trouble(), "");
    }

    void neverDeliversACache()
    {
        plugIn("wlan2");
        WifiScanner scanner("wlan2", m_bus->connection(), [](const std::string&) {
            return std::vector<AccessPoint>{{{"old", -40}, currentTime() - 20'000}};
        });
        const Listener listener(scanner);
        for (int scan = 0; scan < 3; ++scan) {
            finishScan();
        }
        QTRY_VERIFY(scanner.trouble().contains("only old results"));
        QVERIFY(scanner.check().isThrottled());
        QVERIFY(listener.scans.empty());
    }

    void tellsFailureFromSilence()
    {
        plugIn("wlan3");
        const auto broken = std::make_shared<std::atomic<bool>>(true);
        WifiScanner scanner("wlan3", m_bus->connection(), [broken](const std::string&) {
            return *broken ? throw Error("busy") : std::vector<AccessPoint>();
        });
        const Listener listener(scanner);
        finishScan();
        QTRY_VERIFY(scanner.trouble().contains("The scan failed"));
        QVERIFY(listener.scans.empty());
        *broken = false;
        finishScan();
        QTRY_COMPARE(listener.scans.size(), 1);
        QVERIFY(scanner.check().summary().startsWith("heard nothing"));

        scanner.findChild<QTimer*>("watchdog")->start(0);
        QTRY_VERIFY(scanner.trouble().contains("gave no answer"));
    }

    void saysWhenItMayNotScan()
    {
        plugIn("wlan4");
        m_bus->call(
            service, m_device, "org.freedesktop.DBus.Mock.AddMethod",
            {wireless, "RequestScan", "a{sv}", "",
             "raise dbus.DBusException('no', name='org.freedesktop.NetworkManager.PermissionDenied')"});
        WifiScanner scanner("wlan4", m_bus->connection(), oneNewOneOld);
        scanner.start();
        QTRY_VERIFY(scanner.trouble().contains("does not let this user scan"));
    }

    void recoversFromAirplaneModeAndSleep()
    {
        plugIn("wlan5");
        WifiScanner scanner("wlan5", m_bus->connection(), oneNewOneOld);
        const Listener listener(scanner);
        QTRY_VERIFY(wasAskedToScan());
        setState(20);
        QTRY_VERIFY(scanner.trouble().contains("switched off"));
        forgetCalls();
        setState(30);
        QTRY_VERIFY(wasAskedToScan());

        m_bus->announceSleep(true);
        QTRY_VERIFY(scanner.trouble().contains("went to sleep"));
        finishScan(); // the one that the sleep cut short
        m_bus->announceSleep(false);
        QTRY_VERIFY(wasAskedToScan());
        QVERIFY(listener.scans.empty());
        finishScan();
        QTRY_COMPARE(listener.scans.size(), 1);
        QCOMPARE(scanner.trouble(), "");
    }

    void holdsOffSleepWhileAsked()
    {
        const auto isInhibited = [this] {
            return hasItems(m_bus->call("org.freedesktop.login1", "/org/freedesktop/login1",
                                        "org.freedesktop.login1.Manager.ListInhibitors"));
        };
        {
            const StayAwake awake("Recording", m_bus->connection());
            QTest::qWait(200);
            QTRY_VERIFY(isInhibited());
        }
        QTRY_VERIFY(!isInhibited());
    }

    void saysWhatToDoWithNoBusAtAll()
    {
        const CliResult result = runCli({"scan", "wifi:wlan0", "--seconds", "1"});
        QCOMPARE(result.exitCode, 1);
        QVERIFY2(result.err.contains("needs NetworkManager"), qPrintable(result.err));
    }
};

WAYPOST_SUITE(WifiTest)

} // namespace waypost::testing

#include "wifi_test.moc"
