#include "core/guide/guide.h"
#include "core/guide/guide_model.h"
#include "core/guide/visits.h"
#include "core/layout/venue_of.h"
#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/plans/placement.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

using namespace waypost;

class GuideTest : public QObject {
    Q_OBJECT

    Guide makeGuide() const
    {
        Guide guide(m_router);
        guide.adopt(m_model, stageOf(m_gallery.project));
        return guide;
    }

    /// The last state, with the notices and visits of all.
    static GuideState play(Guide& guide, Timestamp duration)
    {
        for (Timestamp time = 0; time < duration; time += 250) {
            guide.advance(250, 0);
        }
        return guide.takeState();
    }

    testing::Scratch m_scratch;
    testing::Gallery m_gallery;
    Router m_router{venueOf(m_gallery.project)};
    Model m_model = train(methodNamed("knn"), scanTable(m_gallery.project)).model;

private slots:
    void theAutopilotArrivesAndIsToldOfZonesOnce()
    {
        Guide guide = makeGuide();
        guide.followWalker(NamedSpot{.floor = m_gallery.lower, .at = {4, 4}});
        QVERIFY(play(guide, 4000).notices.empty());
        guide.goTo(NamedSpot::of(m_router.venue(), 0));
        const GuideState state = play(guide, 60'000);
        QVERIFY(state.progress->hasArrived);
        QVERIFY((Bounds{{22, 10}, {32, 20}}.contains(state.truth->xy())));
        QVERIFY(state.dot->simulated && state.dot->fix.position != *state.truth);
        VERIFY_NEAR(distance(state.dot->fix.position, *state.truth), 0, 3);
        QCOMPARE(state.notices.size(), 2U);
        QVERIFY(state.notices[0].event.alert && !state.notices[0].isLive);
        QCOMPARE(state.notices[1].event.zone.message, "<b>Two</b> for one");
        QCOMPARE(std::ranges::count(state.visits, true, &ZoneVisit::simulated), 2);
    }

    void stepFreeTakesTheLift()
    {
        Guide guide = makeGuide();
        guide.followWalker(m_gallery.lower);
        guide.setRouteOptions({.stepFree = true});
        guide.goTo({.floor = m_gallery.upper, .at = {5, 10}},
                   NamedSpot{.floor = m_gallery.lower, .at = {5, 10}});
        QCOMPARE(play(guide, 20'000).truth->floor, 0U);
        const GuideState state = play(guide, 60'000);
        QVERIFY(state.progress->hasArrived);
        VERIFY_NEAR(distance(*state.truth, {5, 10, 4, 1}), 0, 0.01);
    }

    void fixesTakeTheProjectsFloorNumbers()
    {
        Project project = m_gallery.project;
        project.floors.put({.name = "Cellar", .z = -4});
        Guide guide{Router(venueOf(project))};
        guide.adopt(m_model, nullptr);
        guide.followDevice({});
        guide.hear(m_gallery.scanAt({10, 10, 4, 1}, 0));
        const GuideState state = guide.takeState();
        QCOMPARE(state.router.venue().floors[state.dot->fix.position.floor].name, "Upper");
    }

    void eachDeviceHasADotUntilItFallsSilent()
    {
        Guide guide = makeGuide();
        guide.followDevice({});
        for (Timestamp time = 0; time <= 20'000; time += 1000) {
            guide.hear(m_gallery.scanAt({27, 15}, time, "waiter"));
            guide.hear(m_gallery.scanAt({time < 8000 ? 6.0 : 18.0, 6}, time, "child"));
        }
        guide.advance(0, 20'000);
        GuideState state = guide.takeState();
        QCOMPARE(state.dot->name, "waiter");
        QCOMPARE(state.crew.size(), 2U);
        VERIFY_NEAR(distance(state.crew[0].fix.position, {18, 6}), 0, 3);
        VERIFY_NEAR(distance(state.resting.position, {27, 15}), 0, 2);
        QVERIFY(state.notices.back().event.alert && state.notices.back().isLive);
        QCOMPARE(state.notices.back().device, "child");
        QCOMPARE(state.visits.back().left - state.visits.back().entered, 20'000);
        QVERIFY(!state.visits.back().simulated);

        guide.advance(0, 21'000 + longestSilence);
        state = guide.takeState();
        QVERIFY(state.crew.empty() && !state.dot);
    }

    void standingInABayIsNoVisit()
    {
        Guide guide = makeGuide();
        for (Timestamp time = 0; time <= 10'000; time += 1000) {
            guide.hear(m_gallery.scanAt({11.5, 2.5, 4, 1}, time));
        }
        guide.advance(0, 10'000);
        const GuideState state = guide.takeState();
        QVERIFY((Bounds{{10, 0}, {13, 5}}.contains(state.crew.at(0).fix.position.xy())));
        QVERIFY(state.visits.empty());
    }

    void aRouteIsPreviewedWithNoModel()
    {
        Guide guide(m_router);
        guide.hear(m_gallery.scanAt({5, 5}, 0));
        guide.goTo({.floor = m_gallery.upper, .at = {35, 10}},
                   NamedSpot{.floor = m_gallery.upper, .at = {5, 10}});
        guide.adopt(Router(venueOf(m_gallery.project)));
        const GuideState state = play(guide, 1000);
        QVERIFY(state.crew.empty());
        VERIFY_NEAR(state.progress->metresLeft(), 30, 1e-9);
    }

    void aReplayGivesTheSameVisitsEachTime()
    {
        testing::Gallery gallery = m_gallery;
        const Uid walk = gallery.addWalk("Lunch", {{0, {14, 15}}, {10'000, {27, 15}}, {30'000, {27, 15}}});
        Guide guide = makeGuide();
        guide.followReplay({gallery.project, walk});
        VERIFY_NEAR(play(guide, 5000).truth->x, 20.5, 1e-9);
        for (int round = 0; round < 2; ++round) {
            guide.setPlaying(true);
            const GuideState state = play(guide, 31'000);
            QVERIFY(!state.isPlaying);
            keepVisits(gallery.project, state.visits);
        }
        QVERIFY(dwellByZone(gallery.project, false).empty());
        const auto dwells = dwellByZone(gallery.project, true);
        QCOMPARE(dwells.size(), 1U);
        QCOMPARE(dwells[0].visits, 1U);
        VERIFY_NEAR(dwells[0].seconds, 30 - 10 * 8.0 / 13, 3);
    }

    void theModelInServiceKnowsWhichWalksItLearned()
    {
        testing::Gallery gallery = m_gallery;
        const Uid learned = gallery.addWalk("First", {{0, {5, 5}}, {5000, {10, 5}}});
        const auto markAsTest = [&](bool test) {
            gallery.project.surveys.modifyIf([](const Survey& survey) { return survey.name == "First"; },
                                             [&](Survey& survey) { survey.test = test; });
        };
        gallery.addWalk("Second", {{9000, {5, 5}}, {14'000, {10, 5}}});
        ProjectFile file(m_scratch / "service.waypost", ProjectFile::Access::Create);
        markAsTest(false);
        trainVersion(file, gallery.project, methodNamed("knn"), {});
        markAsTest(true); // too late
        const GuideModel model = guideModel(file, gallery.project);
        QCOMPARE(model.version, 1U);
        QVERIFY(model.learnedWalks == std::set{learned});
    }

    void aRouteDoesNotOutliveItsFloors()
    {
        Guide guide = makeGuide();
        guide.followWalker(m_gallery.lower);
        guide.goTo({.floor = m_gallery.upper, .at = {5, 10}});
        QVERIFY(play(guide, 3000).progress->line);
        VERIFY_FAILS(guide.adopt(Router(Venue())), "needs a surveyed place");
        const GuideState state = guide.takeState();
        QVERIFY(!state.progress || !state.progress->line);
    }

    void theWalkerHearsTheNewSurvey()
    {
        Guide guide = makeGuide();
        guide.followWalker(NamedSpot{.floor = m_gallery.upper, .at = {5, 10}});
        Project mirrored = m_gallery.project;
        moveSurvey(mirrored, m_gallery.upper, [](Metres at) { return Metres{40 - at.x, at.y}; });
        guide.adopt(train(methodNamed("knn"), scanTable(mirrored)).model, stageOf(mirrored));
        VERIFY_NEAR(play(guide, 10'000).dot->fix.position.x, 5, 3);
    }

    void aRideEndsOutsideTheWall()
    {
        Project project = m_gallery.project;
        project.strokes.put({.floor = m_gallery.upper, .width = 2, .points = {{37, 17}}});
        Guide guide = makeGuide();
        const Router router(venueOf(project));
        guide.adopt(router);
        guide.followWalker(NamedSpot{.floor = m_gallery.lower, .at = {36, 16}});
        guide.ride(true);
        const Position at = play(guide, 60'000).truth.value();
        QVERIFY(at.floor == 1 && router.venue().grounds[1].isOpen(at.xy()));
    }
};

WAYPOST_SUITE(GuideTest)
#include "guide_test.moc"
