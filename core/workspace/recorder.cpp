#include "core/workspace/recorder.h"

#include "core/base/hash.h"
#include "core/calibration/calibration.h"
#include "core/scanners/power.h"
#include "core/site/project_scans.h"
#include "core/site/survey_edits.h"

namespace waypost {
namespace {

/// A source that has been silent this long no longer holds a point up. Android scans every 30 s.
constexpr Timestamp sourcePatience = 35'000;

uint64_t identityOf(const LiveScan& scan)
{
    return stableHash(scan.device, scan.time);
}

} // namespace

Recorder::Recorder(Workspace& workspace, ScannerSet& scanners, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_scanners(scanners)
{
    connect(&scanners, &ScannerSet::scanned, this, [this](const LiveScan& scan, const Scanner* from) {
        if (std::ranges::find(m_offered, identityOf(scan)) == m_offered.end()) {
            take(scan, from);
        }
    });
    connect(&scanners, &ScannerSet::changed, this, &Recorder::forgetLostScanners);
    connect(&workspace, &Workspace::changed, this, &Recorder::stopIfUndone);
    connect(new SleepWatcher(this), &SleepWatcher::sleeping, this, &Recorder::sleep);
    connect(&m_watch, &QTimer::timeout, this, &Recorder::finishIfComplete);
}

Recorder::~Recorder() = default;

int Recorder::scansTaken() const
{
    int all = 0;
    std::optional<int> fewest;
    for (const auto& [scanner, source] : m_sources) {
        all += source.taken;
        if (source.taken >= m_options.scansPerPoint || currentTime() - source.lastHeard < sourcePatience) {
            fewest = std::min(source.taken, fewest.value_or(source.taken));
        }
    }
    return m_state == State::Walking ? all : fewest.value_or(0);
}

void Recorder::recordAt(Point point)
{
    point.id = newUid();
    begin(State::AtPoint, point);
}

void Recorder::recordPoint(Uid point)
{
    begin(State::AtPoint, m_workspace.project().points.at(point));
}

void Recorder::recordAgain(Uid point)
{
    recordPoint(point);
    m_replaces = true;
}

void Recorder::markWalk(Uid floor, Metres at)
{
    const Floor level = m_workspace.project().floors.at(floor);
    if (m_state != State::Walking || m_target.floor != floor) {
        begin(State::Walking, {Uid::None, floor, at, level.z + m_options.deviceHeight});
        m_walk = newUid();
    }
    m_step = newUid();
    m_target.at = at;
    m_scanners.standAt({at, m_target.z, level.name});
    commit([this](Project& project) {
        if (!project.walks.contains(m_walk)) {
            const std::string name = fmt::format("Walk {}", project.walks.size() + 1);
            project.walks.put({m_walk, name, m_target.floor, m_target.z});
        }
        project.walks.modify(m_walk, [this](Walk& walk) {
            // Marks stay in order even if the clock is set back.
            walk.marks.push_back(
                {std::max(currentTime(), walk.marks.empty() ? 0 : walk.marks.back().time + 1), m_target.at});
        });
    });
    Q_EMIT changed();
}

void Recorder::stop()
{
    if (std::exchange(m_state, State::Idle) != State::Idle) {
        m_watch.stop();
        m_stayAwake.reset();
        Q_EMIT changed();
    }
}

void Recorder::cancel()
{
    QUndoStack& stack = m_workspace.undoStack();
    const bool isLatestStep =
        m_state != State::Idle && m_undoCommand && stack.command(stack.index() - 1) == m_undoCommand;
    stop();
    if (isLatestStep) {
        stack.undo();
    }
}

void Recorder::sleep()
{
    if (m_state != State::Idle) {
        stop();
        Q_EMIT interrupted(
            tr("Recording stopped when the computer went to sleep. The scans so far are saved."));
    }
}

Recorder::Outcome Recorder::offer(const LiveScan& scan)
{
    constexpr size_t remembered = 4096;
    m_offered.push_back(identityOf(scan));
    if (m_offered.size() > remembered) {
        m_offered.pop_front();
    }
    return take(scan, nullptr);
}

void Recorder::begin(State state, const Point& target)
{
    Q_EMIT beginning();
    m_state = state;
    m_target = target;
    m_arrived = currentTime();
    m_step = newUid();
    m_undoCommand = nullptr;
    m_walk = m_lastScan = Uid::None;
    m_replaces = false;
    for (auto& [scanner, source] : m_sources) {
        source.taken = 0;
    }
    m_watch.start(1000);
    m_stayAwake = std::make_unique<StayAwake>(tr("Recording a survey"));
    m_scanners.standAt({target.at, target.z, m_workspace.project().floors.at(target.floor).name});
    Q_EMIT changed();
}

Recorder::Outcome Recorder::take(const LiveScan& scan, const Scanner* from)
{
    m_sources[from].lastHeard = currentTime();
    const bool hasEnough = m_state == State::AtPoint && m_sources[from].taken >= m_options.scansPerPoint;
    if (m_state == State::Idle || hasEnough || scan.started < m_arrived) {
        return Outcome::NotWanted;
    }
    Uid added = Uid::None;
    const bool stored = commit([&](Project& project) {
        if (m_state == State::AtPoint && !project.points.contains(m_target.id)) {
            project.points.put(m_target);
        }
        if (!scan.simulated) {
            requestCalibration(project);
        }
        added = addScan(project, scan,
                        {.survey = surveyNamed(project, m_options.survey, scan.simulated),
                         .point = m_target.id,
                         .walk = m_walk,
                         .heading = m_options.heading});
    });
    if (!stored) {
        return Outcome::Failed;
    }
    m_lastScan = added;
    ++m_sources[from].taken;
    Q_EMIT changed();
    finishIfComplete();
    return Outcome::Stored;
}

bool Recorder::commit(const Workspace::Edit& edit)
{
    const bool stored =
        m_workspace.edit(m_state == State::Walking ? tr("Walk") : tr("Record point"), edit, m_step);
    if (stored) {
        m_undoCommand = m_workspace.undoStack().command(m_workspace.undoStack().index() - 1);
    } else {
        stop();
    }
    return stored;
}

void Recorder::finishIfComplete()
{
    if (m_state != State::AtPoint || scansTaken() < m_options.scansPerPoint) {
        return;
    }
    if (m_replaces) {
        commit([this](Project& project) {
            // Only scans of the surveys recorded now: another day's or a colleague's are not ours to replace.
            const Uid survey = project.scans.at(m_lastScan).survey;
            eraseScans(project, [&](const StoredScan& scan) {
                return scan.point == m_target.id && scan.id < m_step && scan.survey == survey;
            });
        });
    }
    stop();
    Q_EMIT pointFinished(m_target.id);
}

void Recorder::stopIfUndone()
{
    const Project& project = m_workspace.project();
    const Walk* walk = project.walks.find(m_walk);
    if (m_state == State::Walking && walk) {
        m_target.at = walk->marks.back().at; // after a mark is undone, the walk goes on from the one before
        Q_EMIT changed();
    } else if (m_state == State::Walking ? m_undoCommand != nullptr
                                         : m_lastScan != Uid::None && !project.scans.contains(m_lastScan)) {
        stop();
    }
}

void Recorder::forgetLostScanners()
{
    std::erase_if(m_sources,
                  [this](const auto& entry) { return entry.first && !m_scanners.isWorking(entry.first); });
    if (m_state != State::Idle && m_scanners.scanners().empty()) {
        stop();
        Q_EMIT interrupted(tr("Recording stopped, as there is no scanner. The scans so far are saved."));
    }
}

} // namespace waypost
