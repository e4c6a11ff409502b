#include "core/guide/guide_model.h"
#include "core/guide/parking.h"
#include "core/guide/trips.h"
#include "core/layout/venue_of.h"
#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/plans/placement.h"
#include "core/simulation/samples.h"
#include "core/site/survey_edits.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using testing::runCli;

class ParkingTest : public QObject {
    Q_OBJECT

    static QJsonObject jsonOf(const std::vector<std::string>& arguments)
    {
        return QJsonDocument::fromJson(runCli(arguments).out.toUtf8()).object();
    }

    testing::Scratch m_scratch;

private slots:
    void theCarStaysInItsBayThroughRenamingAndRescaling()
    {
        testing::Gallery gallery;
        Project& project = gallery.project;
        const Venue before = venueOf(project);
        setParkedCar(project, ParkedCar{gallery.upper, {14.25, 6}, 1.5, 1'700'000'000'000, true});
        QVERIFY(venueOf(project) == before); // so no exported model tells of it
        project.floors.modify(gallery.upper, [](Floor& floor) { floor.name = "Roof"; });
        moveSurvey(project, gallery.lower, [](Metres at) { return at * 5; });
        moveSurvey(project, gallery.upper, [](Metres at) { return at * 2; });
        ProjectFile(m_scratch / "kept.waypost", ProjectFile::Access::Create).save({}, project);

        Project opened = ProjectFile(m_scratch / "kept.waypost", ProjectFile::Access::Read).load();
        QVERIFY((parkedCar(opened) == ParkedCar{gallery.upper, {28.5, 12}, 3, 1'700'000'000'000, true}));
        QCOMPARE(nearestBay(opened, *parkedCar(opened))->name, "A2");
        QVERIFY(!nearestBay(opened, {gallery.lower, {28.5, 12}}));
        eraseFloor(opened, gallery.upper);
        QVERIFY(!parkedCar(opened));
    }

    /// `waypost-cli trips` runs a hundred.
    void tripsEndAtTheCar()
    {
        const Project project = makeSample("car-park");
        const ProjectFile file(m_scratch / "car-park.waypost", ProjectFile::Access::Create);
        const std::vector<Trip> trips = TripPlanner(Router(venueOf(project)), stageOf(project))
                                            .simulate(guideModel(file, project).model, 20, 1);
        QVERIFY(std::ranges::count_if(trips, &Trip::isFound) >= 19);
        QVERIFY(std::ranges::any_of(
            trips, [](const Trip& trip) { return std::abs(trip.start.z - trip.car.z) > 5; }));
    }

    void theCommandLineParksCorrectsAndLeadsBack()
    {
        testing::Gallery gallery;
        const std::string path = m_scratch / "gallery.waypost";
        {
            ProjectFile file(path, ProjectFile::Access::Create);
            file.save({}, gallery.project);
            trainVersion(file, gallery.project, methodNamed("knn"), {});
        }
        QVERIFY(runCli({"park", path}).err.contains("No car is parked"));
        std::string header;
        std::string levels;
        for (const Heard& heard : gallery.scanAt({11, 3, 4, 1}, 0).heard) {
            header += heard.transmitter + ',';
            levels += fmt::format("{},", heard.level);
        }
        writeFile(m_scratch / "here.csv", header + "device\n" + levels + "phone\n");
        const QJsonObject parked = jsonOf({"park", path, "--scans", m_scratch / "here.csv", "--json"});
        QCOMPARE(parked["floor"], "Upper");
        QCOMPARE(parked["bay"], "A1");

        const QJsonObject corrected = jsonOf({"park", path, "--correct", "a2", "--json"});
        QCOMPARE(corrected["x"], 14.5);
        QCOMPARE(corrected["time"], parked["time"]);
        QVERIFY(corrected["radius"].isNull());
        QVERIFY(runCli({"park", path, "--from", "Nursery", "--step-free"}).out.contains("Take East lift up"));
        QVERIFY(runCli({"park", path, "--at", "1,1@Attic"}).err.contains("Attic"));
        QVERIFY(runCli({"park", path}).out.contains("nearest bay A2"));
        QCOMPARE(runCli({"park", path, "--forget"}).exitCode, 0);
        QCOMPARE(runCli({"park", path}).exitCode, 1);
    }
};

WAYPOST_SUITE(ParkingTest)
#include "parking_test.moc"
