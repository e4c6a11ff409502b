#pragma once

#include "core/storage/project_file.h"
#include "core/workspace/job.h"

#include <QTimer>

namespace waypost {

class AppCalls;

/// Keeps a server's calls supplied with the project's model in service, working in the background. A project
/// that has none gets one, of the default method, when it is first wanted.
class ModelKeeper : public QObject {
    Q_OBJECT

public:
    /// `project` is what the file holds, at any moment. All three outlive this.
    ModelKeeper(AppCalls& calls, std::shared_ptr<ProjectFile> file, const Project& project);

    /// At this interval, adds a version that has learned the new scans, if there are any.
    void updateEvery(std::chrono::milliseconds interval);

signals:
    /// A line for the log.
    void reported(const QString& news);

private:
    void refresh(bool learn);

    AppCalls& m_calls;
    std::shared_ptr<ProjectFile> m_file;
    const Project& m_project;
    size_t m_servedVersion = 0;
    QTimer m_schedule;
    Job m_job;
};

} // namespace waypost
