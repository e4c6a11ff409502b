#pragma once

#include "core/storage/project_file.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

class QThreadPool;

namespace waypost {

/// The open project. There is no Save: an edit is on disk before anything shows it.
///
/// An edit is a function that changes a copy of the project. If it throws, or the disk refuses, nothing
/// changes, `failed` says why, and the call returns false.
class Workspace : public QObject {
    Q_OBJECT

public:
    using Edit = std::function<void(Project&)>;
    using Done = std::function<void(bool saved)>;

    /// A file and what it holds. Opening one is the slow part, and any thread may do it.
    struct Opened {
        Opened(const Path& path, ProjectFile::Access access);

        std::shared_ptr<ProjectFile> file;
        Project project;
    };

    explicit Workspace(Opened opened, QObject* parent = nullptr);
    ~Workspace() override;

    /// Copy it to keep it, or to give it to a job.
    const Project& project() const { return m_project; }
    /// For runs, which jobs may read and write. Edits go through this class.
    const std::shared_ptr<ProjectFile>& file() const { return m_file; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// One step that can be undone. Consecutive edits of the same `group` are a single step.
    bool edit(const QString& text, const Edit& change, Uid group = Uid::None);
    /// A change that is not the user's to undo, such as a posted scan or a remembered choice.
    bool store(const Edit& change);

    // These end with `done`, on this thread. `change` must own all that it uses. All edits are made in the
    // order asked, so the two above wait for these.

    /// As `edit`, for one too large to wait for.
    void editInBackground(const QString& text, Edit change, Done done = {});
    /// For an edit that passes over every scan: at once in a small project, otherwise in the background.
    void editThroughout(const QString& text, Edit change, Done done = {});
    /// As `store`, for changes that keep coming.
    void storeInBackground(Edit change, Done done = {});
    bool isSaving() const { return m_backgroundEdits > 0; }

signals:
    /// Compare `before` with `project()` to learn what changed: `before.points == project().points`.
    void changed(const waypost::Project& before);
    void failed(const QString& message);
    void savingChanged();

private:
    class Step;
    struct Change {
        Project before;
        Project after;
    };

    std::optional<Change> tryCommit(const Edit& change);
    std::optional<Change> commitNow(const Edit& change);
    void commitLater(Edit change, Done done, const std::optional<QString>& step = {});
    void remember(const QString& text, Change change, Uid group);
    void rememberBackgroundSteps();
    void publish();

    std::shared_ptr<ProjectFile> m_file;
    Project m_project;
    /// What the file holds: ahead of m_project while a background edit is on its way back.
    Project m_committed;
    /// Committed too, but not yet on the stack.
    std::vector<std::pair<QString, Change>> m_backgroundSteps;
    std::mutex m_committedMutex;
    QUndoStack m_undoStack;
    int m_backgroundEdits = 0;
    int m_stepsUnderWay = 0; ///< those of them that can be undone
    std::unique_ptr<QThreadPool> m_writer;
};

} // namespace waypost
