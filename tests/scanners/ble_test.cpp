#include "core/scanners/ble_scanner.h"
#include "tests/scanners/rig.h"

#include <QDBusMetaType>

namespace waypost::testing {

class BleTest : public QObject {
    Q_OBJECT

    static constexpr auto service = "org.bluez";
    using MakerData = QMap<quint16, QDBusVariant>;

    std::optional<PrivateBus> m_bus;

    QString mock(const QString& method, const QVariantList& arguments)
    {
        return m_bus->call(service, "/", "org.bluez.Mock." + method, arguments).toString();
    }

    void advertise(const QString& device, const QString& property, const QVariant& value)
    {
        m_bus->set(service, device, "org.bluez.Device1", property, value);
    }

    void hear(const QString& device, qint16 level) { advertise(device, "RSSI", QVariant::fromValue(level)); }

    /// Windows end only in the event loop, so all that was sent since the last call falls in one.
    static Levels nextHeard(Listener& listener)
    {
        listener.scans.clear();
        const bool heard = QTest::qWaitFor([&] {
            std::erase_if(listener.scans, [](const LiveScan& scan) { return scan.heard.empty(); });
            return !listener.scans.empty();
        });
        return heard ? levelsOf(listener.scans[0]) : Levels();
    }

private slots:
    void initTestCase()
    {
        qDBusRegisterMetaType<MakerData>();
        m_bus.emplace();
        m_bus->startMock("bluez5", service);
    }

    void cleanupTestCase() { m_bus.reset(); }

    void hearsWhatAdvertisesAndNotWhatIsRemembered()
    {
        mock("AddAdapter", {"hci0", "laptop"});
        mock("AddDevice", {"hci0", "02:00:5E:00:00:01", "Remembered"});
        const QString tag = mock("AddDevice", {"hci0", "02:00:5E:00:00:02", "Tag"});
        const QString phone = mock("AddDevice", {"hci0", "4A:00:5E:00:00:03", "Phone"});
        const QString beacon = mock("AddDevice", {"hci0", "4A:00:5E:00:00:04", "Beacon"});
        advertise(phone, "AddressType", "random");
        advertise(beacon, "AddressType", "random");

        BleScanner scanner("hci0", m_bus->connection(), std::chrono::milliseconds(200));
        Listener listener(scanner);
        QTRY_VERIFY(!listener.scans.empty());
        QVERIFY(listener.scans[0].heard.empty());

        hear(tag, -60);
        hear(tag, -65);
        hear(phone, -40);
        QCOMPARE(nextHeard(listener), (Levels{{"02:00:5e:00:00:02", -62.5}}));

        const QString eddystone = "0000feaa-0000-1000-8000-00805f9b34fb";
        hear(beacon, -70);
        advertise(beacon, "ServiceData",
                  QVariantMap{{eddystone, QByteArray::fromHex("00ee 00112233445566778899 aabbccddeeff")}});
        advertise(beacon, "ServiceData", QVariantMap{{eddystone, QByteArray::fromHex("2000")}}); // telemetry
        QCOMPARE(nextHeard(listener), (Levels{{"eddystone:00112233445566778899:aabbccddeeff", -70}}));

        const auto frame = QByteArray::fromHex("0215 00112233445566778899aabbccddeeff 0102 0003 c5");
        advertise(tag, "ManufacturerData", QVariant::fromValue(MakerData{{0x4c, QDBusVariant(frame)}}));
        QCOMPARE(nextHeard(listener), (Levels{{"ibeacon:00112233-4455-6677-8899-aabbccddeeff:258:3", -65}}));

        mock("AddDevice", {"hci0", "02:00:5E:00:00:05", "Newcomer"});
        QCOMPARE(nextHeard(listener), (Levels{{"02:00:5e:00:00:05", -79}}));
        QCOMPARE(listener.scans[0].heard[0].label, "Newcomer");
    }

    void recoversFromUnplugging()
    {
        mock("AddAdapter", {"hci1", "dongle"});
        QStringList names;
        BleScanner::findAdapters(m_bus->connection(), this, [&](const QStringList& found) { names = found; });
        QTRY_VERIFY(names.contains("hci1"));

        BleScanner scanner("hci1", m_bus->connection(), std::chrono::milliseconds(50));
        Listener listener(scanner);
        QTRY_VERIFY(!listener.scans.empty());
        mock("RemoveAdapter", {"hci1"});
        QTRY_VERIFY(scanner.trouble().contains("hci1"));
        listener.scans.clear();
        QTest::qWait(200);
        QVERIFY(listener.scans.empty());
        mock("AddAdapter", {"hci1", "dongle"});
        QTRY_VERIFY(!listener.scans.empty());
        QCOMPARE(scanner.trouble(), "");
    }
};

WAYPOST_SUITE(BleTest)

} // namespace waypost::testing

#include "ble_test.moc"
