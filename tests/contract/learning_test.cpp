#include "tests/contract/enrolment.h"

using namespace waypost;
using namespace waypost::testing;

class LearningTest : public EveryMethod {
    Q_OBJECT

    /// The same scans, with the transmitters numbered from the other end.
    static ScanTable withColumnsReversed(const ScanTable& table)
    {
        ScanTable reversed = table;
        reversed.transmitters = Names({table.transmitters.all().rbegin(), table.transmitters.all().rend()});
        reversed.fingerprints = renumbering(table.transmitters, reversed.transmitters)(table.fingerprints);
        return reversed;
    }

private slots:
    void initTestCase_data() { enrolMethods(); }

    void describesItsParameters()
    {
        QVERIFY(!method().family.empty() && !method().summary.empty());
        for (const Parameter& parameter : method().parameters) {
            QVERIFY2(!parameter.help.empty(), parameter.name.c_str());
            QCOMPARE(std::ranges::count(method().parameters, parameter.name, &Parameter::name), 1);
            QCOMPARE(parameter.checked(parameter.preset), parameter.preset);
            for (const std::string& candidate : parameter.candidates) {
                QCOMPARE(parameter.checked(candidate), candidate);
            }
        }
    }

    void theSameSeedGivesTheSameModelInAnyColumnOrder()
    {
        QVERIFY(trained(withColumnsReversed(twoFloors.survey(1))).toBytes() == model().toBytes());
        QVERIFY(model().locate(withColumnsReversed(twoFloors.survey(2))) ==
                model().locate(twoFloors.survey(2)));
    }

    void findsThePlaceAndTheFloor()
    {
        const ScanTable test = twoFloors.survey(2);
        QVERIFY(shareOfCentreError(model(), test) < 0.5);
        const std::vector<Fix> fixes = model().locate(test);
        size_t hits = 0;
        for (size_t row = 0; row < test.size(); ++row) {
            QVERIFY(isSound(fixes[row], model()));
            QVERIFY(fixes[row].radius > 0 && std::isfinite(*fixes[row].radius));
            hits += fixes[row].position.floor == test.scans[row].position->floor;
        }
        QVERIFY(hits > test.size() * 8 / 10);
    }

    void worksOnLightInThreeDimensions()
    {
        const ToySite cube{
            .unit = SignalUnit::Linear, .side = 4, .spacing = 0.05, .layers = 3, .layersAreFloors = false};
        const Model light = trained(cube.survey(1));
        const ScanTable test = cube.survey(2);
        QVERIFY(shareOfCentreError(light, test) < 0.6);
        const std::vector<Fix> fixes = light.locate(test);
        double heightError = 0;
        for (size_t row = 0; row < test.size(); ++row) {
            heightError += std::abs(fixes[row].position.z - test.scans[row].position->z) /
                           static_cast<double>(test.size());
        }
        QVERIFY(heightError < cube.spacing / 2); // always the middle height would err by two thirds of it
        VERIFY_FAILS(light.locate(twoFloors.survey(2)), "linear");
    }

    void takesCrowdScans()
    {
        QVERIFY(shareOfCentreError(trained(partlyLabelled(ToySite().survey(1), 3)), ToySite().survey(2)) <
                0.6);
        VERIFY_FAILS(trained(partlyLabelled(ToySite().survey(1), 0)), "nothing to learn from");
    }

    void answersTheOnlyPointThereIs()
    {
        for (const int scans : {1, 5}) {
            const ScanTable table = ToySite{.side = 1, .scansEach = scans}.survey(1);
            for (const Fix& fix : trained(table).locate(ToySite{.side = 1}.survey(2))) {
                QVERIFY(fix.hasPosition());
                VERIFY_NEAR(distance(fix.position, *table.scans[0].position), 0, 0.05);
            }
        }
    }

    void survivesScansThatAreAllAlike()
    {
        ScanTable table = ToySite{.side = 3, .scansEach = 1}.survey(1);
        table.fingerprints = {};
        for (size_t row = 0; row < table.size(); ++row) {
            table.fingerprints.append(std::array{Reading{0, -60}});
        }
        QVERIFY(areSound(trained(table), ToySite().survey(2)));
    }

    void stopsWhenCancelledMidway()
    {
        std::stop_source stop;
        const Task task(stop.get_token(), [&](double) { stop.request_stop(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 train(method(), twoFloors.survey(1), {.settings = small()}, task));
        QVERIFY_THROWS_EXCEPTION(Cancelled, model().locate(twoFloors.survey(2), task));
    }

    void learnsFromABatchOrSaysThatItCannot()
    {
        const ToySite grown{.layers = 3, .transmitters = 15};
        if (!method().online) {
            VERIFY_FAILS(model().updated(grown.survey(3)), "cannot be updated");
            return;
        }
        const std::string before = model().toBytes();
        const Model next = model().updated(grown.survey(3));
        QVERIFY(model().toBytes() == before);
        QCOMPARE(next.floors().size(), 3U);
        QCOMPARE(next.transmitters().size(), method().keepsInputs ? 12U : 15U);
        QVERIFY(shareOfCentreError(next, grown.survey(4)) < shareOfCentreError(model(), grown.survey(4)));
        QVERIFY(Model::fromBytes(before).updated(grown.survey(3)).toBytes() == next.toBytes());
        QVERIFY(Model::fromBytes(next.toBytes()).locate(grown.survey(4)) == next.locate(grown.survey(4)));

        const ScanTable crowd = partlyLabelled(twoFloors.survey(3), 0);
        if (method().usesCrowd) {
            QVERIFY(shareOfCentreError(model().updated(crowd), twoFloors.survey(2)) < 0.5);
        } else {
            VERIFY_FAILS(model().updated(crowd), "a position");
        }
    }
};

WAYPOST_SUITE(LearningTest)
#include "learning_test.moc"
