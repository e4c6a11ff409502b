#include "core/base/random.h"
#include "core/calibration/calibration.h"
#include "core/calibration/moving.h"
#include "core/formats/source.h"
#include "core/site/rulings.h"
#include "core/storage/project_file.h"
#include "tests/support/testing.h"

namespace waypost::testing {

class CalibrationTest : public QObject {
    Q_OBJECT

    struct Round {
        std::string device;
        double offset = 0;
        int fromX = 0;
        int toX = 100;
        bool carriesHotspot = false;
        bool test = false;
    };

    /// A hall of 100 x 20 m with ten access points, surveyed every 4 m by receivers that are deaf below -90.
    static Project hall(const std::vector<Round>& rounds, uint64_t seed = 1)
    {
        Random random(seed);
        ScanTable table{.floors = {{.name = "0"}}};
        for (const Round& round : rounds) {
            table.surveys.push_back({.name = round.device, .test = round.test});
            for (int cell = round.fromX / 4 * 5; cell < round.toX / 4 * 5; ++cell) {
                const auto [column, row] = std::div(cell, 5);
                const Position at{4.0 * column, 4.0 * row};
                std::vector<Reading> readings;
                for (int point = 0; point < 10; ++point) {
                    const double range = distance(at, {10.0 * point + 5, 16.0 * (point % 2), 2});
                    const double level = random.normal(-35 - 32 * std::log10(range) + round.offset, 4);
                    if (level > -90) {
                        readings.push_back(
                            {table.transmitters.intern(fmt::format("ap{}", point)), float(level)});
                    }
                }
                if (round.carriesHotspot) {
                    readings.push_back({table.transmitters.intern("pocket"), float(random.normal(-42, 5))});
                }
                table.append({.position = at,
                              .survey = static_cast<uint32_t>(table.surveys.size() - 1),
                              .device = table.devices.intern(round.device)},
                             readings);
            }
        }
        Project project;
        addScans(project, table);
        return project;
    }

    static DeviceOffset offsetOf(const Project& project, const std::string& name)
    {
        const Calibration calibration = estimateCalibration(project);
        const auto found = std::ranges::find(calibration.devices, name, &DeviceOffset::device);
        return found == calibration.devices.end() ? DeviceOffset() : *found;
    }

private slots:
    void summarisesAPoint()
    {
        Project project;
        const Uid point = project.points.put({.floor = project.floors.put({.name = "0"})});
        const StoredScan here{.survey = surveyNamed(project, "s", false), .point = point};
        addScan(project, {.device = "a", .heard = {{"x", -60, "Lab"}, {"y", -80}}}, here);
        addScan(project, {.device = "a", .heard = {{"x", -62}}}, here);
        addScan(project, {.device = "loud", .heard = {{"x", -59}}}, here);
        addScan(project, {.device = "a", .heard = {{"x", -1}}}, {.survey = here.survey});
        project.devices.put({uidOfName("loud"), "loud", 5});
        ruleOnTransmitter(project, "y", true);

        const PointSummary summary = summarisePoint(project, point);
        QCOMPARE(summary.scans, 3);
        const auto& x = summary.rows.at(0);
        QVERIFY(x.label == "Lab" && x.mean == -62 && x.spread == 2 && x.heardShare == 1 && !x.leftOut);
        const auto& y = summary.rows.at(1);
        QVERIFY(y.mean == -80 && std::isnan(y.spread) && y.heardShare == 0.5 && y.leftOut);
    }

    void findsOffsetsThroughAChainOfOverlaps()
    {
        const Project project =
            hall({{"main", 0, 0, 60}, {"loud", 7, 48, 80}, {"deaf", -9, 72, 88}, {"apart", 3, 96, 100}});
        QVERIFY(offsetOf(project, "main").isReference);
        VERIFY_NEAR(offsetOf(project, "loud").offset, 7, 1.5);
        VERIFY_NEAR(offsetOf(project, "deaf").offset, -9, 2);
        QVERIFY(offsetOf(project, "deaf").uncertainty > offsetOf(project, "loud").uncertainty);
        QCOMPARE(offsetOf(project, "apart").sharedPlaces, 0);
        QCOMPARE(offsetOf(project, "apart").offset, 0);
    }

    void theUncertaintyIsTheErrorsSize()
    {
        constexpr int seeds = 100;
        double squares = 0;
        for (int seed = 0; seed < seeds; ++seed) {
            const DeviceOffset found =
                offsetOf(hall({{"main", 0, 0, 60}, {"other", -6, 52, 68}}, seed), "other");
            squares += std::pow((found.offset + 6) / found.uncertainty, 2);
        }
        VERIFY_NEAR(std::sqrt(squares / seeds), 0.9, 0.3);
    }

    void testSurveysHaveNoSay()
    {
        const Project project =
            hall({{"main"}, {.device = "judge", .offset = 9, .carriesHotspot = true, .test = true}});
        QCOMPARE(offsetOf(project, "judge").scans, 0);
        QVERIFY(estimateCalibration(project).suspects.empty());
    }

    void appliesOnlyOnceAskedAndNeverToStoredReadings()
    {
        const Project imported = hall({{.device = "main", .carriesHotspot = true}, {"loud", 7, 0, 40}});
        Project project = imported;
        recalibrate(project);
        QVERIFY(haveSameScans(project, imported));

        requestCalibration(project);
        recalibrate(project);
        QVERIFY(isLeftOut(project, "pocket"));
        QCOMPARE(project.transmitterNotes.size(), 1);
        VERIFY_NEAR(scanTable(imported).fingerprints.readings().back().level -
                        scanTable(project).fingerprints.readings().back().level,
                    7, 1);
        QVERIFY(project.scans == imported.scans);
        const Project once = project;
        recalibrate(project);
        QVERIFY(haveSameScans(project, once));

        switchCalibration(project, false);
        requestCalibration(project);
        applyCalibration(project, estimateCalibration(project));
        QVERIFY(scanTable(project).fingerprints == scanTable(imported).fingerprints);
    }

    void knowsAHotspotByNameAndAddressTogether()
    {
        QVERIFY(looksLikeHotspot("3a:00:5e:00:00:01", "Kim's iPhone"));
        QVERIFY(looksLikeHotspot("de:00:5e:00:00:01", "Pixel_4821"));
        QVERIFY(!looksLikeHotspot("38:00:5e:00:00:01", "Kim's iPhone"));
        QVERIFY(!looksLikeHotspot("3a:00:5e:00:00:01", "Galaxy Cinema"));
        QVERIFY(!looksLikeHotspot("3a:00:5e:00:00:01", "iPhone Repair"));
    }

    void realSitesRaiseNextToNoAlarms()
    {
        REQUIRE_PUBLIC_DATA();
        for (const auto& [site, alarms] :
             {std::pair("tut1", 0), {"tut3", 1}, {"tut6", 0}, {"dsi1", 0}, {"lib1", 0}}) {
            Project project;
            addScans(project, readSource(publicData("sites") / site / "train.csv.gz").table);
            QVERIFY2(std::ssize(estimateCalibration(project).suspects) <= alarms, site);
        }
    }

    void theUserOverrulesFromTheCommandLine()
    {
        const Scratch folder;
        const Path path = folder / "hall.waypost";
        ProjectFile(path, ProjectFile::Access::Create)
            .save({}, hall({{.device = "main", .carriesHotspot = true}}));
        const auto after = [&](std::vector<std::string> flags) {
            flags.insert(flags.begin(), {"calibrate", path});
            return runCli(flags).exitCode == 0 ? ProjectFile(path, ProjectFile::Access::Read).load()
                                               : throw Error("it failed");
        };
        QVERIFY(!isLeftOut(after({"--dry-run"}), "pocket"));
        QVERIFY(isLeftOut(after({}), "pocket"));
        after({"--keep", "Pocket", "--leave-out", "ap3"});
        const Project project = after({});
        QVERIFY(!isLeftOut(project, "pocket") && isLeftOut(project, "ap3"));
        QVERIFY(runCli({"calibrate", path, "--keep", "nobody"}).err.contains("no transmitter"));
    }
};

WAYPOST_SUITE(CalibrationTest)

} // namespace waypost::testing

#include "calibration_test.moc"
