#include "core/scanners/adapters.h"
#include "core/scanners/scanner_set.h"
#include "tests/scanners/rig.h"

#include <QFile>

#include <fcntl.h>
#include <pty.h>
#include <unistd.h>

namespace waypost::testing {

/// The device's end of a pseudo-terminal, plugged in at `path` for as long as it exists.
class SerialDevice {
public:
    explicit SerialDevice(Path path) : m_path(std::move(path))
    {
        int port = -1;
        if (openpty(&m_descriptor, &port, nullptr, nullptr, nullptr) != 0) {
            fail("There is no pseudo-terminal");
        }
        std::filesystem::create_symlink(ttyname(port), m_path);
        ::close(port);
        fcntl(m_descriptor, F_SETFL, O_NONBLOCK);
    }

    ~SerialDevice()
    {
        QFile::remove(m_path.c_str());
        ::close(m_descriptor);
    }

    void send(QByteArray bytes) const
    {
        QVERIFY(QTest::qWaitFor([&] {
            return bytes.remove(0, std::max<ssize_t>(0, ::write(m_descriptor, bytes.data(), bytes.size())))
                .isEmpty();
        }));
    }

    bool wasSent(const QByteArray& command)
    {
        std::array<char, 256> bytes{};
        m_received.append(bytes.data(),
                          std::max<ssize_t>(0, ::read(m_descriptor, bytes.data(), bytes.size())));
        return m_received.endsWith(command);
    }

private:
    Path m_path;
    int m_descriptor = -1;
    QByteArray m_received;
};

class SerialTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    Path m_port = m_folder / "ttyUSB0";

private slots:
    void joinsPiecesAndSkipsWhatIsNoScan()
    {
        const SerialDevice device(m_port);
        SerialScanner scanner(m_port.c_str(), {});
        const Listener listener(scanner);
        device.send("\n# a comment\r\nnode1=-60 no");
        QTest::qWait(20);
        device.send("de2=-70\r\n\x80\xfe noise\n");
        QTRY_VERIFY(scanner.trouble().contains("115200 baud"));
        QCOMPARE(listener.scans.size(), 1);
        QCOMPARE(levelsOf(listener.scans[0]), (Levels{{"node1", -60}, {"node2", -70}}));

        device.send(QByteArray(SerialScanner::maxLineBytes + 100, 'x'));
        QTRY_VERIFY(scanner.trouble().contains("longer than"));
        device.send("=-50\nnode1=-61\n");
        QTRY_COMPARE(listener.scans.size(), 2);
        QCOMPARE(levelsOf(listener.scans[1]), (Levels{{"node1", -61}}));
        QCOMPARE(scanner.trouble(), "");
    }

    void recoversFromUnpluggingInMidLine()
    {
        std::optional<SerialDevice> device(m_port);
        SerialScanner scanner(m_port.c_str(), {});
        const Listener listener(scanner);
        device->send("\na=-60\na=-6");
        QTRY_COMPARE(listener.scans.size(), 1);
        device.reset();
        QTRY_VERIFY2(scanner.trouble().contains("Plug"), qPrintable(scanner.trouble()));

        device.emplace(m_port);
        QTRY_VERIFY((device->send("\na=-62\n"), scanner.trouble().isEmpty()));
        QCOMPARE(levelsOf(listener.scans.at(1)), (Levels{{"a", -62}}));
    }

    void asksAnEspForScansBesideAnotherScanner()
    {
        SerialDevice esp(m_port);
        const SerialDevice zigbee(m_folder / "ttyUSB1");
        ScannerSet scanners;
        std::map<std::string, Levels> heard;
        connect(&scanners, &ScannerSet::scanned,
                [&](const LiveScan& scan) { heard[scan.device] = levelsOf(scan); });
        scanners.add(makeScanner(Adapter::parse(fmt::format("serial:{},format=esp-at", m_port.string()))));
        scanners.add(makeScanner(Adapter::parse("serial:" + (m_folder / "ttyUSB1").string())));

        QTRY_VERIFY(esp.wasSent("AT+CWMODE=1\r\n"));
        esp.send("AT+CWMODE=1\r\n\r\nOK\r\n");
        QTRY_VERIFY(esp.wasSent("AT+CWLAP\r\n"));
        esp.send("+CWLAP:(4,\"Net\",-57,\"02:00:5E:60:01:01\",1)\r\n\r\nOK\r\n");
        zigbee.send("\nz=-44\n");
        QTRY_COMPARE(heard.size(), 2);
        QCOMPARE(heard.begin()->second, (Levels{{"02:00:5e:60:01:01", -57}}));
        QCOMPARE(heard.rbegin()->second, (Levels{{"z", -44}}));
        QTRY_VERIFY(esp.wasSent("AT+CWLAP\r\nAT+CWLAP\r\n"));
    }

    void anAdapterSurvivesAsText()
    {
        const std::string text = "serial:/dev/serial/by-path/pci-0:1,format=light,baud=9600,lines=20";
        QCOMPARE(Adapter::parse(text).text(), text);
        VERIFY_FAILS(Adapter::parse("wlan0"), "one of: wifi, ble, serial");
        VERIFY_FAILS(Adapter::parse("serial:/dev/x,baud=fast"), "whole number");
    }
};

WAYPOST_SUITE(SerialTest)

} // namespace waypost::testing

#include "serial_test.moc"
