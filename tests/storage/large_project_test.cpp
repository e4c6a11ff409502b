#include "core/site/project_scans.h"
#include "core/workspace/inquiry.h"
#include "core/workspace/workspace.h"
#include "tests/support/testing.h"

#include <QUndoGroup>

using namespace waypost;

class LargeProjectTest : public QObject {
    Q_OBJECT

    static constexpr size_t manyPoints = 9000;

    static void addManyPoints(Project& project)
    {
        const Uid floor = project.floors.put({.name = "0"});
        while (project.points.size() < manyPoints) {
            project.points.put({.floor = floor});
        }
    }

private slots:
    void editsUndoInTheBackgroundAndInTheOrderAsked()
    {
        const testing::Scratch scratch;
        Workspace workspace({scratch / "site.waypost", ProjectFile::Access::Create});
        workspace.store(addManyPoints);
        bool saved = false;
        workspace.editThroughout(
            "Clear", [](Project& project) { project.points = {}; }, [&](bool done) { saved = done; });
        QCOMPARE(workspace.project().points.size(), manyPoints);
        QTRY_VERIFY(saved);
        QVERIFY(workspace.project().points.empty());

        workspace.undoStack().undo();
        QVERIFY(workspace.isSaving());
        workspace.store(
            [](Project& project) { project.setSetting("seen", std::to_string(project.points.size())); });
        QVERIFY(workspace.project().setting("seen") == std::to_string(manyPoints));
        QCOMPARE(workspace.file()->load().points.size(), manyPoints);
    }

    void anInquirySkipsToTheLastQuestion()
    {
        Project project;
        Inquiry inquiry;
        std::vector<size_t> answers;
        const auto ask = [&] {
            inquiry.ask(
                project, [](const Project& asked) { return asked.points.size(); },
                [&](size_t answer) { answers.push_back(answer); });
        };
        ask();
        QCOMPARE(answers, std::vector<size_t>{0});
        addManyPoints(project);
        for (int change = 0; change < 5; ++change) {
            ask();
            project.points.put({});
        }
        QTRY_COMPARE(answers, (std::vector<size_t>{0, manyPoints, manyPoints + 4}));
    }

    void stepsStackInTheOrderMadeAndWaitForEachOther()
    {
        const testing::Scratch scratch;
        Workspace workspace({scratch / "site.waypost", ProjectFile::Access::Create});
        QUndoGroup menu;
        menu.addStack(&workspace.undoStack());
        workspace.undoStack().setActive();
        workspace.editInBackground("First", addManyPoints);
        workspace.edit("Second", [](Project& project) { project.floors.put({.name = "1"}); });
        QVERIFY(!menu.canUndo());
        QTRY_VERIFY(menu.canUndo());
        QCOMPARE(workspace.undoStack().text(0), "First");
        QCOMPARE(menu.undoText(), "Second");
    }

    void undoLeavesOtherScansTheirUnit()
    {
        const testing::Scratch scratch;
        Workspace workspace({scratch / "site.waypost", ProjectFile::Access::Create});
        const auto addLight = [](const char* survey) {
            return [survey](Project& project) {
                addScan(project, {.unit = SignalUnit::Linear, .heard = {{"lamp", 400}}},
                        {.survey = surveyNamed(project, survey, false)});
            };
        };
        workspace.edit("Import", addLight("Imported"));
        workspace.store(addLight("Posted"));
        workspace.undoStack().undo();
        QVERIFY(workspace.project().scans.size() == 1 && workspace.project().unit == SignalUnit::Linear);
    }

    void aZoneThatTheSimulatedWalkerVisitedCanBeUndone()
    {
        const testing::Scratch scratch;
        Workspace workspace({scratch / "site.waypost", ProjectFile::Access::Create});
        Uid zone = Uid::None;
        workspace.edit("Draw", [&](Project& project) {
            zone = project.zones.put({.floor = project.floors.put({.name = "0"}), .outline = {{1, 1}}});
        });
        QVERIFY(workspace.store(
            [&](Project& project) { project.visits.put({.zone = zone, .simulated = true}); }));
        workspace.undoStack().undo();
        QVERIFY(workspace.project().zones.empty());
    }
};

WAYPOST_SUITE(LargeProjectTest)
#include "large_project_test.moc"
