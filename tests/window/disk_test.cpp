#include "tests/support/made_up_project.h"
#include "tests/support/small_disk.h"
#include "tests/window/driver.h"

#include <QDialog>
#include <QLabel>

namespace waypost {

/// The window, where it cannot write: it says why, shows nothing that is not saved, and goes on afterwards.
class WindowDiskTest : public QObject {
    Q_OBJECT

    static void awaitMessage(testing::Driver& user, const char* words)
    {
        user.waitUntil([&] { return user.message().contains(words); }, words);
    }

    static QString refusalToOpen(testing::Driver& user, const Path& path)
    {
        QString message;
        user.answerDialog([&](QDialog& box) {
            message = user.find<QLabel>("qt_msgbox_label", &box)->text();
            box.accept();
        });
        user.window().openProject(path);
        user.waitUntil([&] { return !message.isEmpty(); }, "the refusal");
        return message;
    }

    static Path saved(const Path& path)
    {
        ProjectFile(path, ProjectFile::Access::Create).save({}, testing::madeUpProject());
        return path;
    }

private slots:
    void aFullDiskStopsARecordingAndAnExport()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        testing::Driver user;
        user.openProject(saved(disk / "site.waypost"));
        Recorder& recorder = user.session().recorder();
        const auto record = [&](float level) {
            return recorder.offer(
                {.started = currentTime(), .time = currentTime(), .heard = {{"aa:bb", level}}});
        };
        recorder.markWalk(user.session().floor().id, {1, 1});
        QCOMPARE(record(-50), Recorder::Outcome::Stored);
        const size_t counted = user.project().scans.size();

        disk.fill();
        QCOMPARE(record(-51), Recorder::Outcome::Failed);
        awaitMessage(user, "the disk is full");
        QCOMPARE(recorder.state(), Recorder::State::Idle);
        QCOMPARE(user.project().scans.size(), counted);
        user.answerFileDialog(disk / "scans.csv");
        user.chooseMenuItem("Export scans");
        awaitMessage(user, "No space left on device");
        QVERIFY(!std::filesystem::exists(disk / "scans.csv"));

        disk.makeRoom();
        recorder.markWalk(user.session().floor().id, {2, 2});
        QCOMPARE(record(-52), Recorder::Outcome::Stored);
        QCOMPARE(user.session().workspace().file()->load().scans.size(), counted + 1);
    }

    void anUndoOnAFullDiskChangesNothing()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        testing::Driver user;
        user.openProject(saved(disk / "site.waypost"));
        const size_t scans = user.project().scans.size();
        user.session().workspace().edit("Delete", [](Project& project) { project.scans = {}; });
        disk.fill();
        user.pressKey(Qt::Key_Z, Qt::ControlModifier);
        awaitMessage(user, "the disk is full");
        QVERIFY(user.project().scans.empty());
        disk.makeRoom();
        user.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(user.project().scans.size(), scans);
    }

    void aProjectThatCannotBeWrittenIsNotOpened()
    {
        REQUIRE_SMALL_DISK();
        const testing::SmallDisk disk;
        const Path path = saved(disk / "site.waypost");
        disk.makeReadOnly();
        testing::Driver user;
        QVERIFY(refusalToOpen(user, path).contains("Read-only file system"));
    }

    void aProjectThatAnotherProgramWritesIsNotOpened()
    {
        const testing::Scratch scratch;
        const ProjectFile other(saved(scratch / "site.waypost"), ProjectFile::Access::Write);
        testing::Driver user;
        QVERIFY(refusalToOpen(user, other.path()).contains("another program has it open"));
        QVERIFY(!user.window().projectView());
    }
};

WAYPOST_SUITE(WindowDiskTest)

} // namespace waypost

#include "disk_test.moc"
