#include "core/guide/visits.h"
#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/site/journeys.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace waypost;
using testing::runCli;

class VisitsTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;

private slots:
    void realAndSimulatedVisitsAreCountedApart()
    {
        testing::Gallery gallery;
        keepVisits(gallery.project,
                   std::vector<ZoneVisit>{{Uid::None, gallery.cafe, "@home", 60'000, 90'000},
                                          {Uid::None, gallery.cafe, "@home", 0, 10'500},
                                          {Uid::None, gallery.cafe, "walker", 0, 999'000, true},
                                          {Uid::None, Uid{1}, "in a deleted zone", 0, 1}});
        const std::vector<ZoneDwell> real = dwellByZone(gallery.project, false);
        QCOMPARE(real.size(), 1U);
        QCOMPARE(real[0].devices, 1U);
        QCOMPARE(real[0].meanSeconds(), 20.25);
        QCOMPARE(visitsCsv(gallery.project, false),
                 "zone,category,floor,device,entered,left,seconds,simulated\n"
                 "'=1+1,cafe,Lower,'@home,1970-01-01T00:00:00Z,1970-01-01T00:00:10.500Z,10.5,0\n"
                 "'=1+1,cafe,Lower,'@home,1970-01-01T00:01:00Z,1970-01-01T00:01:30Z,30.0,0\n");
        forgetVisits(gallery.project, false);
        QCOMPARE(gallery.project.visits.size(), 1U);
    }

    void aJourneyIsOneDevicesAndNeverOverlapsItself()
    {
        ScanTable table{.devices = Names({"", "a", "b"}), .walks = {{}}};
        table.surveys = {{.name = "Nine"}, {.name = "Ten"}, {.name = "Colleague"}, {.simulated = true}};
        for (const Scan& scan : std::vector<Scan>{{.time = 4, .survey = 1, .device = 1},
                                                  {.time = 2, .device = 1},
                                                  {.time = 1, .device = 1},
                                                  {.time = 6, .survey = 1, .device = 1},
                                                  {.time = 5, .survey = 2, .device = 1},
                                                  {.time = 9, .survey = 3, .device = 1},
                                                  {.device = 1},
                                                  {.time = 7, .device = 1, .walk = 0},
                                                  {.time = 8, .device = 2, .walk = 0}}) {
            table.append(scan, {});
        }
        QCOMPARE(journeysOf(table), (std::vector<Journey>{{2, 1, 0, 3}, {4}, {5}, {7}, {8}}));
    }

    void theCommandLineFindsVisitsInTimedScans()
    {
        testing::Gallery gallery;
        const Uid crowd = gallery.project.surveys.put({.name = "Crowd"});
        for (const Timestamp day : {0, 86'400'000}) { // the night between is no stay
            for (Timestamp time = 0; time <= 15'000; time += 1000) {
                addScan(gallery.project, gallery.scanAt({27, 15}, day + time), {.survey = crowd});
            }
        }
        const std::string path = m_scratch / "gallery.waypost";
        {
            ProjectFile file(path, ProjectFile::Access::Create);
            file.save({}, gallery.project);
            trainVersion(file, gallery.project, methodNamed("knn"), {});
        }
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(runCli({"visits", path, path, "--keep"}).exitCode, 0);
        }
        const QJsonArray zones =
            QJsonDocument::fromJson(runCli({"visits", path, "--json"}).out.toUtf8()).array();
        QCOMPARE(zones.size(), 1);
        QCOMPARE(zones[0]["zone"], "=1+1");
        QCOMPARE(zones[0]["visits"], 2);
        QCOMPARE(zones[0]["seconds"], 30);
        QVERIFY(runCli({"visits", path, "--simulated"}).err.contains("2 real visits"));
    }
};

WAYPOST_SUITE(VisitsTest)
#include "visits_test.moc"
