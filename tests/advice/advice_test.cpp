#include "core/advice/advice.h"
#include "core/base/statistics.h"
#include "core/formats/source.h"
#include "core/plans/plan_file.h"
#include "core/simulation/samples.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using namespace waypost::testing;

class AdviceTest : public QObject {
    Q_OBJECT

    static FloorAdvice adviceOn(const Project& project, const Outline& outline,
                                const std::optional<SurveyCheck>& check = {})
    {
        return adviseFloor({project, *project.floors.begin(), scansToLearn(project), check}, outline, 5);
    }

    /// The office with no scans in `hole`. Its points there stay as planned ones, or go.
    Project officeWithout(const Bounds& hole, bool keepsPoints) const
    {
        Project project = m_office;
        project.scans.eraseIf(
            [&](const StoredScan& scan) { return hole.contains(m_office.points.at(scan.point).at); });
        project.points.eraseIf([&](const Point& point) { return !keepsPoints && hole.contains(point.at); });
        return project;
    }

    Project m_office;
    Outline m_outline;

private slots:
    void initTestCase()
    {
        m_office = makeSample("office");
        m_outline = findOutline(*m_office.plans.begin());
    }

    void theOutlineIsTheBuildingAndNotTheMargin()
    {
        const Bounds building{{0, 0}, {43.2, 23.4}};
        for (const Metres spot : m_outline.standing.cells()) {
            QVERIFY2(building.contains(spot), fmt::format("{} {}", spot.x, spot.y).c_str());
        }
        for (const Point& point : m_office.points) {
            QVERIFY(m_outline.inside.contains(point.at));
        }
        QVERIFY(!m_outline.standing.contains({10.8, 20})); // a partition
    }

    void findsTheBuildingOnARealPlan()
    {
        REQUIRE_PUBLIC_DATA();
        const Plan plan = readPlan(publicData("drift/office/plan.png"));
        const Outline outline = findOutline(plan);
        const ScanTable survey = readSource(publicData("drift/office/01-survey.csv.gz")).table;
        for (const Scan& scan : survey.scans) {
            QVERIFY(outline.inside.contains(scan.position->xy()));
        }
    }

    void aFrameAndATitleBlockAreNotTheBuilding()
    {
        Plan plan = planFromBytes(
            "framed.svg", "<svg viewBox='0 0 600 400'><path fill='none' stroke='black' d='M5 5H595V395H5Z"
                          "M480 395V350H595M100 80H400V300H250M230 300H100V80'/></svg>");
        const double metresPerPixel = 60.0 / plan.width;
        plan.transform = {{0, 40}, {metresPerPixel, 0}, {0, -metresPerPixel}};
        const Bounds found = findOutline(plan).inside.bounds();
        VERIFY_NEAR((found.low - Metres{10, 10}).length(), 0, 0.5);
        VERIFY_NEAR((found.high - Metres{40, 32}).length(), 0, 0.5);
    }

    void aHoleInTheSurveyComesFirstWithOrWithoutAPlan()
    {
        const Bounds hole{{5, 6}, {14, 15}};
        const Project project = officeWithout(hole, false);
        for (const Outline& outline : {m_outline, Outline()}) {
            const FloorAdvice advice = adviceOn(project, outline);
            QCOMPARE(advice.next.size(), 5);
            QVERIFY(hole.grown(-2).contains(advice.next[0].at));
            QVERIFY((advice.next[0].at - advice.next[1].at).length() > 2);
            VERIFY_NEAR(advice.coverage.valueAt(advice.next[0].at), advice.next[0].gap, 1e-4);
            QVERIFY(std::isnan(advice.coverage.valueAt({20, -2.5})));
        }
    }

    void anUnsurveyedWingIsFoundFromThePlan()
    {
        const FloorAdvice advice = adviceOn(officeWithout({{25, -1}, {50, 30}}, false), m_outline);
        for (const Suggestion& suggestion : advice.next) {
            QVERIFY(suggestion.at.x > 25 && m_outline.standing.contains(suggestion.at));
        }
    }

    void plannedPointsComeBeforeAnyOtherSpot()
    {
        const Project project = officeWithout({{5, 6}, {14, 15}}, true);
        for (const Suggestion& suggestion : adviceOn(project, m_outline).next) {
            QCOMPARE(project.points.at(suggestion.planned).at, suggestion.at);
        }
    }

    void anEmptyFloorGetsAdviceOnlyFromItsPlan()
    {
        const Project project = officeWithout({{-1, -1}, {50, 30}}, false);
        QVERIFY(!checkSurvey(scansToLearn(project)));
        QVERIFY(adviceOn(project, {}).next.empty());
        QCOMPARE(adviceOn(project, m_outline).next.size(), 5);
    }

    void theExpectedErrorFollowsHeldOutErrorsAndGrowsInAHole()
    {
        const Project project = officeWithout({{5, 6}, {14, 15}}, false);
        const auto check = checkSurvey(scansToLearn(project), {}, "knn");
        const Heatmap expected = adviceOn(project, m_outline, check).expectedError;
        const double heldOut = meanOf(check->scoring.sortedErrors());
        VERIFY_NEAR(quantileOver(expected, 0.5) / heldOut, 0.85, 0.15); // a held-out point leaves a gap
        QVERIFY(expected.valueAt({9.5, 10.5}) > 1.3 * heldOut);
    }

    void theVerdictWaitsForTheWholeInterval()
    {
        const SurveyCheck check{.p90 = 4, .interval = Interval{3.5, 4.6}};
        QCOMPARE(check.against(3.9), SurveyCheck::Verdict::Short);
        QCOMPARE(check.against(4.5), SurveyCheck::Verdict::Nearly);
        QCOMPARE(check.against(4.6), SurveyCheck::Verdict::Reached);
    }

    void theCommandGivesTheSameAdvice()
    {
        const Scratch scratch;
        const Path path = scratch / "office.waypost";
        runCli({"sample", "office", "-o", path});
        const CliResult result = runCli({"advise", path, "--method", "knn", "--target", "20", "--json"});
        const QJsonDocument json = QJsonDocument::fromJson(result.out.toUtf8());
        const auto check = checkSurvey(scansToLearn(m_office), {}, "knn");
        QCOMPARE(json["held_out"]["p90"].toDouble(), check->p90);
        QCOMPARE(json["held_out"]["verdict"].toString(), "reached");
        QCOMPARE(json["floors"][0]["next"][0]["x"].toDouble(),
                 adviceOn(m_office, m_outline, check).next[0].at.x);
        QVERIFY(json["simulated"].toBool());
        QVERIFY(runCli({"advise", path, "--target", "0"}).err.contains("above 0"));
    }
};

WAYPOST_SUITE(AdviceTest)
#include "advice_test.moc"
