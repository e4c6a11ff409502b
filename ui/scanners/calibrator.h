#pragma once

#include "core/calibration/calibration.h"
#include "core/workspace/job.h"
#include "ui/mode/session.h"

#include <QTimer>

namespace waypost::ui {

/// Keeps the project's calibration true to its scans, in the background.
class Calibrator : public QObject {
    Q_OBJECT

public:
    explicit Calibrator(Session& session);

    /// The latest estimate, if there has been one.
    const std::optional<Calibration>& calibration() const { return m_calibration; }
    /// While calibration is off, it is estimated only if someone is looking.
    void setWatched(bool watched);

signals:
    void estimated();

private:
    void follow(const Project& before);
    void estimate();
    void take(Calibration calibration);

    Session& m_session;
    std::optional<Calibration> m_calibration;
    bool m_watched = false;
    bool m_stale = true;
    QTimer m_delay;
    Job m_job;
};

} // namespace waypost::ui
