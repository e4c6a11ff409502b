#include "core/methods/common/parameters.h"
#include "core/methods/training.h"
#include "core/methods/tuning.h"
#include "tests/published/fitting.h"

using namespace waypost;
using namespace waypost::testing;

class TuningTest : public QObject {
    Q_OBJECT

    struct Offset : Estimator {
        explicit Offset(double z) : height(z) {}
        Estimate estimate(Fingerprint /*scan*/) const override { return {{0, 0, height}}; }
        void save(Parts& /*parts*/) const override {}
        double height;
    };

    /// It errs least with size = 30, side = left and count = 8; `idle` does nothing.
    static Method bowl()
    {
        return {.parameters = {tuned(realParameter("size", {}, 1, {0, 1e4}, {0.1, 1, 10, 30, 100, 1000})),
                               tuned(choiceParameter("side", {}, "right", {"left", "right"})),
                               integerParameter("count", {}, 2, {1, 9}, {2, 4, 8}),
                               realParameter("idle", {}, 0.5, {0, 1}, {0.2, 0.5, 0.9})},
                .fit = [](const TrainingSet&, const Settings& settings, const FitContext&) {
                    return std::make_unique<Offset>(std::abs(std::log(settings.number("size") / 30)) +
                                                    (settings.text("side") == "left" ? 0 : 3) + 8 -
                                                    settings.number("count"));
                }};
    }

    const TrainingSet set = trainingSet(ToySite().survey(1));

private slots:
    void theDefaultTunerChangesOnlyWhatIsTunedAndNotGiven()
    {
        QVERIFY((searchCandidates(bowl(), set, {}, {}).settings ==
                 Settings{{"size", "30"}, {"side", "left"}, {"count", "2"}, {"idle", "0.5"}}));
        QCOMPARE(searchCandidates(bowl(), set, {{"size", "7"}}, {}).settings.text("size"), "7");
    }

    void anyTunerFindsTheBestAndLeavesIdleSettingsAlone()
    {
        for (const std::string& tuner : tunerNames()) {
            const Settings found = searchWith(tuner, bowl(), set, {}, {}).settings;
            QVERIFY2(std::abs(std::log(found.number("size") / 30)) < 0.7 && found.text("side") == "left" &&
                         found.number("count") >= 7,
                     fmt::format("{}: {} {} {}", tuner, found.text("size"), found.text("side"),
                                 found.text("count"))
                         .c_str());
            QCOMPARE(found.text("idle"), "0.5");
        }
    }

    void trainingTakesATunerByName()
    {
        std::vector<double> curve;
        TrainingOptions options{.onRound = [&](double best) { curve.push_back(best); }, .tuner = "IGWO"};
        train(methodNamed("knn"), ToySite().survey(1), options);
        QCOMPARE(curve.size(), 12U);
        options.tuner = "wolves";
        VERIFY_FAILS(train(methodNamed("knn"), ToySite().survey(1), options), "grid, brent, gwo");
    }

    void reusingAStageChangesNoResult()
    {
        const TrainingSet few = trainingSet(partlyLabelled(ToySite().survey(1), 3));
        const Method& selm = methodNamed("selm");
        const Tuning staged = selm.tune(selm, few, {{"nodes", "30"}}, {});
        const Tuning plain = searchCandidates(selm, few, {{"nodes", "30"}}, {});
        QVERIFY(staged.settings == plain.settings);
        QCOMPARE(meanError(staged.estimates, staged.truths), meanError(plain.estimates, plain.truths));
    }
};

WAYPOST_SUITE(TuningTest)
#include "tuning_test.moc"
