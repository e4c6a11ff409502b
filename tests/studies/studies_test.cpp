#include "core/studies/study.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using namespace waypost::testing;

/// Each study with one seed. The checks are of what must hold on any seed, and not of the papers' rankings.
class StudiesTest : public QObject {
    Q_OBJECT

    const StudyRow& row(const std::string& method, const std::string& metric, const Settings& where) const
    {
        const auto found = std::ranges::find_if(m_result.rows, [&](const StudyRow& row) {
            return row.method == method && row.metric == metric &&
                   std::ranges::includes(row.settings.values(), where.values());
        });
        return m_result.rows.at(found - m_result.rows.begin());
    }

    void run(std::string_view name)
    {
        std::atomic<double> done = 0;
        m_result = studyNamed(name).run(1, Task({}, [&](double share) { done = share; }));
        QVERIFY(done > 0.8 && done < 1.001);
        QVERIFY(!m_result.claims.empty());
        QVERIFY(
            std::ranges::all_of(m_result.rows, [](const StudyRow& row) { return std::isfinite(row.value); }));
        QVERIFY(std::ranges::none_of(m_result.figures,
                                     [](const StudyFigure& figure) { return figure.curves.empty(); }));
    }

    StudyResult m_result;

private slots:
    void aPerfectClassifierOfLightErrsByTheOffset()
    {
        run("light");
        const Settings clean{{"part", "classifiers"}, {"conditions", "clean"}, {"planes", "3"}};
        for (const char* method : {"knn", "elm", "forest", "adaboost"}) {
            QVERIFY(row(method, "mean", clean).value > std::sqrt(2) - 1e-6);
        }
        QCOMPARE(row("forest", "within_2cm", clean).paper, 99.29);
        QVERIFY(row("elm", "mean", {{"part", "regressors"}, {"conditions", "clean"}}).value < 1);
    }

    void aChangeInTheTunnelHurtsFrozenMethodsMost()
    {
        run("tunnel");
        const Settings changed{{"conditions", "changed"}, {"updates", "1"}};
        QVERIFY(row("elm", "rmse", changed).value >
                row("elm", "rmse", {{"conditions", "same"}, {"updates", "1"}}).value);
        QVERIFY(row("fr-oselm", "rmse", changed).value < row("elm", "rmse", changed).value);
        QCOMPARE(row("oselm", "rmse", changed).paper, 2.30);
    }

    void fewLabelsGainFromMoreOfThem()
    {
        run("few-labels");
        QVERIFY(row("elm", "mean", {{"training", "80"}}).value <
                row("elm", "mean", {{"training", "20"}}).value);
        VERIFY_NEAR(row("laprls", "mean", {{"gamma_a", "0.03125"}}).value,
                    row("laprls", "mean", {{"gamma_i", "1"}}).value, 1e-3);
    }

    void aFrozenModelDecaysOverTheYear()
    {
        run("churn");
        const Settings last{{"month", "12"}};
        QVERIFY(row("elm", "mean", last).value > 1.3 * row("elm", "mean", {{"month", "0"}}).value);
        QVERIFY(row("fa-oselm", "mean", last).value < row("elm", "mean", last).value);
    }

    void theWolvesAgreeAndTheCommandPrintsTheirRows()
    {
        run("wolves");
        VERIFY_NEAR(row("igwo-grnn", "sigma", {}).value / row("gwo-grnn", "sigma", {}).value, 1, 0.05);
        const QJsonArray rows =
            QJsonDocument::fromJson(runCli({"study", "wolves", "--seeds", "1", "--json"}).out.toUtf8())
                .array();
        QCOMPARE(rows.size(), std::ssize(m_result.rows));
        QCOMPARE(rows[1]["method"].toString(), "igwo-grnn");
        QCOMPARE(rows[1]["metric"].toString(), "sigma");
        QCOMPARE(rows[1]["value"].toDouble(), m_result.rows[1].value);
        QCOMPARE(rows[1]["paper"].toDouble(), 0.336);
        QVERIFY(rows[1]["simulated"].toBool() && rows.last()["paper"].isNull());
        QVERIFY(runCli({"study", "owls"}).err.contains("The studies are: light"));
    }

    void eachStopsWhenCancelled()
    {
        for (const Study& study : allStudies()) {
            std::stop_source stop;
            const Task task(stop.get_token(), [&](double) { stop.request_stop(); });
            QVERIFY_THROWS_EXCEPTION(Cancelled, study.run(1, task));
        }
    }
};

WAYPOST_SUITE(StudiesTest)
#include "studies_test.moc"
