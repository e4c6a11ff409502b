#include "tests/formats/reading.h"
#include "tests/support/archives.h"

namespace waypost {

using testing::digestOf;
using testing::sourceOf;
using testing::zipOf;

namespace {

/// "697+3951 test": the scans of each survey.
QString surveySizes(const ScanTable& table)
{
    QStringList sizes;
    for (uint32_t survey = 0; survey < table.surveys.size(); ++survey) {
        sizes.append(QString::number(std::ranges::count(table.scans, survey, &Scan::survey)) +
                     (table.surveys[survey].test ? " test" : ""));
    }
    return sizes.join('+');
}

} // namespace

class LayoutsTest : public QObject {
    Q_OBJECT

private slots:
    void parallelFilesAreJoinedRowByRow()
    {
        std::vector<NamedFile> files{{"d/README.txt", "These are 2 of our surveys."},
                                     {"d/trn01crd.csv", "1.5,2,3\n2.5,2,5\n"},
                                     {"d/trn01ids.csv", "1\n2\n"},
                                     {"d/trn01rss.csv", "-50,100\n100,-60\n"},
                                     {"d/trn01tms.csv", "20160714122432769\n20160714122436720\n"},
                                     {"d/tst01crd.csv", "x;y;floor\n3,5;2;3\n4;2;3\n\n"},
                                     {"d/tst01rss.csv", "\nap002:-70\n"}};
        const Source source = sourceOf(files);
        QCOMPARE(digestOf(source),
                 "1.5 2 11.1 F3 ap001=-50 | 2.5 2 18.5 F5 ap002=-60 | 3.5 2 11.1 F3 | 4 2 11.1 F3 ap002=-70");
        QCOMPARE(surveySizes(source.table), "2+2 test");
        QVERIFY(source.table.scans[0].time == 1'468'499'072'769);
        files[1].bytes += "9,9,3\n";
        VERIFY_FAILS(sourceOf(files), "cannot be matched row by row");
    }

    void readingsGroupByScanOrByPlace()
    {
        QCOMPARE(digestOf("scan,time,mac,rssi\n1,10,a,-50\n2,11,a,-51\n1,12,b,-60"),
                 "crowd a=-50 b=-60 | crowd a=-51");
        QCOMPARE(digestOf("x,y,ap,rss\n0,0,a,-50\n0,0,b,-60\n0,0,a,-51\n0,1,b,-61"),
                 "0 0 0 F0 a=-50 b=-60 | 0 0 0 F0 a=-51 | 0 1 0 F0 b=-61");
    }

    void aTraceIsAWalkLessItsStaleReadings()
    {
        const Source source = sourceOf({{"w1.txt", "#\tSiteID:1\tFloorName:B1\n#\tBrand:Acme\tModel:P1\n"
                                                   "10000\tTYPE_WAYPOINT\t0\t0\n"
                                                   "10001\tTYPE_ACCELEROMETER\t0\t0\t9.8\t2\n"
                                                   "12500\tTYPE_WIFI\t\tA\t-50\t2412\t7500\n"
                                                   "12500\tTYPE_WIFI\tnet\tb\t-60\t2412\t7499\n"
                                                   "21000\tTYPE_WIFI\tnet\tb\t-61\t2412\t7499\n"
                                                   "20000\tTYPE_WAYPOINT\t8\t4\n"}});
        QCOMPARE(digestOf(source), "2 1 -3.7 FB1 a=-50 | crowd b=-61");
        QCOMPARE(source.table.walks[0].name, "w1");
        QCOMPARE(source.table.devices[source.table.scans[0].device], "Acme P1");
        QCOMPARE(source.warnings.back(), "Dropped 1 reading as over 5 s old, or from an earlier scan");
    }

    void namesDoNotDecideTheLayout()
    {
        QCOMPARE(digestOf("x\ty\tdevice\ta\n1\t2\tTYPE_C\t-50"), "1 2 0 F0 a=-50");
        QCOMPARE(digestOf("x,y,device,a\n1,2,\"a;;;;;;;;b\",-50"), "1 2 0 F0 a=-50");
    }

    void aTracesScanRepeatsNoReadingOfTheOneBefore()
    {
        QCOMPARE(digestOf(sourceOf({{"w.txt", "1000\tTYPE_WIFI\t\ta\t-50\t2412\t900\n"
                                              "3000\tTYPE_WIFI\t\ta\t-50\t2412\t900\n"
                                              "3000\tTYPE_WIFI\t\tb\t-60\t2412\t1100\n"}})),
                 "crowd a=-50 | crowd b=-60");
    }

    void find3ScansComeAsLinesOrAnArray()
    {
        const std::string first = "{\"d\": \"a \\\"}\", \"t\": 1537134376, \"s\": {\"wifi\": {\"A\": -55}}}";
        const std::string second = "{\n \"wifi-fingerprint\": [\n{\"mac\": \"b\", \"rssi\": -60}]\n}";
        for (const std::string& text :
             {fmt::format("{}\r\n\n{}", first, second), fmt::format("[{},\n{}]", first, second),
              fmt::format("{}\n{{\"d\": \"cut\n{}", first, second)}) {
            QCOMPARE(digestOf(sourceOf({{"a.jsonl", text}})), "crowd a=-55 | crowd b=-60");
        }
    }

    void aWorkbookMayHoldInlineStringsDatesAndFormulas()
    {
        const std::vector<NamedFile> parts{
            {"xl/workbook.xml",
             "<workbook xmlns:r='r'><sheets><sheet name='A' r:id='1'/></sheets></workbook>"},
            {"xl/_rels/workbook.xml.rels", "<all><one Id='1' Target='/xl/a.xml'/></all>"},
            {"xl/sharedStrings.xml",
             "<sst><si><r><t>ti</t></r><r><t>me</t></r><rPh><t>no</t></rPh></si></sst>"},
            {"xl/styles.xml", "<styles><cellXfs><xf numFmtId='0'/><xf numFmtId='22'/></cellXfs></styles>"},
            {"xl/a.xml",
             "<sheet><row r='2'><c r='C2' t='s'><v>0</v></c><c t='inlineStr'><is><t>a</t></is></c>"
             "<c r='E2' t='str'><v>b</v></c></row>"
             "<row><c r='C3' s='1'><v>25570.5</v></c><c r='E3'><f>-2*25</f><v>-50</v></c></row></sheet>"}};
        const Source source = sourceOf({{"a.xlsx", zipOf(parts)}});
        QCOMPARE(digestOf(source), "crowd b=-50");
        QVERIFY(source.table.scans[0].time == 36 * 3'600'000);
    }

    void theOriginalsHaveTheirPublishedCounts()
    {
        REQUIRE_PUBLIC_DATA();
        struct Original {
            const char* file;
            const char* sizes;
            size_t transmitters;
            size_t floors;
            ReadOptions options;
        };
        const ReadOptions workbook{.unit = SignalUnit::Dbm, .sheet = "zigbee"};
        for (const auto& [file, sizes, transmitters, floors, options] :
             std::vector<Original>{{"ujiindoorloc.zip", "19937+1111 test", 520, 5},
                                   {"tampere.zip", "697+3951 test", 992, 5},
                                   {"uji-library-month-02.zip", "576+3120 test", 620, 2},
                                   {"light-massey.csv", "7344", 11, 1},
                                   {"ble-flat-train.csv", "4104", 6, 1},
                                   {"ble-flat-test.csv", "719", 6, 1},
                                   {"corridor-train.csv", "5100", 5, 1},
                                   {"corridor-test.csv", "1740", 5, 1},
                                   {"zigbee-room-train.xlsx", "40", 3, 1, workbook},
                                   {"zigbee-room-test.xlsx", "16", 3, 1, workbook}}) {
            const Source source = readSource(testing::publicData("originals") / file, options);
            QCOMPARE(surveySizes(source.table), sizes);
            QCOMPARE(source.table.transmitters.size(), transmitters);
            QCOMPARE(source.table.floors.size(), floors);
            QCOMPARE(source.rowsRefused(), 0U);
        }
        QCOMPARE(readSource(testing::publicData("originals/uminho-2019-02-19.zip")).table.size(), 520U);
        QCOMPARE(readSource(testing::publicData("mall/B1/test.tar.xz")).table.walks.size(), 31U);
    }

    void ujiKeepsItsZerosAndItsSilentScans()
    {
        REQUIRE_PUBLIC_DATA();
        const ScanTable table = readSource(testing::publicData("originals/ujiindoorloc.zip")).table;
        QCOMPARE(std::ranges::count(table.fingerprints.readings(), 0.F, &Reading::level), 137);
        size_t silent = 0;
        for (size_t row = 0; row < table.size(); ++row) {
            silent += table.fingerprints[row].empty() ? 1 : 0;
        }
        QCOMPARE(silent, 76U);
    }

    void tampereIsTheSameAsItsPlainTables()
    {
        REQUIRE_PUBLIC_DATA();
        const ScanTable original = readSource(testing::publicData("originals/tampere.zip")).table;
        const ScanTable plain = readSource(testing::publicData("sites/tut3")).table;
        QVERIFY(original.fingerprints == plain.fingerprints &&
                std::ranges::is_permutation(original.floors, plain.floors));
        QVERIFY(std::ranges::equal(original.scans, plain.scans, [](const Scan& a, const Scan& b) {
            return a.time == b.time &&
                   distance(*a.position, *b.position) < 1e-4; // the tables have four decimals
        }));
    }
};

WAYPOST_SUITE(LayoutsTest)

} // namespace waypost

#include "layouts_test.moc"
