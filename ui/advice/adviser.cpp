#include "ui/advice/adviser.h"

#include "core/site/project_scans.h"

namespace waypost::ui {

Adviser::Adviser(Session& session) : m_session(session)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(50);
    connect(&m_pause, &QTimer::timeout, this, &Adviser::refresh);
    connect(&session.workspace(), &Workspace::changed, this, &Adviser::follow);
    connect(&session.recorder(), &Recorder::changed, &m_pause, qOverload<>(&QTimer::start));
    connect(&session.canvas(), &Canvas::floorChanged, this, [this] {
        m_advising.cancel();
        m_advice = {};
        m_pause.start();
        Q_EMIT changed();
    });
    for (const Job* job : {&m_checking, &m_advising}) {
        connect(job, &Job::failed, &session, &Session::warn);
    }
}

void Adviser::setAwake(bool awake)
{
    m_isAwake = awake;
    if (awake) {
        refresh();
    } else {
        m_checking.cancel();
    }
}

void Adviser::follow(const Project& before)
{
    // Phones may post faster than a check can end.
    if (!haveSameScans(before, m_session.project()) && !gainedOnlyCrowdScans(before, m_session.project())) {
        m_isStale = true;
        m_checking.cancel();
    }
    m_pause.start();
    Q_EMIT changed();
}

void Adviser::refresh()
{
    // Half a point says little, and each of its scans would start the work again.
    if (!m_isAwake || m_session.recorder().state() == Recorder::State::AtPoint) {
        return;
    }
    adviseTheFloor();
    if (m_isStale && !m_checking.isRunning()) {
        checkTheSurvey();
    }
    Q_EMIT changed();
}

void Adviser::checkTheSurvey()
{
    m_checking.start(
        [project = m_session.project()](const Task& task) {
            const ScanTable table = scansToLearn(project);
            return Findings{checkSurvey(table, task), findSuspects(table, task), table.floors};
        },
        [this](Findings findings) {
            m_findings = std::make_shared<Findings>(std::move(findings));
            m_isStale = false;
            refresh();
            Q_EMIT changed(); // even while a point is being recorded
        });
}

void Adviser::adviseTheFloor()
{
    constexpr size_t suggestions = 5;
    m_wantsAdvice = m_advising.isRunning(); // starting afresh would lose the outline
    if (m_wantsAdvice) {
        return;
    }
    m_advising.start(
        [project = m_session.project(), floor = m_session.floor(), findings = m_findings,
         known = m_outline](const Task& task) mutable {
            const Plan* found = project.plans.find(floor.id);
            const auto plan = found ? std::optional(*found) : std::nullopt;
            if (plan != known->plan) {
                known =
                    std::make_shared<KnownOutline>(KnownOutline{plan, plan ? findOutline(*plan) : Outline()});
            }
            const FloorSurvey survey(project, floor, scansToLearn(project), findings->check);
            return std::pair(known, adviseFloor(survey, known->outline, suggestions, task));
        },
        [this](auto result) {
            std::tie(m_outline, m_advice) = std::move(result);
            if (m_wantsAdvice) {
                m_pause.start();
            }
            Q_EMIT changed();
        });
}

} // namespace waypost::ui
