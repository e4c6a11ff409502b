#include "ui/monitor/timeline.h"

#include "core/evaluation/metrics.h"
#include "core/site/project_scans.h"

namespace waypost::ui {

Timeline::Timeline(QObject* parent) : QObject(parent)
{
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        Q_EMIT periodsChanged();
    });
    connect(&m_job, &Job::runningChanged, this, &Timeline::periodsChanged);
}

void Timeline::follow(const Project& project, const MonitorOptions& options)
{
    m_project = project;
    m_method = options.method;
    m_floors = project.floorsByHeight();
    m_periods.clear();
    m_isComplete = false;
    m_failure.clear();
    m_job.start(
        [this, project, options](const Task& task, const Job::Courier& courier) {
            const auto deliver = [&](PeriodReport report) {
                const Metrics frozen = metricsOf(report.frozen);
                const Metrics updated = metricsOf(report.updated);
                const auto period = std::make_shared<const Entry>(
                    Entry{std::move(report), frozen.mean, updated.mean, frozen.p90});
                courier([this, period] { add(period); });
            };
            monitor(scanTable(project), options, deliver, task);
            return true;
        },
        [this](bool isComplete) {
            m_isComplete = isComplete;
            Q_EMIT periodsChanged();
        });
    Q_EMIT periodsChanged();
    show(0);
}

bool Timeline::isOf(const Project& project) const
{
    return m_project && haveSameScans(*m_project, project) &&
           (m_isComplete || m_job.isRunning() || !m_failure.isEmpty());
}

std::shared_ptr<const Timeline::Entry> Timeline::shown() const
{
    return m_shown < m_periods.size() ? m_periods[m_shown] : nullptr;
}

void Timeline::show(size_t index)
{
    m_shown = index;
    Q_EMIT shownChanged();
}

void Timeline::add(std::shared_ptr<const Entry> period)
{
    const bool isAtEnd = m_shown + 1 >= m_periods.size();
    m_periods.push_back(std::move(period));
    Q_EMIT periodsChanged();
    if (isAtEnd) {
        show(m_periods.size() - 1);
    }
}

} // namespace waypost::ui
