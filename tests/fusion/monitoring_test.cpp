#include "core/monitoring/history.h"
#include "core/monitoring/versions.h"
#include "tests/fusion/ageing_hall.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using fusion::Change;
using testing::takenOn;

class MonitoringTest : public QObject {
    Q_OBJECT

    static std::vector<PeriodReport> reportsOf(const ScanTable& table, const MonitorOptions& options)
    {
        std::vector<PeriodReport> reports;
        monitor(table, options, [&](PeriodReport report) { reports.push_back(std::move(report)); });
        return reports;
    }

    static QStringList periodNames(const ScanTable& table, PeriodBy by)
    {
        QStringList names;
        for (const Period& period : periodsOf(table, by)) {
            names << period.name.c_str();
        }
        return names;
    }

    static void addTo(const Path& path, const ScanTable& table)
    {
        ProjectFile file(path, ProjectFile::Access::Create);
        const Project before = file.load();
        Project after = before;
        addScans(after, table);
        file.save(before, after);
    }

    testing::Scratch m_scratch;

private slots:
    void periodsFollowSurveysOrTheCalendar()
    {
        ScanTable table = testing::ageingHall();
        QCOMPARE(periodNames(table, PeriodBy::Automatic), QStringList({"first", "quiet", "crowd, check"}));
        QCOMPARE(periodNames(table, PeriodBy::Month),
                 QStringList({"2024-01-01", "2024-02-01", "2024-03-01"}));
        QCOMPARE(periodNames(table, PeriodBy::Week), QStringList({"2024-01-01", "2024-02-05", "2024-03-11"}));
        for (Scan& scan : table.scans) {
            scan.survey = 0;
        }
        QCOMPARE(periodNames(table, PeriodBy::Automatic), periodNames(table, PeriodBy::Month));
        VERIFY_FAILS(reportsOf(table, {.method = "knn", .by = PeriodBy::Survey}), "only one period");
    }

    void tooManySurveysGiveWayToMonths()
    {
        const ScanTable one = testing::Hall().scans(1);
        ScanTable table = one.select({});
        for (int day = 0; day <= static_cast<int>(mostPeriods); ++day) {
            table.append(takenOn(day, std::to_string(day), one));
        }
        VERIFY_FAILS(periodsOf(table, PeriodBy::Survey), "401 periods");
        QCOMPARE(periodsOf(table, PeriodBy::Automatic).size(), 14U); // to February 2025
    }

    void scansBeforeTheFirstSurveyJoinItInOrder()
    {
        testing::Hall hall;
        ScanTable table = takenOn(0, "early", hall.crowd(1));
        table.append(takenOn(1, "first", hall.scans(1)));
        table.append(takenOn(2, "late", hall.crowd(1)));
        QCOMPARE(periodNames(table, PeriodBy::Survey), QStringList({"first", "late"}));
        QCOMPARE(periodsOf(table, PeriodBy::Survey).front().rows, std::vector<uint32_t>({0, 1}));
    }

    void aMethodThatKeepsItsInputsOutlivesTheLossOfAllOfThem()
    {
        testing::Hall hall;
        ScanTable table = takenOn(0, "first", hall.survey());
        hall.replaceEvery(1);
        table.append(takenOn(30, "again", hall.survey()));
        table.append(takenOn(60, "check", hall.scans(20)));
        const auto reports = reportsOf(table, {"oselm", {{"nodes", "20"}}});
        QCOMPARE(reports[1].countOf(Change::New), 24U);
        QCOMPARE(reports[1].countOf(Change::Lost), 24U);
        QVERIFY(reports[2].updated == reports[2].frozen);
    }

    void findsWhatChangedAndWhere()
    {
        const auto reports = reportsOf(testing::ageingHall(), {"fusion", {{"network", "0"}}});
        QVERIFY(reports[1].transmitters.empty());
        QCOMPARE(reports[1].staleShare(), 0.0);

        const PeriodReport& march = reports[2];
        QCOMPARE(march.countOf(Change::Lost), 6U);
        QCOMPARE(march.countOf(Change::New), 6U);
        QCOMPARE(march.countOf(Change::Moved), 1U);
        QCOMPARE(march.transmitters.back().transmitter, "t20");
        VERIFY_NEAR(march.transmitters.back().shift, -15, 4);
        for (const Staleness& square : march.squares) {
            QVERIFY(square.isStale() ? square.at.x < 35 : square.at.x > 10);
        }
        QVERIFY(metricsOf(march.updated).mean < metricsOf(march.frozen).mean);
    }

    void aSurveyIsJudgedBeforeItIsLearnedAndThenClearsItsArea()
    {
        testing::Hall hall;
        ScanTable table = takenOn(0, "first", hall.survey());
        hall.replaceEvery(2);
        table.append(takenOn(30, "again", hall.survey()));
        table.append(takenOn(60, "check", hall.scans(150)));
        const auto reports = reportsOf(table, {"knn"});
        QVERIFY(reports[1].updated == reports[1].frozen);
        QVERIFY(metricsOf(reports[2].updated).mean < 0.8 * metricsOf(reports[2].frozen).mean);
        QVERIFY(reports[1].staleShare() > 0.9 && reports[2].staleShare() < 0.05);

        const auto blind = reportsOf(table, {.method = "knn", .crowdOnly = true});
        QVERIFY(blind[2].updated == blind[2].frozen);
    }

    void theCommandLineKeepsVersionsAndRollsBack()
    {
        const std::string project = m_scratch / "site.waypost";
        const auto exported = [&](std::vector<std::string> words) {
            words.insert(words.end(), {"-o", m_scratch / "model.wpm"});
            const auto result = testing::runCli(words);
            return result.exitCode == 0 ? readFile(m_scratch / "model.wpm") : result.err.toStdString();
        };
        testing::Hall hall;
        addTo(project, takenOn(0, "first", hall.survey()));
        QVERIFY(testing::runCli({"models", project, "--update"}).err.contains("train one first"));
        const std::string first = exported({"models", project, "--train", "--method", "field"});
        QVERIFY(first.starts_with("WAYPOSTM"));

        addTo(project, takenOn(40, "crowd", hall.crowd(100)));
        const std::string second = exported({"models", project, "--update"});
        QVERIFY(second.starts_with("WAYPOSTM") && second != first);
        QVERIFY(exported({"models", project, "--roll-back", "1"}) == first);
        QVERIFY(exported({"models", project, "2"}) == second);
        QVERIFY(testing::runCli({"models", project, "--update"}).err.contains("no new scans"));
        QVERIFY(testing::runCli({"models", project, "--roll-back", "9"}).err.contains("no model version 9"));

        const auto versions = modelVersions(ProjectFile(project, ProjectFile::Access::Read));
        QCOMPARE(versions.size(), 3U);
        QCOMPARE(versions[1].learned + versions[1].leftOut, 100U);
        QVERIFY(versions[2].restored == 1 && versions[2].simulated);

        const auto monitored = testing::runCli({"monitor", project, "--method", "knn", "--json"});
        const QJsonObject json = QJsonDocument::fromJson(monitored.out.toUtf8()).object();
        QVERIFY(json["simulated"].toBool());
        QCOMPARE(json["periods"][1]["scans"].toInt(), 100);
    }
};

WAYPOST_SUITE(MonitoringTest)
#include "monitoring_test.moc"
