#include "core/formats/source.h"
#include "tests/fusion/hall.h"
#include "tests/support/testing.h"

using namespace waypost;
using testing::Hall;
using testing::meanErrorOf;
using testing::quickFusion;

class UpdateTest : public QObject {
    Q_OBJECT

    /// The same scans as a crowd's, each reading changed by `change`.
    static ScanTable altered(const ScanTable& table, const std::function<void(Reading&)>& change)
    {
        ScanTable crowd = table.select({});
        for (size_t row = 0; row < table.size(); ++row) {
            std::vector<Reading> readings(table.fingerprints[row].begin(), table.fingerprints[row].end());
            std::ranges::for_each(readings, change);
            crowd.append({.time = table.scans[row].time, .device = table.scans[row].device}, readings);
        }
        return crowd;
    }

private slots:
    void crowdScansAloneRepairAMapWhoseTransmittersWereReplaced()
    {
        Hall hall;
        const Model frozen = quickFusion(hall.survey());
        hall.replaceEvery(2);
        const ScanTable test = hall.scans(300);
        const Model updated = frozen.updated(hall.crowd(500));
        QVERIFY(meanErrorOf(updated, test) < 0.85 * meanErrorOf(frozen, test));
        QVERIFY(metricsOf(scoreModel(updated, test)).outside <= 3);
    }

    void crowdScansTeachAChangeOfPower()
    {
        Hall hall;
        const Model frozen = quickFusion(hall.survey());
        for (size_t number = 0; number < hall.site.transmitters.size(); ++number) {
            hall.site.transmitters[number].power += number % 2 == 0 ? 6 : -6;
        }
        const ScanTable test = hall.scans(300);
        QVERIFY(meanErrorOf(frozen.updated(hall.crowd(400)), test) < 0.85 * meanErrorOf(frozen, test));
    }

    void aTransmitterThatComesBackIsKnownAgain()
    {
        Hall hall;
        const Model first = quickFusion(hall.survey());
        Hall dark = hall;
        std::erase_if(dark.site.transmitters, [](const RadioTransmitter& each) {
            return each.id.ends_with('1') || each.id.ends_with('4');
        });
        const ScanTable test = hall.scans(300);
        QVERIFY(meanErrorOf(first.updated(dark.crowd(300)).updated(hall.crowd(300)), test) <
                1.05 * meanErrorOf(first, test));
    }

    void aFreshSurveyOutweighsAnOldOne()
    {
        Hall hall;
        const Model old = quickFusion(hall.survey());
        const RadioTransmitter survivor = hall.site.transmitters[12];
        hall.replaceEvery(1);
        hall.site.transmitters[12] = survivor;
        const ScanTable survey = hall.survey();
        const ScanTable test = hall.scans(300);
        QCOMPARE_LT(meanErrorOf(old.updated(survey), test), 1.1 * meanErrorOf(quickFusion(survey), test));
    }

    void aSurveyWithNothingInCommonIsAnotherRadios()
    {
        Hall first;
        Hall second;
        second.replaceEvery(1);
        const Model old = quickFusion(first.survey());
        const ScanTable survey = second.survey();
        const Model both = old.updated(survey);
        const ScanTable ofFirst = first.scans(300);
        const ScanTable ofSecond = second.scans(300);
        QCOMPARE(metricsOf(scoreModel(both, ofFirst)).outside, 0U);
        // Each radio's silence still weighs a little on the other's scans.
        QCOMPARE_LT(meanErrorOf(both, ofFirst), 1.5 * meanErrorOf(old, ofFirst));
        QCOMPARE_LT(meanErrorOf(both, ofSecond), 1.6 * meanErrorOf(quickFusion(survey), ofSecond));
    }

    void errorDoesNotCreepOverManyUpdates()
    {
        Hall hall;
        Model model = quickFusion(hall.survey());
        const ScanTable test = hall.scans(400);
        const double first = meanErrorOf(model, test);
        for (int update = 0; update < 15; ++update) {
            // A lopsided crowd, on a device that reads high.
            model = model.updated(hall.scans(100, {.crowd = true, .deviceOffset = 5}, {{0, 0}, {25, 20}}));
        }
        QVERIFY(meanErrorOf(model, test) < 1.03 * first);
    }

    void randomLevelsAndAnotherBuildingChangeNothing()
    {
        Hall hall;
        const Model model = quickFusion(hall.survey());
        Hall other;
        other.replaceEvery(1);
        Hall namesake; // another building whose columns have the same names
        for (RadioTransmitter& transmitter : namesake.site.transmitters) {
            transmitter.at.x = namesake.random.uniform(0, 40);
        }
        const auto scramble = [&](Reading& reading) {
            reading.level = static_cast<float>(hall.random.uniform(-95, -30));
        };
        for (const ScanTable& junk :
             {altered(hall.crowd(500), scramble), other.crowd(500), namesake.crowd(500)}) {
            const Update update = model.update(junk);
            QCOMPARE(update.strange, 500U);
            QVERIFY(update.model.toBytes() == model.toBytes());
        }
    }

    void aRefusedCrowdLeavesNoTraceBesideSurveyedScans()
    {
        Hall hall;
        const Model model = quickFusion(hall.survey());
        Hall namesake;
        for (RadioTransmitter& transmitter : namesake.site.transmitters) {
            transmitter.at.x = namesake.random.uniform(0, 40);
        }
        const ScanTable surveyed = hall.scans(20);
        ScanTable batch = surveyed;
        batch.append(namesake.crowd(500));
        const Update update = model.update(batch);
        QCOMPARE(update.learned, 20U);
        QCOMPARE(update.strange, 500U);
        QVERIFY(update.model.toBytes() == model.updated(surveyed).toBytes());
    }

    void aCrowdAmongTheTrainingScansIsAsFamiliarAsOneInAnUpdate()
    {
        Hall hall;
        ScanTable table = hall.survey();
        hall.replaceEvery(2);
        table.append(hall.crowd(500));
        QCOMPARE_LE(metricsOf(scoreModel(quickFusion(table), hall.scans(300))).outside, 3U);
    }

    void aDeviceThatStandsStillDoesNoHarm()
    {
        Hall hall;
        const Model model = quickFusion(hall.survey());
        const ScanTable test = hall.scans(300);
        const ScanTable repeated = hall.crowd(1).select(std::vector<uint32_t>(10'000, 0));
        const Update update = model.update(repeated);
        QCOMPARE(update.repeats, 9'999U);
        QVERIFY(meanErrorOf(update.model, test) < 1.02 * meanErrorOf(model, test));

        const auto jitter = [&](Reading& reading) {
            reading.level += static_cast<float>(hall.random.normal(0, 2));
        };
        const Model flooded =
            model.updated(altered(repeated.select(std::vector<uint32_t>(2'000, 0)), jitter));
        QVERIFY(meanErrorOf(flooded, test) < 1.03 * meanErrorOf(model, test));
        QVERIFY(flooded.toBytes().size() < 2 * model.toBytes().size());
    }

    void oneBadDeviceDoesNotSilenceTheOthers()
    {
        Hall hall;
        const Model model = quickFusion(hall.survey());
        ScanTable batch = hall.crowd(100);
        batch.append(altered(hall.scans(400, {.device = "broken"}), [&](Reading& reading) {
            reading.level = static_cast<float>(hall.random.uniform(-95, -30));
        }));
        const Update update = model.update(batch);
        QVERIFY(update.learned >= 98 && update.learned <= 100);
    }

    void theRealOfficeRecoversFromItsNewAccessPoints()
    {
        REQUIRE_PUBLIC_DATA();
        const auto read = [](const char* name) {
            return readSource(testing::publicData("drift/office") / name).table;
        };
        const Model frozen = quickFusion(read("01-survey.csv.gz"));
        const Model updated = frozen.updated(altered(read("12-survey.csv.gz"), [](Reading&) {}));
        const ScanTable test = read("12-test.csv.gz");
        QVERIFY(meanErrorOf(updated, test) < 0.85 * meanErrorOf(frozen, test));
    }

    void aScanOfOneRadioSaysNothingOfAnother()
    {
        Hall wifi;
        Hall beacons;
        for (RadioTransmitter& beacon : beacons.site.transmitters) {
            beacon.id += "-ble";
        }
        ScanTable survey = wifi.survey();
        survey.append(beacons.survey());
        survey.append(beacons.survey());
        const Model first = quickFusion(survey);
        wifi.replaceEvery(6);
        Model updated = first.updated(wifi.crowd(200));
        for (int round = 0; round < 4; ++round) { // which would drop scans that they outdate
            updated = updated.updated(wifi.survey());
        }
        const ScanTable test = beacons.scans(200);
        QCOMPARE_LT(meanErrorOf(updated, test), 1.2 * meanErrorOf(first, test));
    }

    void aScanOfRetiredTransmittersIsNotReliedOn()
    {
        Hall hall;
        const Model first = quickFusion(hall.survey());
        Hall west = hall;
        west.site.transmitters.resize(4);
        hall.site.transmitters.erase(hall.site.transmitters.begin(), hall.site.transmitters.begin() + 4);
        const ScanTable test = west.scans(20, {}, {{0, 0}, {4, 20}});
        QCOMPARE(metricsOf(scoreModel(first.updated(hall.survey()), test)).outside, 20U);
    }
};

WAYPOST_SUITE(UpdateTest)
#include "update_test.moc"
