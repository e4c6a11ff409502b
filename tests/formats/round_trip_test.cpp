#include "core/base/random.h"
#include "core/formats/importing.h"
#include "tests/formats/reading.h"

namespace waypost {
namespace {

std::string awkwardName(Random& random)
{
    static const std::vector<std::string> names{"=1+1",       "<b>x</b>", "'; --",    "'=1",
                                                "@a",         "-1",       "2.0",      "n/a",
                                                "NaN",        " padded ", "a,b",      "say \"hi\"",
                                                "two\nlines", "x",        "time",     "Index",
                                                "AP-1",       "ap1",      "ap2",      "aa:bb:cc:dd:ee:ff",
                                                "00000001",   "rssi_1",   "a [test]", "a []",
                                                "a=5",        "\u697c",   "#1",       "1,5"};
    return names[random.below(names.size())];
}

ScanTable randomTable(Random& random)
{
    ScanTable table;
    table.unit = random.chance(0.5) ? SignalUnit::Dbm : SignalUnit::Linear;
    Names floors;
    Names surveys;
    Names walks;
    for (int i = 0; i < 3; ++i) {
        table.transmitters.intern(random.chance(0.5) ? awkwardName(random) : fmt::format("t{}", i));
        floors.intern(awkwardName(random));
        surveys.intern(awkwardName(random));
        walks.intern(awkwardName(random));
    }
    for (const std::string& name : floors.all()) {
        table.floors.push_back({.name = name});
    }
    for (const std::string& name : surveys.all()) {
        table.surveys.push_back({.name = name,
                                 .test = random.chance(0.3),
                                 .simulated = random.chance(0.3),
                                 .enabled = random.chance(0.8)});
    }
    for (const std::string& name : walks.all()) {
        table.walks.push_back({.name = name});
    }
    const double heard = random.chance(0.5) ? 1 : 0.6;
    for (size_t count = 1 + random.below(12); table.size() < count;) {
        Scan scan{.survey = static_cast<uint32_t>(random.below(surveys.size())),
                  .device = table.devices.intern(random.chance(0.5) ? awkwardName(random) : ""),
                  .building = table.buildings.intern(random.chance(0.5) ? awkwardName(random) : "")};
        if (random.chance(0.8)) {
            scan.position = {random.normal(4'864'900, 50), random.normal(), random.uniform(0, 9),
                             static_cast<uint32_t>(random.below(floors.size()))};
        }
        scan.time =
            random.chance(0.5) ? std::optional<Timestamp>(random.below(2'000'000'000'000)) : std::nullopt;
        scan.walk = random.chance(0.5) ? std::optional<uint32_t>(random.below(walks.size())) : std::nullopt;
        std::vector<Reading> readings;
        for (uint32_t transmitter = 0; transmitter < table.transmitters.size(); ++transmitter) {
            const double size = random.chance(0.3) ? 110 : random.chance(0.1) ? 0 : random.uniform(30, 100);
            if (random.chance(heard)) {
                readings.push_back(
                    {transmitter, static_cast<float>(table.unit == SignalUnit::Dbm ? 0 - size : size)});
            }
        }
        table.append(scan, readings);
    }
    return table;
}

/// All that a table says of its scans, without using the export.
QString factsOf(const ScanTable& table)
{
    std::string text(unitName(table.unit));
    for (const Scan& scan : table.scans) {
        const Survey& survey = table.surveys[scan.survey];
        text += fmt::format("/{}/{}/{}/{}/{} {} {} {}", table.devices[scan.device],
                            table.buildings[scan.building], scan.time.value_or(-1),
                            scan.walk ? table.walks[*scan.walk].name : "", survey.name, survey.test,
                            survey.simulated, survey.enabled);
    }
    return QString::fromStdString(text) + testing::digestOf(Source{table});
}

std::string damaged(std::string bytes, Random& random)
{
    constexpr std::string_view telling = "\",;\t\n\r-.:=e09{}[]\xff";
    for (size_t blows = 1 + random.below(4); blows > 0 && !bytes.empty(); --blows) {
        const size_t at = random.below(bytes.size());
        if (random.chance(0.6)) {
            bytes[at] =
                random.chance(0.7) ? telling[random.below(telling.size())] : static_cast<char>(random.next());
        } else if (random.chance(0.5)) {
            bytes.erase(at, random.chance(0.2) ? bytes.size() : random.below(9));
        } else {
            bytes.insert(at, bytes.substr(random.below(bytes.size()), random.below(30)));
        }
    }
    return bytes;
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void exportThenImportChangesNothing()
    {
        for (uint64_t seed = 0; seed < 500; ++seed) {
            Random random(seed);
            Project before;
            addScans(before, randomTable(random));
            Project after;
            importScans(after, Delivery(testing::sourceOfText(plainTable(before),
                                                              {.strict = true, .view = ScanView::Raw})));
            QCOMPARE(factsOf(scanTable(after, ScanView::Raw)), factsOf(scanTable(before, ScanView::Raw)));
        }
    }

    void anOrdinaryExportIsPlainAndRunsNoFormula()
    {
        QCOMPARE(plainTable(testing::sourceOfText("x,y,floor,device,a,b\n1,2,-1,=1+1,-50,\n").table),
                 "x,y,z,floor,building,time,device,walk,survey,a,b\n1,2,-3.7,-1,,,'=1+1,,a,-50,\n");
    }

    void aScanThatIsOffStaysOff()
    {
        Project project;
        addScans(project, testing::sourceOfText("a\n-50\n-60").table);
        project.scans.modify(project.scans.begin()->id, [](StoredScan& scan) { scan.enabled = false; });
        QCOMPARE(testing::digestOf(plainTable(project)), "crowd a=-60");
        QCOMPARE(testing::sourceOfText(plainTable(project), {.view = ScanView::Raw}).table.size(), 2U);
    }

    void damagedInputGivesSoundScansOrAnError()
    {
        const std::vector<std::vector<NamedFile>> samples{
            {{"a.csv", "Title\nx,y,z,floor,time,device,a,b\n1.5,2,0,0,2019-02-19T15:28:21,\"a, "
                       "b\",-50,100\n2,2,4,1,1/2/2019,c,100,-60\n"}},
            {{"a.csv", "scan;mac;rssi;x;y\n1;a;-50;1,5;2\n1;b;-60;1,5;2\n2;a;-51;3;2\n"}},
            {{"crd.csv", "1,2,3\n2,2,3\n"},
             {"rss.csv", "1:-50,2:-60\n1:-51\n"},
             {"tms.csv", "20160714122432768\n20160714122436720\n"}},
            {{"w.txt", "#\tFloorName:B1\n1\tTYPE_WAYPOINT\t0\t0\n2\tTYPE_WIFI\tn\ta\t-50\t2412\t1\n3\tTYPE_"
                       "WAYPOINT\t8\t4\n"}},
            {{"a.jsonl", "{\"d\":\"a\",\"t\":1537134376,\"s\":{\"wifi\":{\"a\":-55}}}\n{\"s\":{\"wifi\":{"
                         "\"b\":-5}}}\n"}},
        };
        size_t read = 0;
        for (uint64_t seed = 0; seed < 10'000; ++seed) {
            Random random(seed);
            std::vector<NamedFile> files = samples[seed % samples.size()];
            std::string& bytes = files[random.below(files.size())].bytes;
            bytes = damaged(bytes, random);
            ScanTable table;
            if (testing::errorOf([&] { table = testing::sourceOf(files).table; }).isEmpty()) {
                ++read;
                QVERIFY(table.fingerprints.isValid(table.transmitters.size()));
                for (const Scan& scan : table.scans) {
                    const auto& at = scan.position;
                    QVERIFY(!at || (std::isfinite(at->x + at->y + at->z) && at->floor < table.floors.size()));
                }
            }
        }
        QVERIFY(read > 2000 && read < 9000);
    }

    void aDamagedArchiveOrWorkbookIsRefusedOrUnharmed()
    {
        REQUIRE_PUBLIC_DATA();
        const testing::Scratch scratch;
        const ReadOptions options{.unit = SignalUnit::Dbm, .sheet = "BLE"};
        for (const Path name : {"originals/zigbee-room-test.xlsx", "originals/uminho-2019-02-19.zip",
                                "sites/dsi1/test.csv.gz"}) {
            const ScanTable whole = readSource(testing::publicData(name), options).table;
            for (uint64_t seed = 0; seed < 40; ++seed) {
                Random random(seed);
                const Path copy = scratch / name.filename();
                writeFile(copy, damaged(readFile(testing::publicData(name)), random));
                ScanTable table;
                if (testing::errorOf([&] { table = readSource(copy, options).table; }).isEmpty()) {
                    QVERIFY2(table.fingerprints == whole.fingerprints,
                             fmt::format("{}, seed {}", name.string(), seed).c_str());
                }
            }
        }
    }
};

WAYPOST_SUITE(RoundTripTest)

} // namespace waypost

#include "round_trip_test.moc"
