#include "core/workspace/workbench.h"

#include "core/evaluation/run_store.h"
#include "core/methods/registry.h"
#include "core/site/project_scans.h"
#include "core/workspace/workspace.h"

namespace waypost {
namespace {

/// A method that takes longer than this waits to be asked before it trains on new scans.
constexpr double quickSeconds = 10;

} // namespace

struct Workbench::Slot : Entry {
    Job job;
    double seconds = 0;                ///< that its last full run took
    std::optional<Settings> lastTuned; ///< if tuning was slow: what it found, which makes a good early model
    bool wantsEarly = false;
    bool isUrgent = false; ///< the user has just asked for it, so it does not wait its turn
    bool isCancelled = false;

    void learnFromRun()
    {
        const Costs& costs = run->result.costs;
        const bool tunedSlowly = costs.tuneSeconds > std::max(0.03, 2 * costs.trainSeconds);
        seconds = (costs.tuneSeconds + costs.trainSeconds + costs.batchSeconds) *
                  static_cast<double>(run->result.trials());
        lastTuned = tunedSlowly ? std::optional(run->result.settings.front()) : std::nullopt;
    }
};

Workbench::Workbench(Workspace& workspace, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_keeper(workspace.file())
{
    const Setup setup = setupOf(workspace.project());
    m_split = setup.split;
    for (const auto& [contender, ticked] : setup.methods) {
        add({.key = contender.method, .contender = contender, .ticked = ticked});
    }
    // Posted scans may never stop coming, so they wait for a lull in the training.
    m_crowdDelay.setInterval(3000);
    connect(&m_crowdDelay, &QTimer::timeout, this, [this] {
        if (!isBusy()) {
            prepare();
        }
    });
    connect(&workspace, &Workspace::changed, this, &Workbench::follow);
    connect(&m_preparation, &Job::failed, this, [this](const QString& message) { adopt(nullptr, message); });
    connect(&m_keeper, &RunKeeper::failed, this, [this] {
        if (m_restoring == Restoring::UnderWay) {
            m_restoring = Restoring::Done;
            prepare();
        }
    });
}

Workbench::~Workbench() = default;

void Workbench::setPaused(bool paused)
{
    if (std::exchange(m_isPaused, paused) && m_isOutdated) {
        prepare();
    }
}

std::vector<const Workbench::Entry*> Workbench::entries() const
{
    std::vector<const Entry*> all;
    std::ranges::transform(m_slots, std::back_inserter(all), [](const auto& slot) { return slot.get(); });
    return all;
}

std::vector<const Workbench::Entry*> Workbench::shown() const
{
    std::vector<const Entry*> all = entries();
    std::erase_if(all, [](const Entry* entry) { return !entry->ticked || !entry->run; });
    return all;
}

const Workbench::Entry* Workbench::entry(std::string_view key) const
{
    return find(key);
}

bool Workbench::isStale(const Entry& entry) const
{
    return entry.run && (m_isOutdated || !m_experiment || !entry.run->isOf(*m_experiment) ||
                         entry.run->contender != entry.contender ||
                         (!entry.isKeptRun && entry.run->release != releaseNumber()));
}

bool Workbench::isBusy() const
{
    return m_restoring == Restoring::UnderWay || m_preparation.isRunning() ||
           std::ranges::any_of(m_slots, [](const auto& slot) { return slot->work != Entry::Work::None; });
}

void Workbench::setSplit(const SplitOptions& split)
{
    if (std::exchange(m_split, split) != split) {
        for (const auto& slot : m_slots) {
            slot->isCancelled = false;
        }
        m_isOutdated = true;
        saveSetup();
        prepare();
    }
}

void Workbench::put(const Contender& contender)
{
    Slot* known = find(contender.method);
    Slot& slot = known ? *known : add({.key = contender.method});
    slot.contender = contender;
    slot.ticked = true;
    request(slot, true);
    saveSetup();
    advance();
}

std::string Workbench::show(Run run)
{
    run.id = run.id == Uid::None ? newUid() : run.id;
    run.model.reset();
    const bool wasPinned = std::exchange(run.pinned, true);
    const auto shared = std::make_shared<const Run>(std::move(run));
    if (!wasPinned) {
        m_keeper.keep(shared);
    }
    std::string key = keyOfRun(shared->id);
    if (!find(key)) {
        add({.key = key, .contender = shared->contender, .isKeptRun = true, .run = shared});
        saveSetup();
        Q_EMIT changed();
    }
    return key;
}

void Workbench::setTicked(std::string_view key, bool ticked)
{
    if (Slot* slot = find(key)) {
        slot->ticked = ticked;
        request(*slot, true);
        saveSetup();
        advance();
    }
}

void Workbench::remove(std::string_view key)
{
    if (const Slot* doomed = find(key)) {
        std::erase_if(m_slots, [doomed](const auto& slot) { return slot.get() == doomed; });
        saveSetup();
        advance();
    }
}

void Workbench::retrain(std::string_view key)
{
    if (Slot* slot = find(key); slot && !slot->isKeptRun && m_experiment) {
        slot->ticked = true;
        request(*slot, true);
        slot->work = Entry::Work::Waiting;
        advance();
    }
}

void Workbench::cancel(std::string_view key)
{
    if (Slot* slot = find(key)) {
        slot->job.cancel();
        slot->work = Entry::Work::None;
        slot->isCancelled = true;
        advance();
    }
}

Workbench::Slot* Workbench::find(std::string_view key) const
{
    const auto at = std::ranges::find_if(m_slots, [&](const auto& slot) { return slot->key == key; });
    return at == m_slots.end() ? nullptr : at->get();
}

Workbench::Slot& Workbench::add(Entry entry)
{
    Slot& slot = *m_slots.emplace_back(std::make_unique<Slot>());
    static_cast<Entry&>(slot) = std::move(entry);
    connect(&slot.job, &Job::progressed, this, [this, &slot](double done) {
        slot.progress = done;
        Q_EMIT progressed();
    });
    connect(&slot.job, &Job::failed, this, [this, &slot](const QString& message) {
        slot.failure = message;
        slot.work = Entry::Work::None;
        advance();
    });
    return slot;
}

void Workbench::restore()
{
    m_restoring = Restoring::UnderWay;
    const auto work = [setup = setupOf(m_workspace.project())](const ProjectFile& file) {
        return loadRunsOf(file, setup);
    };
    m_keeper.read(work, this, [this](RunsOfSetup runs) {
        m_restoring = Restoring::Done;
        for (Run& run : runs.latest) {
            if (Slot* slot = find(run.contender.method)) {
                slot->run = std::make_shared<const Run>(std::move(run));
                slot->learnFromRun();
            }
        }
        for (Run& run : runs.opened) {
            show(std::move(run));
        }
        prepare();
    });
}

void Workbench::saveSetup()
{
    Setup setup{.split = m_split};
    if (m_restoring != Restoring::Done) {
        setup.openRuns = setupOf(m_workspace.project()).openRuns;
    }
    for (const auto& slot : m_slots) {
        if (slot->isKeptRun) {
            setup.openRuns.push_back(slot->run->id);
        } else {
            setup.methods.push_back({slot->contender, slot->ticked});
        }
    }
    m_workspace.store([&](Project& project) { storeSetup(project, setup); });
}

void Workbench::follow(const Project& before)
{
    if (haveSameScans(before, m_workspace.project())) {
        return;
    }
    const bool wasOutdated = std::exchange(m_isOutdated, true);
    if (!gainedOnlyCrowdScans(before, m_workspace.project())) {
        prepare();
    } else if (!m_crowdDelay.isActive()) {
        m_crowdDelay.start();
    }
    if (!wasOutdated) {
        Q_EMIT changed();
    }
}

void Workbench::prepare()
{
    m_crowdDelay.stop();
    if (m_isPaused) {
        m_preparation.cancel();
    } else if (m_restoring == Restoring::NotYet) {
        restore();
    } else if (m_restoring == Restoring::Done) {
        m_preparation.start(
            [project = m_workspace.project(), split = m_split](const Task&) {
                return std::make_shared<const Experiment>(scanTable(project), split);
            },
            [this](std::shared_ptr<const Experiment> experiment) { adopt(std::move(experiment), {}); });
    }
}

void Workbench::adopt(std::shared_ptr<const Experiment> experiment, const QString& problem)
{
    const bool isSameSplit = !experiment || !m_experiment || experiment->split == m_experiment->split;
    const bool isSame = experiment && m_experiment && isSameSplit && experiment->hash == m_experiment->hash;
    m_experiment = std::move(experiment);
    m_problem = problem;
    m_isOutdated = m_crowdDelay.isActive();
    for (const auto& slot : m_slots) {
        const bool isQuick = slot->seconds < quickSeconds || slot->work != Entry::Work::None;
        if (!isSame && !slot->isCancelled && (isQuick || !isSameSplit)) {
            request(*slot, false);
        }
    }
    advance();
}

bool Workbench::isCurrent(const Entry& entry) const
{
    return entry.run && entry.run->model && !entry.isEarly && entry.run->isOf(*m_experiment) &&
           entry.run->contender == entry.contender && entry.run->release == releaseNumber();
}

/// Drops the slot's work, and queues it again if its result is not the one that is wanted.
void Workbench::request(Slot& slot, bool atOnce)
{
    slot.job.cancel();
    slot.failure.clear();
    slot.isCancelled = false;
    slot.isUrgent = atOnce;
    slot.wantsEarly = false;
    slot.seconds = atOnce ? 0 : slot.seconds;
    const bool isWanted = m_experiment && slot.ticked && !slot.isKeptRun && !isCurrent(slot);
    slot.work = isWanted ? Entry::Work::Waiting : Entry::Work::None;
    if (!isWanted) {
        return;
    }
    // Settings tuned on another split may have seen this one's test scans.
    if (slot.run && (slot.run->contender != slot.contender || slot.run->split != m_experiment->split)) {
        slot.lastTuned.reset();
    }
    slot.wantsEarly = methodNamed(slot.key).early || slot.lastTuned;
}

void Workbench::advance()
{
    std::vector<Slot*> waiting;
    for (const auto& slot : m_slots) {
        if (slot->work == Entry::Work::Waiting) {
            waiting.push_back(slot.get());
        }
    }
    // A method that has shown its early model can best afford to wait.
    std::ranges::stable_sort(waiting, {}, [](const Slot* slot) {
        return std::tuple(!slot->wantsEarly, slot->isEarly, slot->seconds);
    });
    for (Slot* slot : waiting) {
        if (slot->isUrgent ||
            std::ranges::none_of(m_slots, [](const auto& other) { return other->job.isRunning(); })) {
            start(*slot);
        }
    }
    Q_EMIT changed();
}

void Workbench::start(Slot& slot)
{
    slot.work = Entry::Work::Running;
    slot.progress = 0;
    slot.convergence.clear();
    const bool isEarly = std::exchange(slot.wantsEarly, false);
    const auto drawRound = [this, &slot](double best) {
        slot.convergence.push_back(best);
        Q_EMIT progressed();
    };
    slot.job.start(
        [experiment = m_experiment, contender = slot.contender,
         hints = slot.lastTuned.value_or(slot.contender.settings), isEarly,
         drawRound](const Task& task, const Job::Courier& courier) {
            return isEarly ? runEarly(*experiment, contender, hints, task.silent())
                           : runContender(*experiment, contender, task,
                                          [&](double best) { courier([=] { drawRound(best); }); });
        },
        [this, &slot, isEarly](Run run) { finish(slot, std::move(run), isEarly); });
}

void Workbench::finish(Slot& slot, Run run, bool isEarly)
{
    run.id = newUid();
    slot.run = std::make_shared<const Run>(std::move(run));
    slot.isEarly = isEarly;
    slot.work = isEarly ? Entry::Work::Waiting : Entry::Work::None;
    if (!isEarly) {
        slot.learnFromRun();
        m_keeper.keep(slot.run);
    }
    advance();
}

} // namespace waypost
