#include "tests/window/driver.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace waypost {
namespace {

/// A window with a new project, and the steps that these tests share.
struct ImportDesk {
    ImportDesk() { user.newProject(scratch / "site.waypost"); }

    /// Opens the file's preview, lets `look` at it, and imports.
    void import(const Path& file, const std::function<void(QDialog&)>& look)
    {
        const size_t before = user.project().scans.size();
        user.answerFileDialog(file);
        user.answerDialog([&](QDialog& dialog) {
            look(dialog);
            awaitPreview(dialog);
            user.press("Import", &dialog);
        });
        user.chooseMenuItem("Import");
        user.waitUntil([&] { return QTest::currentTestFailed() || user.project().scans.size() > before; },
                       "the scans");
    }

    void awaitPreview(QDialog& dialog)
    {
        user.waitUntil([&] { return user.find<QPushButton>("import", &dialog)->isEnabled(); }, "the preview");
    }

    void awaitSummary(QDialog& dialog, const char* words)
    {
        user.waitUntil([&] { return dialog.findChild<QLabel*>("summary")->text().contains(words); }, words);
    }

    void choose(QDialog& dialog, const QString& box, const QString& start)
    {
        QTest::keyClicks(user.find<QComboBox>(box, &dialog), start);
    }

    testing::Scratch scratch;
    testing::Driver user;
};

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void aCleanFileTakesOneClickAndExportsAgain()
    {
        ImportDesk desk;
        writeFile(desk.scratch / "day.csv", "x,y,a,b\n0,0,-40,\n8,0,-70,-40\n4,,-50,\n");
        desk.import(desk.scratch / "day.csv", [&](QDialog& dialog) {
            desk.awaitPreview(dialog);
            QVERIFY(desk.user.find<QPlainTextEdit>("notes", &dialog)
                        ->toPlainText()
                        .contains("day.csv, line 4: y is empty"));
        });
        QCOMPARE(desk.user.message(), "Imported day.csv. Rows taken: 2. Refused: 1.");

        desk.user.answerFileDialog(desk.scratch / "out.csv");
        desk.user.chooseMenuItem("Export scans");
        desk.user.waitUntil([&] { return desk.user.message().startsWith("Exported 2"); }, "the export");
        desk.user.answerDialog([&](QDialog& dialog) {
            desk.awaitSummary(dialog, "has all of these scans already");
            dialog.reject();
        });
        desk.user.window().takeFiles({desk.scratch / "out.csv"});
        desk.user.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(desk.user.project().scans.empty());
    }

    void choicesAreAskedForAndRemembered()
    {
        ImportDesk desk;
        writeFile(desk.scratch / "one.csv", "x,y,tilt,n1\n0,0,5,51\n1,0,7,64\n");
        writeFile(desk.scratch / "two.csv", "x,y,tilt,n1\n2,0,5,58\n3,0,7,60\n");
        desk.import(desk.scratch / "one.csv", [&](QDialog& dialog) {
            desk.awaitSummary(dialog, "say which unit they are in.");
            desk.user.screenshot("import-question");
            desk.choose(dialog, "--signal", "d");
            desk.awaitSummary(dialog, "Transmitters: 2");
            auto* columns = desk.user.find<QTreeWidget>("columns", &dialog);
            columns->setCurrentItem(columns->findItems("tilt", Qt::MatchExactly).front());
            desk.choose(dialog, "role", "N");
        });
        desk.import(desk.scratch / "two.csv", [](QDialog&) {});
        QVERIFY(desk.user.project().transmitters->all() == std::vector<std::string>{"n1"});
        for (const StoredScan& scan : desk.user.project().scans) {
            QVERIFY(scan.readings.front().level < -50);
        }
    }

    void ujiIndoorLocComesInWithItsSplit()
    {
        REQUIRE_PUBLIC_DATA();
        ImportDesk desk;
        desk.import(testing::publicData("originals/ujiindoorloc.zip"), [&](QDialog& dialog) {
            desk.awaitPreview(dialog);
            desk.user.screenshot("import-uji");
        });
        QCOMPARE(desk.user.project().scans.size(), 21'048U);
        QCOMPARE(std::ranges::count(desk.user.project().surveys, true, &Survey::test), 1);
    }
};

WAYPOST_SUITE(ImportDialogTest)

} // namespace waypost

#include "import_test.moc"
