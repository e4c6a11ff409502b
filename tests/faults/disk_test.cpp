#include "core/formats/plain_table.h"
#include "core/storage/project_file.h"
#include "tests/faults/confined.h"
#include "tests/support/small_disk.h"
#include "tests/support/toy_site.h"

#include <QRegularExpression>

namespace waypost {

/// Each command that writes, where it cannot: it says why, and every file stays as it was.
class DiskTest : public QObject {
    Q_OBJECT

    using Files = std::map<Path, std::string>;

    static Files filesIn(const Path& folder)
    {
        Files files;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            files[entry.path().filename()] = readFile(entry.path());
        }
        return files;
    }

    static QStringList projectEdits()
    {
        return {"import site.waypost second.csv", "import site.waypost theirs.waypost",
                "models site.waypost --train --method knn", "calibrate site.waypost --leave-out tx01"};
    }

    /// Each lacks only the name of its output.
    static QStringList exports()
    {
        return {"export site.waypost -o ",        "train first.csv --method knn -o ",
                "update site.wpm second.csv -o ", "locate site.wpm second.csv -o ",
                "models site.waypost -o ",        "compare first.csv --methods knn -o "};
    }

    static QStringList allWrites()
    {
        QStringList commands = projectEdits()
                               << "import new.waypost first.csv" << "export site.waypost -o new.csv";
        for (const QString& command : exports()) {
            commands << command + "old";
        }
        return commands;
    }

    void furnish(const Path& folder) const { std::filesystem::copy(m_originals / "", folder); }

    static void verifyAllRefused(const Path& folder, const QStringList& commands, const QString& cause)
    {
        const Files before = filesIn(folder);
        for (const QString& command : commands) {
            VERIFY_REFUSED(testing::runConfined(folder, command), QRegularExpression(cause));
            QVERIFY2(filesIn(folder) == before, qPrintable(command));
        }
    }

    testing::Scratch m_originals;

private slots:
    void initTestCase()
    {
        writeFile(m_originals / "first.csv", plainTable(testing::ToySite().survey(1)));
        writeFile(m_originals / "second.csv", plainTable(testing::ToySite().survey(2)));
        writeFile(m_originals / "old", "an earlier export");
        for (const char* command :
             {"import site.waypost first.csv", "import theirs.waypost second.csv",
              "models site.waypost --train --method oselm --set nodes=20 -o site.wpm"}) {
            QCOMPARE(testing::runConfined(m_originals / "", command).exitCode, 0);
        }
    }

    void aFullDisk()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        furnish(disk / "");
        disk.fill();
        verifyAllRefused(disk / "", allWrites(), "Cannot .*: (the disk is full|No space left on device)");
        disk.makeRoom();
        QCOMPARE(testing::runConfined(disk / "", projectEdits().front()).exitCode, 0);
    }

    void aDiskThatFillsPartWayThroughAWrite()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        furnish(disk / "");
        const testing::Scratch elsewhere;
        writeFile(elsewhere / "large.csv", plainTable(testing::ToySite{.side = 40}.survey(3)));
        disk.fill();
        std::filesystem::resize_file(disk / "ballast",
                                     std::filesystem::file_size(disk / "ballast") - 100'000);
        const QString large = (elsewhere / "large.csv").c_str();
        verifyAllRefused(disk / "", {"import site.waypost " + large, "export " + large + " -o old"},
                         "the disk is full|No space left on device");
    }

    void aReadOnlyDisk()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        furnish(disk / "");
        disk.makeReadOnly();
        verifyAllRefused(disk / "", allWrites(), "Cannot .*: Read-only file system");
        QCOMPARE(testing::runConfined(disk / "", "info site.waypost").exitCode, 0);
    }

    void aReadOnlyFolder()
    {
        using std::filesystem::perms;
        const testing::Scratch folder;
        furnish(folder / "");
        std::filesystem::permissions(folder / "", perms::owner_read | perms::owner_exec);
        verifyAllRefused(folder / "", allWrites(),
                         "Cannot .*: (Permission denied|it or its folder is read-only)");
        QCOMPARE(testing::runConfined(folder / "", "info site.waypost").exitCode, 0);
        std::filesystem::permissions(folder / "", perms::owner_all);
    }

    void aReadOnlyFileIsNotReplaced()
    {
        const testing::Scratch folder;
        furnish(folder / "");
        for (const char* name : {"old", "site.waypost"}) {
            std::filesystem::permissions(folder / name, std::filesystem::perms::owner_read);
        }
        verifyAllRefused(folder / "", {projectEdits().front(), exports().front() + "old"},
                         "Permission denied");
    }

    void aSecondWriterIsTurnedAwayAndAReaderIsNot()
    {
        const testing::Scratch folder;
        furnish(folder / "");
        const ProjectFile first(folder / "site.waypost", ProjectFile::Access::Write);
        verifyAllRefused(folder / "", projectEdits(), "another program has it open for writing");
        QCOMPARE(testing::runConfined(folder / "", "export site.waypost -o old").exitCode, 0);
    }

    void noExportReplacesAProject()
    {
        const testing::Scratch folder;
        furnish(folder / "");
        QStringList commands = exports();
        for (QString& command : commands) {
            command += "theirs.waypost";
        }
        verifyAllRefused(folder / "", commands, "is not written over");
    }
};

WAYPOST_SUITE(DiskTest)

} // namespace waypost

#include "disk_test.moc"
