#include "ui/scanners/calibrator.h"

#include "core/site/project_scans.h"
#include "core/site/rulings.h"

namespace waypost::ui {
namespace {

/// Crowd scans have no say, however many arrive.
bool haveSameEvidence(const Project& a, const Project& b)
{
    bool same = a.points == b.points && a.walks == b.walks && a.surveys == b.surveys &&
                a.transmitterNotes == b.transmitterNotes && isCalibrationOn(a) == isCalibrationOn(b);
    if (!same) {
        return false; // without a pass over a large import
    }
    a.scans.compare(b.scans, [&](const StoredScan* before, const StoredScan* after) {
        const StoredScan& scan = after ? *after : *before;
        same = same && scan.point == Uid::None && scan.walk == Uid::None;
    });
    return same;
}

} // namespace

Calibrator::Calibrator(Session& session) : m_session(session)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &Calibrator::estimate);
    connect(&m_job, &Job::failed, &session, &Session::warn);
    connect(&session.workspace(), &Workspace::changed, this, &Calibrator::follow);
    if (isCalibrationOn(session.project())) {
        m_delay.start(); // the program may have ended between the last scan and its calibration
    }
}

void Calibrator::setWatched(bool watched)
{
    m_watched = watched;
    if (watched && m_stale) {
        estimate();
    }
}

void Calibrator::follow(const Project& before)
{
    if (!haveSameEvidence(before, m_session.project())) {
        m_stale = true;
        m_job.cancel();
        if (m_watched || isCalibrationOn(before) || isCalibrationOn(m_session.project())) {
            m_delay.start();
        }
    }
}

void Calibrator::estimate()
{
    if (m_session.recorder().state() == Recorder::State::AtPoint || m_session.workspace().isSaving()) {
        m_delay.start();
        return;
    }
    m_job.start(
        [project = m_session.project()](const Task& task) { return estimateCalibration(project, task); },
        [this](Calibration calibration) { take(std::move(calibration)); });
}

void Calibrator::take(Calibration calibration)
{
    const Project& project = m_session.project();
    Project calibrated = project;
    applyCalibration(calibrated, calibration);
    const auto newlyLeftOut = std::ranges::count_if(calibration.suspects, [&](const Suspect& suspect) {
        return isLeftOut(calibrated, suspect.transmitter) && !isLeftOut(project, suspect.transmitter);
    });
    if (!haveSameScans(project, calibrated)) {
        m_session.workspace().store([&](Project& stored) { applyCalibration(stored, calibration); });
    }
    if (newlyLeftOut > 0 && !m_watched) {
        m_session.say(
            tr("Moving transmitters left out: %1. See the Calibration tab in Survey.").arg(newlyLeftOut));
    }
    m_delay.stop(); // its own change needs no new estimate
    m_stale = false;
    m_calibration = std::move(calibration);
    Q_EMIT estimated();
}

} // namespace waypost::ui
