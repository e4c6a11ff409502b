#include "core/guide/guide_model.h"
#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/plans/floors.h"
#include "core/plans/placement.h"
#include "tests/guide/gallery.h"
#include "tests/support/testing.h"

using namespace waypost;

/// The model in service, as the project changes under it.
class VersionsTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;

private slots:
    void aModelIsNotUsedOnceItsSurveyHasMoved()
    {
        const testing::Gallery gallery;
        ProjectFile file(m_scratch / "moved.waypost", ProjectFile::Access::Create);
        trainVersion(file, gallery.project, methodNamed("knn"), {});
        rollBackTo(file, 1, gallery.project);
        const std::vector<std::function<void(Project&)>> changes{
            [&](Project& project) {
                moveSurvey(project, gallery.upper, [](Metres at) { return at * 1.01; });
            },
            [&](Project& project) { setFloorHeight(project, gallery.upper, 6); },
            [&](Project& project) { renameFloor(project, gallery.upper, "Roof"); },
            [&](Project& project) { eraseFloor(project, gallery.upper); }};
        for (const auto& change : changes) {
            Project project = gallery.project;
            change(project);
            VERIFY_FAILS(modelForUse(file, 2, project), "Floor \"Upper\" has been moved");
        }
        Project project = gallery.project;
        changes[0](project);
        QCOMPARE(guideModel(file, project).version, 0U);
        VERIFY_FAILS(rollBackTo(file, 1, project), "train again");
    }

    void aCorrectedPointOrANewFloorOutdatesNothing()
    {
        Project project = testing::Gallery().project;
        ProjectFile file(m_scratch / "corrected.waypost", ProjectFile::Access::Create);
        trainVersion(file, project, methodNamed("knn"), {});
        project.points.modify(project.points.begin()->id, [](Point& point) { point.at.x += 5; });
        addFloor(project, "Roof");
        QCOMPARE(guideModel(file, project).version, 1U);
    }

    void anUpdateThatLearnsNothingKeepsNoCopy()
    {
        Project project = testing::Gallery().project;
        ProjectFile file(m_scratch / "idle.waypost", ProjectFile::Access::Create);
        trainVersion(file, project, methodNamed("field"), {});
        addScan(project, {.heard = {{"elsewhere", -50}}}, {.survey = surveyNamed(project, "Crowd", false)});
        const ModelVersion idle = updateVersion(file, project);
        QVERIFY(idle.learned == 0 && file.runModel(idle.id).empty());
        QVERIFY(modelOfVersion(file, 2) == modelOfVersion(file, 1));
    }

    void theCommandLineTakesOffADevicesOffset()
    {
        testing::Gallery gallery;
        gallery.project.devices.put({.id = uidOfName("deaf"), .name = "deaf", .offset = -15});
        const std::string path = m_scratch / "offset.waypost";
        {
            ProjectFile file(path, ProjectFile::Access::Create);
            file.save({}, gallery.project);
            trainVersion(file, gallery.project, methodNamed("knn"), {});
        }
        const LiveScan scan = gallery.scanAt({11, 3}, 0);
        const auto parked = [&](const char* device, int offset) {
            std::string csv = "device,transmitter,rssi\n";
            for (const Heard& heard : scan.heard) {
                csv +=
                    fmt::format("{},{},{}\n", device, heard.transmitter, std::lround(heard.level) + offset);
            }
            writeFile(m_scratch / "here.csv", csv);
            return testing::runCli({"park", path, "--scans", m_scratch / "here.csv"}).out.section(" on ", 1);
        };
        QVERIFY(parked("phone", 0).startsWith("Lower"));
        QCOMPARE(parked("deaf", -15), parked("phone", 0));
    }
};

WAYPOST_SUITE(VersionsTest)
#include "versions_test.moc"
