#include "core/workspace/workspace.h"

#include "core/storage/consistency.h"
#include "core/workspace/inquiry.h"
#include "core/workspace/job.h"

#include <QThreadPool>

namespace waypost {
namespace {

/// Freeing a million scans would hold up the window.
template <class Value>
void freeInBackground(Value value)
{
    QThreadPool::globalInstance()->start([held = std::make_shared<Value>(std::move(value))] { *held = {}; });
}

} // namespace

/// Undo and redo replay the step's own difference, each the other's way round. So they cannot drift
/// apart, and what was stored in between, such as a posted scan, stays.
class Workspace::Step : public QUndoCommand {
public:
    Step(Workspace& workspace, const QString& text, Change change, Uid group)
        : QUndoCommand(text), m_workspace(workspace), m_changes{std::move(change)}, m_group(group)
    {
    }

    ~Step() override
    {
        if (isOfLargeProject()) {
            freeInBackground(std::move(m_changes));
        }
    }

    int id() const override { return m_group == Uid::None ? -1 : 0; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto* next = static_cast<const Step*>(command);
        if (next->m_group == m_group) {
            m_changes.push_back(next->m_changes.front());
        }
        return next->m_group == m_group;
    }

    void undo() override
    {
        replay(&QUndoStack::redo, [changes = m_changes](Project& project) {
            std::for_each(changes.rbegin(), changes.rend(),
                          [&](const Change& change) { project.applyChange(change.after, change.before); });
            // A real visit holds its zone in place, but not one of the simulated walker's.
            project.visits.eraseIf([&](const ZoneVisit& visit) {
                return visit.simulated && !project.zones.contains(visit.zone);
            });
        });
    }

    void redo() override
    {
        replay(&QUndoStack::undo, [changes = m_changes](Project& project) {
            for (const Change& change : changes) {
                project.applyChange(change.before, change.after);
            }
        });
    }

private:
    using Move = void (QUndoStack::*)();

    bool isOfLargeProject() const
    {
        return isLarge(m_changes.front().before) || isLarge(m_changes.back().after);
    }

    void replay(Move moveBack, const Edit& edit)
    {
        if (std::exchange(m_isMade, false)) {
            return;
        }
        if (isOfLargeProject()) {
            m_workspace.storeInBackground(
                edit, [this, &stack = m_workspace.undoStack(), moveBack, edit](bool saved) {
                    // By now the stack may have moved on, or dropped this step.
                    if (!saved &&
                        stack.command(stack.index() - (moveBack == &QUndoStack::undo ? 1 : 0)) == this) {
                        recover(moveBack, edit);
                    }
                });
        } else if (!m_workspace.store(edit)) {
            recover(moveBack, edit);
        }
    }

    /// A step that no longer fits the project is dropped. One that the disk refuses is kept for another try.
    void recover(Move moveBack, const Edit& edit)
    {
        try {
            Project tried = m_workspace.project();
            edit(tried);
            setObsolete(findInconsistency(m_workspace.project(), tried).has_value());
        } catch (const Error&) {
            setObsolete(true);
        }
        if (!isObsolete()) {
            m_isMade = true;
            QMetaObject::invokeMethod(&m_workspace.undoStack(), moveBack, Qt::QueuedConnection);
        }
    }

    Workspace& m_workspace;
    std::vector<Change> m_changes;
    Uid m_group;
    bool m_isMade = true; ///< the stack's next call, such as the redo of pushing, finds its edit made already
};

Workspace::Opened::Opened(const Path& path, ProjectFile::Access access)
    : file(std::make_shared<ProjectFile>(path, access)), project(file->load())
{
}

Workspace::Workspace(Opened opened, QObject* parent)
    : QObject(parent),
      m_file(std::move(opened.file)),
      m_project(opened.project),
      m_committed(std::move(opened.project)),
      m_writer(std::make_unique<QThreadPool>())
{
    m_undoStack.setUndoLimit(1000);
    m_writer->setMaxThreadCount(1); // in the order asked
}

Workspace::~Workspace()
{
    m_writer->waitForDone();
    freeInBackground(std::pair(std::move(m_project), std::move(m_committed)));
}

bool Workspace::edit(const QString& text, const Edit& change, Uid group)
{
    auto made = commitNow(change);
    if (made) {
        rememberBackgroundSteps();
        remember(text, std::move(*made), group);
        publish();
    }
    return made.has_value();
}

bool Workspace::store(const Edit& change)
{
    const bool stored = commitNow(change).has_value();
    if (stored) {
        publish();
    }
    return stored;
}

void Workspace::editInBackground(const QString& text, Edit change, Done done)
{
    commitLater(std::move(change), std::move(done), text);
}

void Workspace::editThroughout(const QString& text, Edit change, Done done)
{
    if (isLarge(m_project)) {
        editInBackground(text, std::move(change), std::move(done));
    } else if (const bool saved = edit(text, change); done) {
        done(saved);
    }
}

void Workspace::storeInBackground(Edit change, Done done)
{
    commitLater(std::move(change), std::move(done));
}

std::optional<Workspace::Change> Workspace::commitNow(const Edit& change)
{
    m_writer->waitForDone();
    return tryCommit(change);
}

void Workspace::commitLater(Edit change, Done done, const std::optional<QString>& step)
{
    ++m_backgroundEdits;
    if (step && m_stepsUnderWay++ == 0) {
        m_undoStack.setActive(false); // or Undo would take back the step before it, for good
    }
    Q_EMIT savingChanged();
    m_writer->start([this, change = std::move(change), done = std::move(done), step] {
        std::optional<Change> made = tryCommit(change);
        if (made && step) {
            const std::scoped_lock lock(m_committedMutex);
            m_backgroundSteps.emplace_back(*step, std::move(*made));
        }
        QMetaObject::invokeMethod(this, [this, done, isStep = step.has_value(), saved = made.has_value()] {
            --m_backgroundEdits;
            rememberBackgroundSteps();
            if (isStep && --m_stepsUnderWay == 0) {
                m_undoStack.setActive(true);
            }
            if (saved) {
                publish();
            }
            Q_EMIT savingChanged();
            if (done) {
                done(saved);
            }
        });
    });
}

/// Only one thread at a time is here, so it reads m_committed without the lock.
std::optional<Workspace::Change> Workspace::tryCommit(const Edit& change)
{
    try {
        Change made{m_committed, m_committed};
        change(made.after);
        m_file->save(made.before, made.after);
        const std::scoped_lock lock(m_committedMutex);
        m_committed = made.after;
        return made;
    } catch (const std::exception& error) {
        QMetaObject::invokeMethod(this, [this, message = messageOf(error)] { Q_EMIT failed(message); });
        return std::nullopt;
    }
}

void Workspace::remember(const QString& text, Change change, Uid group)
{
    bool differs = false;
    Project::forEachKind([&](auto kind) { differs = differs || change.before.*kind != change.after.*kind; });
    if (differs) {
        // The list only grows, and undo leaves it. Each scan with a new id would keep a copy alive.
        change.before.transmitters = change.after.transmitters = nullptr;
        m_undoStack.push(new Step(*this, text, std::move(change), group));
    }
}

void Workspace::rememberBackgroundSteps()
{
    std::unique_lock lock(m_committedMutex);
    auto steps = std::exchange(m_backgroundSteps, {});
    lock.unlock();
    for (auto& [text, change] : steps) {
        remember(text, std::move(change), Uid::None);
    }
}

void Workspace::publish()
{
    std::unique_lock lock(m_committedMutex);
    const Project before = std::exchange(m_project, m_committed);
    lock.unlock();
    Q_EMIT changed(before);
}

} // namespace waypost
