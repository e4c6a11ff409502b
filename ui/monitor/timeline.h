#pragma once

#include "core/monitoring/history.h"
#include "core/site/project.h"
#include "core/workspace/job.h"

namespace waypost::ui {

/// The periods of a project as they are worked out in the background, and the one that is looked at.
class Timeline : public QObject {
    Q_OBJECT

public:
    explicit Timeline(QObject* parent = nullptr);

    void follow(const Project& project, const MonitorOptions& options);
    Job& job() { return m_job; }
    /// Whether it was started on these scans, and has not been cancelled.
    bool isOf(const Project& project) const;
    /// Why there are no periods, if the work failed.
    const QString& failure() const { return m_failure; }

    const std::string& method() const { return m_method; }
    bool isSimulated() const { return m_project && m_project->isSimulated(); }
    const std::vector<Floor>& floors() const { return m_floors; }

    /// A report, with the figures that take a pass over its scans.
    struct Entry : PeriodReport {
        double frozenMean = NAN;
        double updatedMean = NAN;
        double highError = NAN; ///< the frozen model's 90th percentile
    };
    const std::vector<std::shared_ptr<const Entry>>& periods() const { return m_periods; }

    /// Null while there are no periods.
    std::shared_ptr<const Entry> shown() const;
    size_t shownIndex() const { return m_shown; }
    void show(size_t index);

signals:
    void periodsChanged();
    void shownChanged();

private:
    void add(std::shared_ptr<const Entry> period);

    std::optional<Project> m_project;
    std::string m_method;
    std::vector<Floor> m_floors;
    std::vector<std::shared_ptr<const Entry>> m_periods;
    size_t m_shown = 0;
    bool m_isComplete = false;
    QString m_failure;
    Job m_job;
};

} // namespace waypost::ui
