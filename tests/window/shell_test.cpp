#include "core/site/project_scans.h"
#include "tests/window/driver.h"

#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>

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
        user.window().takeFiles({path});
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

    void aDoubleClickOpensAProjectOnce()
    {
        testing::Driver user;
        user.window().openSample("office");
        user.window().openSample("office");
        user.waitUntil([&] { return user.window().projectView() != nullptr; }, "the project");
        QVERIFY(!user.project().scans.empty());
    }

    void everyDroppedFileIsTaken()
    {
        testing::Driver user;
        writeFile(m_scratch / "east.csv", "x,y,a\n0,0,-40\n");
        writeFile(m_scratch / "west.csv", "x,y,a\n9,0,-70\n");
        user.answerFileDialog(m_scratch / "dropped.waypost");
        for (int file = 0; file < 2; ++file) {
            user.answerDialog([&](QDialog& dialog) {
                auto* button = user.find<QPushButton>("import", &dialog);
                user.waitUntil([&] { return button->isEnabled(); }, "the preview");
                button->click();
            });
        }
        user.window().takeFiles({m_scratch / "east.csv", m_scratch / "west.csv"});
        user.waitUntil([&] { return user.window().projectView() && user.project().scans.size() == 2; },
                       "both");
    }

    void anExportOutlastsItsProjectAndAsksBeforeReplacing()
    {
        testing::Driver user;
        user.openSample("Office");
        writeFile(m_scratch / "scans.csv", "precious");
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            QVERIFY(readFile(m_scratch / "scans.csv") == "precious");
            user.answerFileDialog(m_scratch / "scans");
            user.answerDialog(
                [&](QDialog& box) { qobject_cast<QMessageBox*>(&box)->button(answer)->click(); });
            user.chooseMenuItem("Export scans");
        }
        user.window().closeProject();
        user.waitUntil([&] { return readFile(m_scratch / "scans.csv").starts_with("x,y"); }, "the table");
    }

    void theThemeChangesUnderAnOpenProject()
    {
        testing::Driver user;
        user.newProject(m_scratch / "theme.waypost");
        user.press("Compare");
        for (const bool isDark : {true, false}) {
            user.chooseMenuItem("Dark theme");
            QCOMPARE(user.find<QLabel>()->palette().color(QPalette::Window).lightness() < 128, isDark);
        }
    }
};

WAYPOST_SUITE(ShellTest)

} // namespace waypost

#include "shell_test.moc"
