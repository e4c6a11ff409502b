#include "core/workspace/model_keeper.h"

#include "core/methods/registry.h"
#include "core/monitoring/versions.h"
#include "core/service/app_calls.h"

namespace waypost {
namespace {

struct Refreshed {
    std::shared_ptr<const ServedModel> model; ///< null if the one being served is still the newest
    ModelVersion version;
    std::string trouble; ///< with learning, which must not keep the old model from being served
};

Refreshed refreshed(ProjectFile& file, const Project& project, bool learn, size_t served, const Task& task)
{
    Refreshed result;
    if (modelVersions(file).empty()) {
        trainVersion(file, project, allMethods().front(), {}, task);
    } else if (learn && newScans(file, project).size() > 0) {
        try {
            updateVersion(file, project, task);
        } catch (const Error& error) {
            result.trouble = error.what();
        }
    }
    const auto serving = [&](size_t number) {
        return std::make_shared<ServedModel>(modelForUse(file, number, project, task), number, project);
    };
    result.version = modelVersions(file).back();
    if (const size_t newest = result.version.number; newest != served) {
        try {
            result.model = serving(newest);
        } catch (const OutdatedVersion&) {
            result = {.version = trainVersion(file, project, methodNamed(result.version.method), {}, task)};
            result.model = serving(result.version.number);
        }
    }
    return result;
}

} // namespace

ModelKeeper::ModelKeeper(AppCalls& calls, std::shared_ptr<ProjectFile> file, const Project& project)
    : m_calls(calls), m_file(std::move(file)), m_project(project)
{
    connect(&calls, &AppCalls::modelWanted, this, [this] { refresh(false); });
    connect(&m_schedule, &QTimer::timeout, this, [this] { refresh(true); });
    connect(&m_job, &Job::failed, this, [this](const QString& cause) {
        m_calls.turnAway(cause.toStdString());
        Q_EMIT reported(tr("No new model: %1").arg(cause));
    });
}

void ModelKeeper::updateEvery(std::chrono::milliseconds interval)
{
    m_schedule.start(interval);
}

void ModelKeeper::refresh(bool learn)
{
    if (m_job.isRunning()) {
        return;
    }
    m_job.start([file = m_file, project = m_project, learn, served = m_servedVersion](
                    const Task& task) { return refreshed(*file, project, learn, served, task); },
                [this](const Refreshed& result) {
                    if (!result.trouble.empty()) {
                        Q_EMIT reported(tr("No new model: %1").arg(QString::fromStdString(result.trouble)));
                    }
                    if (result.model) {
                        m_servedVersion = result.version.number;
                        m_calls.serve(result.model);
                        Q_EMIT reported(tr("Serving model version %1. Scans learned: %2. Left out: %3.")
                                            .arg(m_servedVersion)
                                            .arg(result.version.learned)
                                            .arg(result.version.leftOut));
                    }
                });
}

} // namespace waypost
