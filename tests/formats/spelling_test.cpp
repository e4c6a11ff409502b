#include "core/formats/small_table.h"
#include "core/formats/times.h"
#include "tests/formats/reading.h"

#include <QStringEncoder>

namespace waypost {

using testing::digestOf;
using testing::sourceOfText;

class SpellingTest : public QObject {
    Q_OBJECT

private slots:
    void everySpellingGivesTheSameScans()
    {
        const std::string clean =
            "x,y,floor,aa:bb:cc:00:00:01,aa:bb:cc:00:00:02\n1.5,2,1,-67,\n1200.25,4,2,-70.5,-80\n";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString::fromStdString(clean));
        const std::vector<std::string> spellings{
            clean,
            "x,y,floor,aa:bb:cc:00:00:01,aa:bb:cc:00:00:02\n[cm],m,-,dBm,dBm\n150,\uff12,1,-67,\n120025,4,2,-"
            "70.5,-80\n",
            "\xef\xbb\xbf" + clean,
            utf16.toStdString(),
            "Survey of the hall\nExported,2024-01-02\n\n" + clean + "\n,,,,\n",
            "sep=;\r\nX;Y;Floor;AA-BB-CC-00-00-01;AA-BB-CC-00-00-02\r\n1,5;2;1,0;-67;\r\n;;;;\r\n1.200,25;4;"
            "2,0;-70,5;-80",
            "x\ty\tfloor\taabb.cc00.0001\tAABBCC000002\r1.5\t2\t1\t-67 "
            "dBm\tn/a\r1,200.25\t4\t2\t\u221270.5dBm\t-80 dBm\r",
            "\"x\", \"y\", \"level\", \"aa:bb:cc:00:00:01\", \"aa:bb:cc:00:00:02\"\n\"1,5\", 2, 1, -67, "
            "NaN\n\"1 200,25\", 4, 2, \"-70,5\", -80\n",
            "# x y floor aa:bb:cc:00:00:01 aa:bb:cc:00:00:02\n 1.5  2 1 -67 nan\n1200.25 4 2 -70.5 -80\n",
            ",x "
            "(cm),pos_y,FloorID,aa:bb:cc:00:00:01,aa:bb:cc:00:00:02,\n0,150,2,1,-67,100,\n1,120025,4,2,-70.5,"
            "-80,\n",
            "x,y,floor,readings\n1.5,2,1,aa:bb:cc:00:00:01:-67\n1200.25,4,2,aa:bb:cc:00:00:02:-80,aa:bb:cc:"
            "00:00:01:-70.5\n",
            "time,BSSID,SSID,RSSI "
            "(dBm),x,y,floor\n1,aa:bb:cc:00:00:01,a,-67,1.5,2,1\n2,aa:bb:cc:00:00:01,a,-70.5,1200.25,4,2\n"
            "2,AA:BB:CC:00:00:02,b,-80,1200.25,4,2\n",
        };
        for (const std::string& spelling : spellings) {
            QCOMPARE(digestOf(spelling, {.strict = true}),
                     "1.5 2 3.7 F1 aa:bb:cc:00:00:01=-67 | 1200.25 4 7.4 F2 aa:bb:cc:00:00:01=-70.5 "
                     "aa:bb:cc:00:00:02=-80");
        }
    }

    void everyDateSpellingGivesTheSameTime()
    {
        constexpr Timestamp expected = 1'550'590'080'000; // date -u -d '2019-02-19 15:28' +%s
        for (const char* text :
             {"2019-02-19T15:28:00", "2019-02-19 15:28", "2019-02-19T16:28:00+01:00",
              "2019/2/19 10:28:00 -0500", "19.02.2019 15:28:00", "19/02/19 15:28", "19-Feb-2019 15:28:00",
              "February 19th, 2019 at 3:28 PM", "Tue, 19 Feb 2019 15:28:00 GMT",
              "Tue Feb 19 15:28:00 UTC 2019", "20190219T152800Z", "20190219152800", "1550590080",
              "1550590080000", "1.55059008e+18"}) {
            QVERIFY2(readTime(text).dayFirst == expected, text);
        }
        QVERIFY(readTime("2/19/2019 3:28:00 pm").monthFirst == expected);
        QVERIFY(readTime("20190219152800001").dayFirst == expected + 1);
        QCOMPARE(isoTime(expected + 1), "2019-02-19T15:28:00.001Z");
        QVERIFY(!readTime("2019-02-30").dayFirst && !readTime("soon").dayFirst);
        for (const char* text :
             {"Date,Time,a\n2019-02-19,15:28:00,-50", "time,a\n43515.6444444444,-50",
              "Date,Time,a\n2019-02-19T00:00:00Z,15:28:00Z,-50", "Date,Time,a\n2/19/2019 0:00,3:28 PM,-50"}) {
            QVERIFY(sourceOfText(text).table.scans[0].time == expected);
        }
    }

    void whatIsAmbiguousNamesItsFlag()
    {
        const std::string dates = "time,a\n01/02/2024,-50\n";
        VERIFY_FAILS(sourceOfText(dates), "line 2: the date \"01/02/2024\"");
        QCOMPARE(isoTime(*sourceOfText(dates, {.dateOrder = DateOrder::MonthFirst}).table.scans[0].time),
                 "2024-01-02T00:00:00Z");
        QCOMPARE(isoTime(*sourceOfText(dates + "13/02/2024,-50").table.scans[0].time),
                 "2024-02-01T00:00:00Z");
        VERIFY_FAILS(sourceOfText("x\ty\ta\n1,234\t2\t-50"), "--decimal");
        QCOMPARE(digestOf("x\ty\ta\n1,234\t2\t-50", {.decimalMark = '.'}), "1234 2 0 F0 a=-50");
        VERIFY_FAILS(sourceOfText("x,y,a,b\n0,0,51,72\n0,1,64,60"), "--signal");
        VERIFY_FAILS(sourceOfText("1.5,2,-50\n2.5,2,-60"), "--header");
        VERIFY_FAILS(sourceOfText("x,X,y,a\n1,2,3,-50"), "both the x");
        VERIFY_FAILS(sourceOfText("x,why,a\n1,2,-50"), "--column NAME=y");
        VERIFY_FAILS(sourceOfText("lon,lat,a\n8.5401,47.3701,-50\n8.5402,47.3702,-55"), "degrees");
        VERIFY_FAILS(sourceOfText("x,y,a\n1,2,-50", {.roles = {{"b", ColumnRole::Ignore}}}),
                     "no column \"b\"");
    }

    void aUnitIsNeverMisread()
    {
        const std::string small = "a,b\n51,72\n64,60";
        const std::string light = "a,b\n15,456.5\n201,15";
        QCOMPARE(digestOf(small, {.unit = SignalUnit::Dbm}), "crowd a=-51 b=-72 | crowd a=-64 b=-60");
        QCOMPARE(digestOf(small, {.unit = SignalUnit::Linear}), "crowd a=51 b=72 | crowd a=64 b=60");
        QVERIFY(sourceOfText(light).table.unit == SignalUnit::Linear);
        QCOMPARE(digestOf(light), "crowd a=15 b=456.5 | crowd a=201 b=15");
        VERIFY_FAILS(sourceOfText(light, {.unit = SignalUnit::Dbm}), "cannot be dBm");
        VERIFY_FAILS(sourceOfText("a\n-50", {.unit = SignalUnit::Linear}), "cannot be linear");
        QCOMPARE(digestOf("a,b\n100,100", {.unit = SignalUnit::Dbm}), "crowd");
    }

    void aMarkerIsNeverASignal()
    {
        for (const char* marker : {"100", "-200", "-110", "-105", "-100", "0", "1"}) {
            QCOMPARE(digestOf(fmt::format("a,b\n-50,{0}\n{0},-91\n-60,{0}", marker)),
                     "crowd a=-50 | crowd b=-91 | crowd a=-60");
        }
        QCOMPARE(digestOf("a,b\n-50,100\n0,100\n100,-70\n100,-75"),
                 "crowd a=-50 | crowd a=0 | crowd b=-70 | crowd b=-75");
        QCOMPARE(digestOf("a,b\n-50,-110\n,-110\n-51,-110"),
                 "crowd a=-50 b=-110 | crowd b=-110 | crowd a=-51 b=-110");
        QCOMPARE(digestOf("a\n-98\n-99\n-100\n-100\n-100"),
                 "crowd a=-98 | crowd a=-99 | crowd a=-100 | crowd a=-100 | crowd a=-100");
        QCOMPARE(digestOf("a,b\n-50,-110", {.notHeard = NotHeard()}), "crowd a=-50 b=-110");
        VERIFY_FAILS(sourceOfText("a,b\n-50,0\n-110,-60"), "--not-heard");
    }

    void otherColumnsAreNeverTransmitters()
    {
        QCOMPARE(
            digestOf(
                "k,heading,a "
                "RTT(mm),lux,who,a\n1,-90,4076,300,Al,-50\n2,-45,4048,310,Bo,-51\n3,-80,4000,300,Al,-52"),
            "crowd a=-50 | crowd a=-51 | crowd a=-52");
        QCOMPARE(digestOf("k,a\n1,200\n2,300\n3,250"), "crowd a=200 | crowd a=300 | crowd a=250");
        QCOMPARE(digestOf("tilt,rssi_1\n-30,-50"), "crowd rssi_1=-50");
        QCOMPARE(digestOf("tilt,rssi_1\n-30,-50", {.roles = {{"tilt", ColumnRole::Signal}}}),
                 "crowd tilt=-30 rssi_1=-50");
    }

    void badRowsAreRefusedWithTheirReasons()
    {
        const std::string text = "x,y,a,b\n1,1,-50,\n1,2,-51,\n1,3,-52,\n1,4,-53,\n,,-54,\n"
                                 "1,,-50,\n1,1,-5O,\n1,1,-670,\n1,1,-50,-50,-50\n1,1,-5";
        const Source source = sourceOfText(text);
        QCOMPARE(source.rowsTaken, 5U);
        QCOMPARE(source.refusals.size(), 5U);
        QCOMPARE(source.refusals[1].first, "a.csv, line 8: \"a\" is \"-5O\"");
        VERIFY_FAILS(sourceOfText(text, {.strict = true}), "line 7");
    }

    void aTimeOfDayIsNotPutIn1970()
    {
        VERIFY_FAILS(sourceOfText("date,time,a\n2024-05-17,09:30,-50\n,09:31,-51", {.strict = true}),
                     "line 3: a time has no date");
    }

    void aRowOfUnitsHoldsAUnit()
    {
        QCOMPARE(digestOf("a,b\ndBm,dBm\n-50,-60", {.strict = true}), "crowd a=-50 b=-60");
        QCOMPARE(digestOf("x,y,floor,a\n-,-,-,-\n1,2,−1,-50"), digestOf("x,y,floor,a\n1,2,-1,-50"));
        QCOMPARE(digestOf("x,y,a\nNaN,NaN,NaN\n1,2,-50"), "crowd | 1 2 0 F0 a=-50");
    }

    void aTotalIsNotAScan()
    {
        QCOMPARE(digestOf("index,x,y,a\n0,1,1,200\n1,2,1,300\nTotal,3,2,500"),
                 "1 1 0 F0 a=200 | 2 1 0 F0 a=300");
    }

    void anEmptyRowOfSignalsIsAScan()
    {
        QCOMPARE(digestOf("a,b\n-50,\n,\n\n,-60\n"), "crowd a=-50 | crowd | crowd b=-60");
    }

    void heightsGiveFloorsOnlyAStoreyApart()
    {
        QCOMPARE(digestOf("x,y,z,a\n0,0,7.4,-50\n0,0,14.8,-50"), "0 0 7.4 F2 a=-50 | 0 0 14.8 F4 a=-50");
        QCOMPARE(digestOf("x,y,z,a\n0,0,0.5,-50\n0,0,2,-50"), "0 0 0.5 F0 a=-50 | 0 0 2 F0 a=-50");
        QCOMPARE(digestOf("x,y,floor,a\n0,0,B1,-50\n0,0,F2,-50"), "0 0 -3.7 FB1 a=-50 | 0 0 3.7 FF2 a=-50");
    }

    void aSmallTableTakesTheSameSpellings()
    {
        const testing::Scratch scratch;
        writeFile(scratch / "a.csv", "My fixes\n\nScan;X;Floor\r\n1;1,5;'=1+1\r\n2;n/a\r\n3;far;0\r\n");
        const SmallTable table(scratch / "a.csv");
        QCOMPARE(table.size(), 3U);
        QVERIFY(table.number(0, *table.column("x")) == 1.5 && !table.number(1, 1) && !table.column("y"));
        QCOMPARE(table.text(0, 2), "=1+1");
        VERIFY_FAILS(table.number(2, 1), "line 6");
    }

    void besideRssiALevelIsTheStorey()
    {
        QCOMPARE(digestOf("x,y,level,bssid,rssi\n1,2,-1,a,-50"), digestOf("x,y,floor,a\n1,2,-1,-50"));
        QCOMPARE(digestOf("x,y,level,bssid,signal\n1,2,-50,a,80"), digestOf("x,y,a\n1,2,-50"));
    }
};

WAYPOST_SUITE(SpellingTest)

} // namespace waypost

#include "spelling_test.moc"
