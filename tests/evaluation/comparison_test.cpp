#include "core/evaluation/data_sweep.h"
#include "core/evaluation/explanation.h"
#include "core/evaluation/groups.h"
#include "tests/evaluation/grid_survey.h"
#include "tests/support/testing.h"

using namespace waypost;

class ComparisonTest : public QObject {
    Q_OBJECT

    const Experiment m_experiment{testing::gridSurvey(), {}};
    const Contender m_nearest{"knn", {{"k", "1"}}};

    Trial trialAt(const Settings& at) const { return sweepOf(m_experiment, {}, {}).trial(at, 0); }

private slots:
    void poolsEveryFoldAndSeed()
    {
        const Experiment experiment(testing::gridSurvey(), {.folds = 3, .seeds = 2});
        const Run run = runContender(experiment, m_nearest);
        QCOMPARE(run.result.trials(), 6U);
        QCOMPARE(run.metrics.scans, 2 * experiment.table.size());
        for (const Outcome& outcome : run.result.scoring.outcomes) {
            QVERIFY(outcome.truth == experiment.table.scans[outcome.row].position);
            QVERIFY(std::ranges::binary_search(experiment.folds[outcome.fold].test, outcome.row));
            QVERIFY(outcome.error > 1.99); // its own point never trained
        }
        QVERIFY(runContender(experiment, m_nearest).result.scoring == run.result.scoring);
    }

    void aSplitByScanSaysHowMuchItFlatters()
    {
        const Run run = runContender({testing::gridSurvey(), {SplitBy::Scan}}, m_nearest);
        QCOMPARE(*run.fairMean, runContender(m_experiment, m_nearest).metrics.mean);
        QVERIFY(run.metrics.mean < *run.fairMean / 2);
    }

    void theSearchNeverSeesTheTestScans()
    {
        Experiment moved = m_experiment;
        for (const uint32_t row : moved.folds.front().test) {
            moved.table.scans[row].position = Position{99, 99};
        }
        const Contender searching{"knn", {{"metric", "manhattan"}}, "grid"};
        const Settings found = runContender(m_experiment, searching).result.settings.front();
        QCOMPARE(found.text("metric"), "manhattan");
        QVERIFY(runContender(moved, searching).result.settings.front() == found);
    }

    void theHashFollowsTheDataNotItsLayout()
    {
        ScanTable reordered{.transmitters = Names({"ap7", "unheard", "ap2"})};
        reordered.append(m_experiment.table);
        QCOMPARE(dataHash(reordered), m_experiment.hash);
        reordered.scans.back().position->x += 0.001;
        QVERIFY(dataHash(reordered) != m_experiment.hash);
    }

    void aSweepsCellsEqualSingleRuns()
    {
        const Experiment experiment(testing::gridSurvey(), {.seeds = 2});
        const std::vector<Contender> contenders{{"knn"}};
        const auto cells =
            runSweep(sweepOf(experiment, contenders,
                             {axisNamed("K", "3, 1", experiment.table, contenders),
                              axisNamed("dead-share", "0,0.5", experiment.table, contenders)}));
        QCOMPARE(cells.size(), 4U);
        QVERIFY(cells[1].at == Settings({{"k", "1"}, {"dead-share", "0"}}));
        QVERIFY(cells[1].result.meanErrors == runContender(experiment, m_nearest).result.meanErrors);
        QVERIFY(metricsOf(cells[3].result.scoring).mean > metricsOf(cells[1].result.scoring).mean);
        VERIFY_FAILS(axisNamed("trees", "", experiment.table, contenders), "point-spacing");
        VERIFY_FAILS(axisNamed("k", "0", experiment.table, contenders), "whole number");
    }

    void aMethodThatIsNotOnlineStaysFrozen()
    {
        Trial trial = m_experiment.trial(0);
        trial.stages.push_back({trial.test, trial.test});
        const auto results = runTrial(m_nearest, trial);
        QVERIFY(results.at(1).scoring == results.at(0).scoring);
    }

    void theDataIsMadePoorerAsAsked()
    {
        const Trial whole = m_experiment.trial(0);
        const Trial labelled = trialAt({{"labelled-share", "0.5"}});
        QCOMPARE(labelledGroups(labelled.train, groupsByPoint(labelled.train)).size(), 19U);
        QVERIFY(labelled.train.fingerprints == whole.train.fingerprints);

        const Trial few = trialAt({{"transmitter-count", "3"}});
        QVERIFY(few.train.fingerprints[0].size() == 3 && few.test.fingerprints[0].size() == 3);
        const Trial dead = trialAt({{"dead-share", "0.25"}});
        QVERIFY(dead.train.fingerprints[0].size() == 8 && dead.test.fingerprints[0].size() == 6);

        QCOMPARE(trialAt({{"point-spacing", "2"}}).train.size(), whole.train.size());
        const ScanTable sparse = trialAt({{"point-spacing", "5"}}).train;
        for (const Scan& scan : whole.train.scans) {
            const auto near = sparse.rowsWhere(
                [&](const Scan& kept) { return distance(*kept.position, *scan.position) < 5; });
            QVERIFY(std::ranges::count(sparse.scans, scan) > 0 ? near.size() == 3 : !near.empty());
        }
    }

    void anExplanationNamesTheTransmitterThatLies()
    {
        Experiment experiment = m_experiment;
        ScanTable& table = experiment.table;
        const Scan scan = table.scans[experiment.folds[0].train[0]];
        const Fingerprint heard = table.fingerprints[experiment.folds[0].train[0]];
        std::vector<Reading> readings(heard.begin(), heard.end());
        readings[6].level += 20;
        readings.push_back({table.transmitters.intern("newcomer"), -85});
        table.append(scan, readings);

        const Explanation explanation =
            explain(experiment, {.row = static_cast<uint32_t>(table.size() - 1), .truth = *scan.position});
        QCOMPARE(explanation.witnesses.front().transmitter, "ap6");
        VERIFY_NEAR(explanation.witnesses.front().disagreement, 20, 3);
        QCOMPARE(explanation.unknown, 1U);
        QCOMPARE(explanation.nearestSurveyed, 0.0);
        QVERIFY(distance(explanation.neighbours.front().position, *scan.position) <= 2);
    }
};

WAYPOST_SUITE(ComparisonTest)
#include "comparison_test.moc"
