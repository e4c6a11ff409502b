#include "core/base/text.h"
#include "core/formats/source.h"
#include "core/site/gait.h"
#include "tests/sdk/shop.h"
#include "tests/support/testing.h"

#include <atomic>
#include <thread>

namespace waypost::testing {

class SdkTest : public QObject {
    Q_OBJECT

    static QString refusalOf(const std::function<void()>& call)
    {
        try {
            call();
        } catch (const sdk::Error& error) {
            return error.what();
        }
        return {};
    }

    /// What follows the scan, walk and time in a row of `locate`'s table.
    static std::string rowOf(const waypost_fix& fix)
    {
        const auto& [x, y, z, floor] = fix.position;
        return fix.status == WAYPOST_FIX_NO_SIGNAL
                   ? ",,,,,no-signal"
                   : fmt::format("{:.4f},{:.4f},{:.4f},{},{:.4f},{}", x, y, z, floor, fix.radius,
                                 fix.status == WAYPOST_FIX_OK ? "ok" : "outside");
    }

    std::string saved(const Model& model, const char* name = "model.wpm") const
    {
        writeFile(m_scratch / name, model.toBytes());
        return m_scratch / name;
    }

    Scratch m_scratch;
    std::optional<Model> m_fusion;

private slots:
    void initTestCase() { m_fusion = shopModel("fusion"); }

    void givesTheCommandLinesFixesWhateverTheCache()
    {
        REQUIRE_PUBLIC_DATA();
        const Path test = publicData("sites/uji1/test.csv.gz");
        const Path model = m_scratch / "uji1.wpm";
        QCOMPARE(runCli({"train", publicData("sites/uji1/train.csv.gz"), "-o", model}).exitCode, 0);
        QCOMPARE(runCli({"locate", model, test, "-o", m_scratch / "fixes.csv"}).exitCode, 0);
        const std::string csv = readFile(m_scratch / "fixes.csv");
        const auto rows = splitAt(csv, '\n');
        const ScanTable table = readSource(test).table;
        QCOMPARE(table.size(), 1111U);

        for (const size_t budget : {size_t{0}, std::filesystem::file_size(model) / 4}) {
            std::string row;
            sdk::Engine engine(
                model, {.cacheBytes = budget, .onFix = [&](const waypost_fix& fix) { row = rowOf(fix); }});
            for (size_t scan = 0; scan < table.size(); ++scan) {
                engine.pushScan(sdkScan(table, scan));
                QVERIFY2(rows.at(scan + 1).ends_with(',' + row), row.c_str());
            }
            QVERIFY(engine.cacheUsage().peak_bytes <= budget);
            QCOMPARE(engine.cacheUsage().loads > 0, budget > 0);
        }
    }

    void opensEveryReleasedModel()
    {
        const Path released = sourceFolder() / "tests/storage/released/1";
        const ScanTable table = readSource(released / "scans.csv").table;
        int models = 0;
        for (const auto& entry : std::filesystem::directory_iterator(released)) {
            if (const Path& file = entry.path(); file.extension() == ".wpm") {
                waypost_fix fix{};
                sdk::Engine(file,
                            {.cacheBytes = 1000, .onFix = [&](const waypost_fix& given) { fix = given; }})
                    .pushScan(sdkScan(table, 0));
                const Fix expected = Model::load(file).locate(table).front();
                VERIFY_NEAR(fix.position.x, expected.position.x, 1e-3);
                VERIFY_NEAR(fix.position.y, expected.position.y, 1e-3);
                ++models;
            }
        }
        QCOMPARE(models, 10);
    }

    void aDamagedModelIsAnError()
    {
        const std::string whole = m_fusion->toBytes();
        const std::string path = m_scratch / "damaged.wpm";
        QVERIFY(refusalOf([&] { const sdk::Engine engine(path); }).contains("damaged.wpm"));
        Random random(1);
        for (int trial = 0; trial < 40; ++trial) {
            std::string bytes = whole;
            const size_t at = random.below(bytes.size());
            bytes[at] = static_cast<char>(~bytes[at]);
            writeFile(path, trial % 2 == 0 ? bytes : whole.substr(0, at));
            for (const size_t budget : {0, 4096}) {
                QVERIFY(refusalOf([&] {
                            const sdk::Engine engine(path, {.cacheBytes = budget});
                        }).contains("Cannot open"));
            }
        }
    }

    void badArgumentsAreErrors()
    {
        QVERIFY(!waypost_open(nullptr, nullptr) && !waypost_push_scan(nullptr, 0, nullptr, 0));
        QCOMPARE(waypost_error(), "engine is NULL");
        waypost_status status = WAYPOST_FIX_OK;
        sdk::Engine engine(saved(*m_fusion),
                           {.track = true, .onFix = [&](const waypost_fix& fix) { status = fix.status; }});
        QVERIFY(refusalOf([&] { engine.pushScan({{"tx01", NAN}}); }).contains("must be in dBm"));
        QVERIFY(refusalOf([&] { engine.pushScan({{"tx01", 60}}); }).contains("must be in dBm"));
        QVERIFY(refusalOf([&] { engine.pushScan({}, -5); }).contains("milliseconds"));
        QVERIFY(refusalOf([&] { engine.pushStep(NAN, 0.7); }).contains("heading"));
        QVERIFY(refusalOf([&] { engine.routeTo("Till"); }).contains("no fix"));
        engine.pushScan({{"elsewhere", -50}, {"tx01", 127}});
        QCOMPARE(status, WAYPOST_FIX_NO_SIGNAL);
    }

    void takesOffTheDevicesOffset()
    {
        const std::string path = saved(shopModel("knn"));
        std::vector<double> xs;
        for (const double offset : {0, 8}) {
            sdk::Scan scan = shopScanAt({3, 9});
            std::ranges::for_each(scan, [&](sdk::Reading& reading) { reading.level += offset; });
            sdk::Engine(path, {.levelOffset = offset,
                               .onFix = [&](const waypost_fix& fix) { xs.push_back(fix.position.x); }})
                .pushScan(scan);
        }
        VERIFY_NEAR(xs.at(1), xs.at(0), 1e-3);
    }

    void tellsOfZonesAndRoutesRoundTheWall()
    {
        QStringList events;
        sdk::Engine engine(saved(*m_fusion), {.onZone = [&](const waypost_zone_event& event) {
                               events << QString("%1 %2 %3 %4")
                                             .arg(event.entered)
                                             .arg(event.alert)
                                             .arg(event.zone.name, event.zone.message);
                           }});
        for (int second = 1; second <= 12; ++second) {
            engine.pushScan(shopScanAt(second <= 6 ? Metres{0, 3} : Metres{3, 12}), second * 1000);
        }
        QCOMPARE(events, QStringList({"1 0 Crèche <b>x</b>", "0 1 Crèche <b>x</b>"}));

        const waypost_position from{3, 3, 0, "0"};
        const sdk::Route route = engine.routeTo("till", false, &from);
        const double shortest = 2 * std::hypot(4.5, 10); // by the wall's end
        QVERIFY(route->metres >= shortest && route->metres <= 1.05 * shortest);
        QCOMPARE(route->directions[route->direction_count - 1].manoeuvre, "arrive");
        VERIFY_NEAR(engine.routeTo("Till")->path[0].y, 12, 1.5);
        QVERIFY(refusalOf([&] { engine.routeTo({1, 1, 0, "Roof"}); }).contains("Roof"));
        QStringList found;
        engine.search("care", [&](const waypost_zone& zone) { found << zone.name; });
        QCOMPARE(found, QStringList{"Crèche"});
    }

    void stepsMoveATrackedFix()
    {
        const Model model = m_fusion->withGait({.north = 0});
        double y = 0;
        sdk::Engine engine(saved(model),
                           {.track = true, .onFix = [&](const waypost_fix& fix) { y = fix.position.y; }});
        engine.pushScan(shopScanAt({3, 3}), 1000);
        const double start = y;
        for (int step = 1; step <= 10; ++step) {
            engine.pushStep(0, 0.7, 1000 + 500 * step);
        }
        VERIFY_NEAR(y - start, 7, 1.5);
    }

    void scansOnATimerAndSurvivesItsCallbacks()
    {
        std::atomic<int> fixes = 0;
        std::atomic<int> scans = 0;
        QStringList errors;
        std::optional<sdk::Engine> engine;
        engine.emplace(saved(*m_fusion),
                       sdk::Options{.onFix =
                                        [&](const waypost_fix&) {
                                            ++fixes;
                                            engine->stopScanning();
                                        },
                                    .onError = [&](const char* message) { errors << message; }});
        engine->startScanning(std::chrono::milliseconds(1), [&] {
            return ++scans % 2 == 0 ? std::optional(shopScanAt({3, 3})) : std::nullopt;
        });
        QTRY_VERIFY(fixes >= 3);
        engine->stopScanning();
        QCOMPARE(fixes.load(), scans / 2);
        QCOMPARE(errors.size(), fixes.load());
        QVERIFY(errors[0].contains("cannot be done from a callback"));
    }

    void takesOnANewerFileWithoutDroppingAFix()
    {
        ToySite moved = shopSite;
        moved.corner = {1000, 0};
        const Model newer = train(methodNamed("fusion"), moved.survey(1)).model;
        std::atomic<int> errors = 0;
        std::atomic<int> near = 0;
        std::atomic<int> far = 0;
        std::atomic<int> pushed = 0;
        const std::string path = saved(*m_fusion);
        sdk::Engine engine(path,
                           {.cacheBytes = 4096,
                            .onFix = [&](const waypost_fix& fix) { ++(fix.position.x > 500 ? far : near); },
                            .onError = [&](const char*) { ++errors; }});
        {
            const auto keepPushing = [&](const std::stop_token& stop) {
                for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(2))) {
                    engine.pushScan(shopScanAt({6, 6}));
                    ++pushed;
                }
            };
            const std::jthread first(keepPushing);
            const std::jthread second(keepPushing);
            writeFile(path, "half a download");
            QTRY_COMPARE_WITH_TIMEOUT(errors.load(), 1, 30'000);
            QCOMPARE(far.load(), 0);
            saved(newer);
            QTRY_VERIFY_WITH_TIMEOUT(far > 0, 30'000);
            const int before = near;
            engine.loadModel(saved(*m_fusion, "older.wpm"));
            QTRY_VERIFY_WITH_TIMEOUT(near > before, 30'000);
        }
        QCOMPARE(near + far, pushed.load());
        QCOMPARE(errors.load(), 1);
    }

    void queuesCrowdScansOnlyIfAsked()
    {
        const std::string path = saved(*m_fusion);
        const ScanTable table = shopSite.survey(3);
        const auto queued = [&](bool collect) {
            sdk::Engine engine(path, {.collectCrowd = collect});
            engine.pushScan({{"home network", -40}});
            for (size_t row = 0; row < table.size(); ++row) {
                engine.pushScan(sdkScan(table, row), 1'798'898'400'000 + 1234 * row);
            }
            return engine.takeCrowd() + engine.takeCrowd();
        };
        QCOMPARE(queued(false), "");
        writeFile(m_scratch / "crowd.jsonl", queued(true));
        const ScanTable crowd = readSource(m_scratch / "crowd.jsonl").table;
        QVERIFY(crowd.size() > table.size() * 9 / 10 && !crowd.transmitters.find("home network"));
        QCOMPARE(crowd.devices.all(), std::vector<std::string>{""});
        QVERIFY(std::ranges::all_of(crowd.scans,
                                    [](const Scan& scan) { return scan.time == 1'798'898'400'000; }));
        const CliResult update = runCli({"update", path, m_scratch / "crowd.jsonl", "-o", path});
        QVERIFY2(update.exitCode == 0 && !update.err.contains("with 0 "), qPrintable(update.err));
    }
};

WAYPOST_SUITE(SdkTest)

} // namespace waypost::testing

#include "sdk_test.moc"
