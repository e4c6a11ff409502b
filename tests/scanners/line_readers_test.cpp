#include "core/scanners/line_readers.h"
#include "tests/scanners/rig.h"

#include <rapidcheck.h>

namespace waypost::testing {

class LineReadersTest : public QObject {
    Q_OBJECT

    static std::vector<LiveScan> scansOf(LineFormat format, const QString& text, int lightLines = 1)
    {
        Timestamp now = 0;
        const auto reader = makeLineReader(format, lightLines, now);
        std::vector<LiveScan> scans;
        for (const QString& line : text.split('\n', Qt::SkipEmptyParts)) {
            if (const auto scan = reader->read(line.trimmed(), now += 1000).scan) {
                scans.push_back(*scan);
            }
        }
        return scans;
    }

    static LiveScan espSample(const std::string& name)
    {
        return scansOf(LineFormat::EspAt, readFile(publicData("scanners") / name).c_str()).at(0);
    }

private slots:
    void readsLevelsHoweverTyped()
    {
        for (const QString line :
             {"02:00:5e:00:00:0a=-60.5 7=-71", "02-00-5E-00-00-0A = -60.5 dBm\t7 = -71dBm",
              "02:00:5E:00:00:0A=-60,5;7=-71;", "02:00:5e:00:00:0a=-6.05e1,7=-71"}) {
            QCOMPARE(levelsOf(scansOf(LineFormat::Levels, line).at(0)),
                     (Levels{{"02:00:5e:00:00:0a", -60.5}, {"7", -71}}));
        }
        QCOMPARE(levelsOf(scansOf(LineFormat::Levels, "1=-60,2=-70").at(0)),
                 (Levels{{"1", -60}, {"2", -70}}));
        QVERIFY(scansOf(LineFormat::Levels, "-").at(0).heard.empty());
    }

    void refusesAWholeLineForOneFault()
    {
        VERIFY_FAILS(scansOf(LineFormat::Levels, "a=-60 b=-7x0"), "\"b=-7x0\" is not id=value");
        VERIFY_FAILS(scansOf(LineFormat::Levels, "a=-60 b=70"), "b is 70, but must be in dBm");
        VERIFY_FAILS(scansOf(LineFormat::Levels, "ets Jun  8 2016 00:22:57"), "is not id=value");
    }

    void aLineWasMeasuredSinceTheOneBefore()
    {
        const LiveScan second = scansOf(LineFormat::Levels, "a=-60\na=-61").at(1);
        QCOMPARE(second.started, 1000);
        QCOMPARE(second.time, 1500);
    }

    void lightIsTheTrimmedMeanLessTheDarkSlot()
    {
        QString text;
        for (const int value : {9000, 101, 102, 103, 104, 105, 106, 107, 108, 0}) {
            text += QString("led1/a=%1 dark/a=20 dark/b=5 led1/b=55 led2/b=4\n").arg(value);
        }
        const auto scans = scansOf(LineFormat::Light, "ed1/a=3 " + text, 10);
        QCOMPARE(scans.size(), 1);
        QCOMPARE(scans[0].unit, SignalUnit::Linear);
        QCOMPARE(levelsOf(scans[0]), (Levels{{"led1/a", 84.5}, {"led1/b", 50}}));
        QCOMPARE(levelsOf(scansOf(LineFormat::Light, "dark=2\nled1=12").at(0)), (Levels{{"led1", 10}}));
    }

    void readsEspSamples()
    {
        REQUIRE_PUBLIC_DATA();
        QCOMPARE(levelsOf(espSample("esp-at-cwlap-5-fields.txt")).at("02:00:5e:60:01:05"), -69);
        const LiveScan longer = espSample("esp-at-cwlap-11-fields.txt");
        QCOMPARE(longer.heard.size(), 5);
        QCOMPARE(longer.heard[4].label, "[Net 4/x]a");
        QCOMPARE(levelsOf(espSample("esp-at-cwlap-unescaped-ssid.txt")),
                 (Levels{{"02:00:5e:60:03:01", -40}}));
    }

    void aNetworksNameCannotPassForAReading()
    {
        const QString list = QString("+CWLAP:(3,'',-1,'02:00:00:00:00:01',1)',-80,'02:00:5e:00:00:02',6)\nOK")
                                 .replace("'", "\"");
        QCOMPARE(levelsOf(scansOf(LineFormat::EspAt, list).at(0)), (Levels{{"02:00:5e:00:00:02", -80}}));
    }

    void aDamagedEspListIsNoScan()
    {
        const auto reader = makeLineReader(LineFormat::EspAt, 1, 0);
        QVERIFY(!reader->read("OK", 1).scan); // the answer to the first command
        QVERIFY(reader->read("OK", 2).scan->heard.empty());
        VERIFY_FAILS(reader->read("+CWLAP:(3,\"Net\",-6", 3), "is not +CWLAP");
        const auto end = reader->read("OK", 4);
        QVERIFY(!end.scan);
        QCOMPARE(end.command, "AT+CWLAP\r\n");
    }

    void noiseGivesAnErrorOrSaneLevels()
    {
        const auto noise =
            rc::gen::container<std::string>(rc::gen::elementOf(std::string("a1=-9e., /\"\xff")));
        QVERIFY(rc::check([&] {
            const auto format = *rc::gen::element(LineFormat::Levels, LineFormat::Light, LineFormat::EspAt);
            const QString line = QString::fromStdString("a=" + *noise);
            std::vector<LiveScan> scans;
            errorOf([&] { scans = scansOf(format, line); });
            for (const LiveScan& scan : scans) {
                for (const Heard& heard : scan.heard) {
                    RC_ASSERT(std::isfinite(heard.level) && !heard.transmitter.empty());
                }
            }
        }));
    }
};

WAYPOST_SUITE(LineReadersTest)

} // namespace waypost::testing

#include "line_readers_test.moc"
