#include "core/formats/find3.h"
#include "core/service/sender.h"
#include "tests/service/client.h"
#include "tests/support/testing.h"

namespace waypost::testing {

class Find3Test : public QObject {
    Q_OBJECT

    static Find3Scan parsed(const QByteArray& text) { return parseFind3(json(text).toStdString()); }

private slots:
    void readsRadiosAndSkipsOtherSensors()
    {
        const Find3Scan scan =
            parsed("{'d': 7, 's': {'temperature': {'hall': 21}, 'bluetooth': {'Tag': '-80', 'x': 127},"
                   "'WiFi': {'02-00-5E-00-00-0A': -55.5}}}");
        QCOMPARE(scan.device, "7");
        QCOMPARE(scan.wifiCount, 1);
        QCOMPARE(scan.heard.size(), 2);
        QCOMPARE(scan.heard[0].transmitter, "02:00:5e:00:00:0a");
        QCOMPARE(scan.heard[0].level, -55.5F);
        QCOMPARE(scan.heard[1].level, -80);
    }

    void readsTimeInAnyUnit()
    {
        for (const QByteArray time :
             {"1605132591", "1605132591000", "1605132591000000000", "'1605132591000'"}) {
            QCOMPARE(parsed("{'t': " + time + ", 's': {'wifi': {}}}").time, 1605132591000);
        }
        QVERIFY(!parsed("{'t': 81234, 's': {'wifi': {}}}").time);
    }

    void readsTheOlderForm()
    {
        REQUIRE_PUBLIC_DATA();
        const std::string lines = readFile(publicData("scanners/find3-learn-legacy.jsonl"));
        const Find3Scan scan = parseFind3(lines.substr(0, lines.find('\n')));
        QCOMPARE(scan.heard.size(), 18);
        QCOMPARE(scan.device, "device1");
        QCOMPARE(scan.time, 1439596533831);
    }

    void namesTheFault()
    {
        VERIFY_FAILS(parsed("{'s': "), "not JSON");
        VERIFY_FAILS(parsed(QByteArray(100'000, '[')), "too deeply nested");
        VERIFY_FAILS(parsed("[]"), "must hold");
        VERIFY_FAILS(parsed("{'s': {'wifi': [1]}}"), "must be an object");
        VERIFY_FAILS(parsed("{'s': {'wifi': {'a': 67}}}"), "level of a must be in dBm");
        VERIFY_FAILS(parsed("{'t': 'noon', 's': {'wifi': {}}}"), "the time must be");
        VERIFY_FAILS(parsed(find3Body(-1, QByteArray(201, 'x'))), "the limit is 200");
    }

    void followsASendersClock()
    {
        constexpr Timestamp now = 1'700'000'000'000;
        constexpr Timestamp hour = 3'600'000;
        Sender slow;
        QCOMPARE(slow.localTime(now - 5000, now), now);
        QCOMPARE(slow.localTime(now - 2000, now + 9000), now + 3000); // held up on the way

        Sender wrong;
        QVERIFY(!wrong.localTime(now - hour, now));
        QCOMPARE(wrong.localTime(now - hour + 4000, now + 4100), now + 4100);

        Sender backlog;
        for (Timestamp scan = 0; scan < 5; ++scan) {
            QVERIFY(!backlog.localTime(now - hour + 4000 * scan, now + 20 * scan));
        }
    }
};

WAYPOST_SUITE(Find3Test)

} // namespace waypost::testing

#include "find3_test.moc"
