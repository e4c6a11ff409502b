#include "core/site/project_scans.h"
#include "tests/window/driver.h"

#include <QDialog>
#include <QMenuBar>

namespace waypost {

class ShellTest : public QObject {
    Q_OBJECT

    testing::Scratch m_scratch;

private slots:
    void aProjectWithADotInItsNameGetsItsSuffix()
    {
        testing::Driver user;
        user.newProject(m_scratch / "Hall 3.1");
        QVERIFY(std::filesystem::exists(m_scratch / "Hall 3.1.waypost"));
        QCOMPARE(user.window().windowTitle(), "Hall 3.1 – Waypost");
    }

    void aProjectInCapitalsIsAProject()
    {
        const Path path = m_scratch / "SITE.WAYPOST";
        ProjectFile(path, ProjectFile::Access::Create).save({}, {});
        testing::Driver user;
        user.window().takeFile(path);
        user.waitUntil([&] { return user.window().projectView() != nullptr; }, "the project");
        QCOMPARE(user.window().windowTitle(), "SITE – Waypost");
    }

    void noDialogOpensOnAProjectThatIsBeingLeft()
    {
        testing::Driver user;
        user.newProject(m_scratch / "first.waypost");
        const auto isUsable = [&] {
            return user.window().menuBar()->isEnabled() || user.window().projectView()->isEnabled();
        };
        user.answerDialog([](QDialog& refusal) { refusal.accept(); });
        user.window().openProject(m_scratch / "missing.waypost");
        QVERIFY(!isUsable());
        user.waitUntil(isUsable, "the first project again");
        user.press("Compare");
        QVERIFY(user.window().projectView()->mode("compare")->isActive());
    }

    void anExportedViewOfSimulatedDataSaysSo()
    {
        testing::Driver user;
        user.newProject(m_scratch / "view.waypost");
        const auto exportsTheMark = [&](const char* name) {
            user.answerFileDialog(m_scratch / name);
            user.chooseMenuItem("Export the plan view");
            return readFile(m_scratch / name).find("Simulated data") != std::string::npos;
        };
        QVERIFY(!exportsTheMark("real.svg"));
        user.session().workspace().edit("Add", [](Project& project) { surveyNamed(project, "Trial", true); });
        QVERIFY(exportsTheMark("simulated.svg"));
    }

    void aNumberThatRoundsToZeroHasNoMinus()
    {
        QCOMPARE(ui::formatNumber(-0.004, 2), "0.00");
        QCOMPARE(ui::formatNumber(-0.006, 2), "-0.01");
    }
};

WAYPOST_SUITE(ShellTest)

} // namespace waypost

#include "shell_test.moc"
