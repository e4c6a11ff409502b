#pragma once

#include "core/evaluation/comparison.h"

#include <QObject>
#include <QPointer>

class QThreadPool;

namespace waypost {

class ProjectFile;

/// Reads and writes a project's runs in the background, in the order asked. When it is destroyed, all
/// that it was given is on disk and it no longer holds the file.
class RunKeeper : public QObject {
    Q_OBJECT

public:
    explicit RunKeeper(std::shared_ptr<ProjectFile> file);
    ~RunKeeper() override;

    void keep(std::shared_ptr<const Run> run);
    void erase(Uid id);

    /// Calls `done` on this thread with what `work(const ProjectFile&)` returns, if `asker` still exists.
    template <class Work, class Done>
    void read(const Work& work, const QPointer<QObject>& asker, const Done& done)
    {
        enqueue([work, asker, done](const ProjectFile& file) {
            return [asker, done, result = work(file)]() mutable {
                if (asker) {
                    done(std::move(result));
                }
            };
        });
    }

signals:
    /// A run was kept or erased.
    void changed();
    void failed(const QString& message);

private:
    /// `work` returns what is then to be done on this thread.
    void enqueue(std::function<std::function<void()>(ProjectFile&)> work);

    std::shared_ptr<ProjectFile> m_file;
    std::unique_ptr<QThreadPool> m_thread;
};

} // namespace waypost
