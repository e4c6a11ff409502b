#include "ui/guide/guide_runner.h"

#include "core/guide/visits.h"
#include "core/monitoring/anchors.h"
#include "core/site/heard.h"
#include "core/site/project_scans.h"

namespace waypost::ui {
namespace {

constexpr std::chrono::milliseconds guideTickPeriod{40};
constexpr std::chrono::seconds visitStoringPeriod{2};
constexpr Timestamp longestTurn = 250; // after a stall, the walker does not leap to catch up

/// Scans that come faster than they can be located get no fix, so that the dots stay current.
constexpr size_t longestBacklog = 1000;

struct GuideTurn {
    GuideState state;
    QString warning;
};

} // namespace

GuideRunner::GuideRunner(Session& session) : m_session(session)
{
    m_ticks.setInterval(guideTickPeriod);
    m_ticks.callOnTimeout(this, &GuideRunner::tick);
    m_storing.setInterval(visitStoringPeriod);
    m_storing.setSingleShot(true);
    m_storing.callOnTimeout(this, &GuideRunner::storeVisits);
    connect(&session.scanners(), &ScannerSet::scanned, this, &GuideRunner::hear);
    connect(&session, &Session::routerChanged, this, &GuideRunner::adoptRouter);
    connect(&session.workspace(), &Workspace::changed, this, [this](const Project& before) {
        const Project& now = m_session.project();
        if (m_ticks.isActive() &&
            (before.floors != now.floors || before.points != now.points || before.walks != now.walks)) {
            m_session.attempt([this] { loadModel(); });
        }
    });
    connect(&m_turn, &Job::failed, &session, &Session::warn);
    connect(&m_loading, &Job::failed, this, [this](const QString& message) {
        m_problem = message;
        Q_EMIT modelChanged();
    });
}

void GuideRunner::setActive(bool active)
{
    if (active) {
        m_sinceTurn.start();
        m_ticks.start();
        m_session.attempt([this] { loadModel(); });
        m_session.router(); // asking starts it, alongside the model
        adoptRouter();
    } else {
        m_ticks.stop();
        storeVisits();
    }
}

void GuideRunner::loadModel()
{
    const Project& project = m_session.project();
    const auto file = m_session.workspace().file();
    const size_t version = versionInService(*file);
    if (m_modelSource && haveSameScans(m_modelSource->first, project) && m_modelSource->second == version) {
        return;
    }
    const bool wantsEarly = !m_model || m_modelSource->first.floors != project.floors ||
                            movedFloor(anchorsOf(m_modelSource->first, m_model->model.floors()), project);
    m_modelSource = {project, version};
    m_problem.clear();
    Q_EMIT modelChanged();
    m_loading.start(
        [this, file, project, wantsEarly](const Task& task, const Job::Courier& courier) {
            const auto stage = stageOf(project);
            const std::function<void(const GuideModel&)> sendEarly = [&](const GuideModel& early) {
                courier([this, early, stage] { adoptModel(early, stage); });
            };
            return std::pair(guideModel(*file, project, task, wantsEarly ? sendEarly : nullptr), stage);
        },
        [this](auto loaded) { adoptModel(std::move(loaded.first), std::move(loaded.second)); });
}

void GuideRunner::adoptModel(GuideModel model, std::shared_ptr<const Stage> stage)
{
    m_model = std::move(model);
    m_stage = std::move(stage);
    tell([next = m_model->model, nextStage = m_stage](Guide& guide) { guide.adopt(next, nextStage); });
    Q_EMIT modelChanged();
}

void GuideRunner::adoptRouter()
{
    if (m_guide && m_ticks.isActive() && m_session.router()) {
        tell([router = *m_session.router()](Guide& guide) { guide.adopt(router); });
    }
}

void GuideRunner::hear(LiveScan scan)
{
    // The simulator and replay of Survey stand still, or leap: Guide has its own.
    if (m_guide && m_ticks.isActive() && !scan.simulated && m_orders.size() < longestBacklog) {
        subtractOffset(scan, m_session.project().devices);
        tell([heard = std::move(scan)](Guide& guide) { guide.hear(heard); });
    }
}

void GuideRunner::tick()
{
    if (m_turn.isRunning() || (!m_model && m_problem.isEmpty()) || !m_session.router()) {
        return;
    }
    if (!m_guide) {
        m_guide = std::make_shared<Guide>(*m_session.router());
    }
    const Timestamp duration = std::min<Timestamp>(m_sinceTurn.restart(), longestTurn) * m_speed;
    m_turn.start(
        [guide = m_guide, orders = std::exchange(m_orders, {}), duration](const Task& /*task*/) {
            QString warning;
            guide->advance(duration, currentTime());
            for (const Order& order : orders) {
                try {
                    order(*guide);
                } catch (const Error& error) {
                    warning = error.what();
                }
            }
            return GuideTurn{guide->takeState(), warning};
        },
        [this](GuideTurn turn) {
            m_state = std::move(turn.state);
            for (const ZoneVisit& visit : m_state->visits) {
                m_unstored[visit.id] = visit;
            }
            if (!m_unstored.empty() && !m_storing.isActive()) {
                m_storing.start();
            }
            if (!turn.warning.isEmpty()) {
                m_session.warn(turn.warning);
            }
            Q_EMIT stateChanged();
        });
}

void GuideRunner::storeVisits()
{
    std::vector<ZoneVisit> visits;
    for (const auto& [id, visit] : std::exchange(m_unstored, {})) {
        if (const ZoneVisit* stored = m_session.project().visits.find(id); !stored || *stored != visit) {
            visits.push_back(visit);
        }
    }
    if (!visits.empty()) {
        m_session.workspace().storeInBackground([visits](Project& project) { keepVisits(project, visits); });
    }
}

} // namespace waypost::ui
