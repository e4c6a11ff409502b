#include "core/workspace/job.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace waypost {

/// What a job and its running work share. It outlives whichever ends first.
struct Job::Line {
    std::mutex mutex;
    Job* job = nullptr; ///< null once the work is dropped
    std::stop_source stop;
    std::atomic<int> percent = -1;
};

Job::Job(QObject* parent) : QObject(parent) {}

QString messageOf(const std::exception& error)
{
    return dynamic_cast<const std::bad_alloc*>(&error) ? Job::tr("There is not enough memory for this")
                                                       : QString(error.what());
}

Job::~Job()
{
    hangUp();
}

void Job::cancel()
{
    if (isRunning()) {
        hangUp();
        Q_EMIT runningChanged(false);
    }
}

void Job::hangUp()
{
    if (const auto line = std::exchange(m_line, nullptr)) {
        line->stop.request_stop();
        const std::scoped_lock lock(line->mutex);
        line->job = nullptr;
    }
}

void Job::launch(Launch work)
{
    const bool wasRunning = isRunning();
    hangUp();
    const auto line = m_line = std::make_shared<Line>();
    line->job = this;

    const Courier courier = [line](std::function<void()> call) {
        const std::scoped_lock lock(line->mutex);
        if (line->job) {
            QMetaObject::invokeMethod(
                line->job,
                [line, call = std::move(call)] {
                    if (!line->stop.stop_requested()) {
                        call();
                    }
                },
                Qt::QueuedConnection);
        }
    };
    const Task task(line->stop.get_token(), [this, line, courier](double done) {
        const int percent = static_cast<int>(100 * done);
        if (line->percent.exchange(percent) != percent) {
            courier([this, done] { Q_EMIT progressed(done); });
        }
    });

    // Jobs share the cores through TBB. With a thread each, a quick one never queues behind a slow one.
    QThreadPool::globalInstance()->setMaxThreadCount(64);
    QThreadPool::globalInstance()->start([this, work = std::move(work), task, courier] {
        std::function<void()> finish = [] {};
        try {
            finish = work(task, courier);
        } catch (const Cancelled&) {
            finish = [] {};
        } catch (const std::exception& error) {
            finish = [this, message = messageOf(error)] { Q_EMIT failed(message); };
        }
        courier([this, finish = std::move(finish)] {
            cancel();
            finish();
        });
    });
    if (!wasRunning) {
        Q_EMIT runningChanged(true);
    }
}

} // namespace waypost
