#pragma once

#include "core/evaluation/descriptions.h"
#include "core/workspace/job.h"
#include "core/workspace/run_keeper.h"

#include <QTimer>

namespace waypost {

class Workspace;

/// The comparison of an open project: the methods in play, their training, and their latest results.
///
/// When the scans change, results go stale and the quick methods train again: first every early model,
/// then one method at a time, quickest first, so that their times can be compared.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// A method in play, or a kept run that is shown beside them.
    struct Entry {
        enum class Work { None, Waiting, Running };

        std::string key; ///< the method's name, or the kept run's id
        Contender contender;
        bool isKeptRun = false;
        bool ticked = true;
        std::shared_ptr<const Run> run; ///< null until there is a result
        bool isEarly = false;           ///< the run is of a rough model
        Work work = Work::None;
        double progress = 0;
        std::vector<double> convergence; ///< of the search that is running
        QString failure;
    };

    explicit Workbench(Workspace& workspace, QObject* parent = nullptr);
    ~Workbench() override;

    /// It starts paused. While paused it starts no work on new data.
    void setPaused(bool paused);

    std::vector<const Entry*> entries() const;
    /// Those that are ticked and have a result.
    std::vector<const Entry*> shown() const;
    const Entry* entry(std::string_view key) const;
    /// Whether its result is of other scans, another split or other settings than the present ones.
    bool isStale(const Entry& entry) const;
    bool isBusy() const;

    /// Null while the scans cannot be split, and `problem` then says why.
    const std::shared_ptr<const Experiment>& experiment() const { return m_experiment; }
    const QString& problem() const { return m_problem; }
    const SplitOptions& split() const { return m_split; }
    RunKeeper& keeper() { return m_keeper; }

    void setSplit(const SplitOptions& split);
    /// Puts the method in play, ticked, with these settings.
    void put(const Contender& contender);
    /// Shows a whole run beside the methods, and pins it in the project. Returns its entry's key.
    std::string show(Run run);
    void setTicked(std::string_view key, bool ticked);
    void remove(std::string_view key);
    void retrain(std::string_view key);
    /// The method then stays as it is until it is asked for again.
    void cancel(std::string_view key);

    static std::string keyOfRun(Uid id) { return std::to_string(static_cast<int64_t>(id)); }

signals:
    /// The entries, their results or the experiment.
    void changed();
    /// Only the progress of some work, or its convergence curve.
    void progressed();

private:
    struct Slot;
    enum class Restoring { NotYet, UnderWay, Done };

    Slot* find(std::string_view key) const;
    Slot& add(Entry entry);
    void restore();
    void saveSetup();
    void follow(const Project& before);
    void prepare();
    void adopt(std::shared_ptr<const Experiment> experiment, const QString& problem);
    bool isCurrent(const Entry& entry) const;
    void request(Slot& slot, bool atOnce);
    void advance();
    void start(Slot& slot);
    void finish(Slot& slot, Run run, bool isEarly);

    Workspace& m_workspace;
    RunKeeper m_keeper;
    std::vector<std::unique_ptr<Slot>> m_slots;
    SplitOptions m_split;
    std::shared_ptr<const Experiment> m_experiment;
    QString m_problem;
    bool m_isPaused = true;
    Restoring m_restoring = Restoring::NotYet;
    bool m_isOutdated = true; ///< the experiment is not of the present scans and split
    Job m_preparation;
    QTimer m_crowdDelay;
};

} // namespace waypost
