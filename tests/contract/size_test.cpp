#include "core/methods/size_limits.h"
#include "tests/contract/enrolment.h"

using namespace waypost;
using namespace waypost::testing;

class SizeTest : public EveryMethod {
    Q_OBJECT

    /// Scans of one reading each, among 20,000 transmitters.
    static ScanTable thinSurvey(uint32_t scans)
    {
        constexpr uint32_t transmitters = 20'000;
        ScanTable table{.surveys = {{.name = "thin"}}};
        table.floors.push_back({.name = "0"});
        for (uint32_t number = 0; number < transmitters; ++number) {
            table.transmitters.intern(std::to_string(number));
        }
        for (uint32_t row = 0; row < scans; ++row) {
            table.scans.push_back({.position = Position{1.0 * (row % transmitters)}});
            table.fingerprints.append(std::array{Reading{row % transmitters, -60}});
        }
        return table;
    }

    static Settings presets() { return Settings().completed(method().parameters); }

private slots:
    void initTestCase_data() { enrolMethods(); }

    void takesAHundredThousandScans()
    {
        static const TrainingSet set = trainingSet(thinSurvey(100'000));
        QCOMPARE(errorOf([] { requireWithinLimits(method(), set, presets()); }), QString());
    }

    void takesAMillionScansOrRefusesThemBeforeAnyWork()
    {
        static const ScanTable table = thinSurvey(1'000'000);
        static const TrainingSet set = trainingSet(table);
        const QStringList refusers{"selm",           "crowd-elm", "laprls",  "le-lpcca",
                                   "colocalization", "forest",    "adaboost"};
        if (!refusers.contains(method().name.c_str())) {
            QCOMPARE(errorOf([] { requireWithinLimits(method(), set, presets()); }), QString());
            return;
        }
        Method idle = method();
        idle.fit = nullptr; // calling it would throw something else
        idle.tune = nullptr;
        const QString message = errorOf([&] { train(idle, table); });
        QVERIFY2(message.startsWith((method().name + " takes at most ").c_str()) &&
                     message.endsWith("here there are 1000000. Use fusion or knn, which have no such limit"),
                 qPrintable(message));
        QVERIFY(!methodNamed("fusion").limitPassed && !methodNamed("knn").limitPassed);
    }
};

WAYPOST_SUITE(SizeTest)
#include "size_test.moc"
