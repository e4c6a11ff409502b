#include "core/workspace/run_keeper.h"

#include "core/evaluation/run_store.h"
#include "core/workspace/job.h"

#include <QThreadPool>

namespace waypost {

RunKeeper::RunKeeper(std::shared_ptr<ProjectFile> file)
    : m_file(std::move(file)), m_thread(std::make_unique<QThreadPool>())
{
    m_thread->setMaxThreadCount(1);
}

RunKeeper::~RunKeeper() = default; // the thread goes first, and finishes what it was given

void RunKeeper::keep(std::shared_ptr<const Run> run)
{
    enqueue([this, run = std::move(run)](ProjectFile& file) {
        keepRun(file, *run);
        return [this] { Q_EMIT changed(); };
    });
}

void RunKeeper::erase(Uid id)
{
    enqueue([this, id](ProjectFile& file) {
        file.eraseRun(id);
        return [this] { Q_EMIT changed(); };
    });
}

void RunKeeper::enqueue(std::function<std::function<void()>(ProjectFile&)> work)
{
    m_thread->start([this, work = std::move(work)] {
        std::function<void()> then;
        try {
            then = work(*m_file);
        } catch (const std::exception& error) {
            then = [this, message = messageOf(error)] { Q_EMIT failed(message); };
        }
        QMetaObject::invokeMethod(this, std::move(then), Qt::QueuedConnection);
    });
}

} // namespace waypost
