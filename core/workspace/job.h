#pragma once

#include "core/base/task.h"

#include <QObject>

#include <memory>

namespace waypost {

/// For the user.
QString messageOf(const std::exception& error);

/// Work on a background thread, whose result comes back on the thread that started it.
///
/// A job does one piece of work at a time. Starting another, cancelling, or destroying the job stops the
/// work and drops its result without waiting, so the work must own all that it uses: give it copies.
class Job : public QObject {
    Q_OBJECT

public:
    /// Runs a function on the job's own thread, unless the work has been dropped by then.
    using Courier = std::function<void(std::function<void()>)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Runs `work(const Task&)` in the background, then `done(result)` here. Work that has results to
    /// show early may take a `const Courier&` as well.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](const Task& task,
                                                                const Courier& courier) mutable {
            const auto run = [&] {
                if constexpr (std::is_invocable_v<Work&, const Task&>) {
                    return work(task);
                } else {
                    return work(task, courier);
                }
            };
            auto result = std::make_shared<decltype(run())>(run());
            return std::function<void()>(
                [done = std::move(done), result]() mutable { done(std::move(*result)); });
        });
    }

    void cancel();
    bool isRunning() const { return m_line != nullptr; }

signals:
    void runningChanged(bool running);
    void progressed(double done);
    void failed(const QString& message);

private:
    struct Line;
    using Launch = std::function<std::function<void()>(const Task&, const Courier&)>;

    void launch(Launch work);
    void hangUp();

    std::shared_ptr<Line> m_line;
};

} // namespace waypost
