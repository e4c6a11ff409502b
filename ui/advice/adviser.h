#pragma once

#include "core/advice/advice.h"
#include "core/advice/suspects.h"
#include "core/workspace/job.h"
#include "ui/mode/session.h"

#include <QTimer>

namespace waypost::ui {

/// Keeps the guidance for the floor shown up to date, in the background, while it is awake.
///
/// The floor's advice comes at once, from the last check. It comes again when the slower check has caught up.
class Adviser : public QObject {
    Q_OBJECT

public:
    /// What holds for the whole survey.
    struct Findings {
        std::optional<SurveyCheck> check;
        std::vector<SuspectPoint> suspects;
        std::vector<Floor> floors; ///< of the suspects' positions
    };

    explicit Adviser(Session& session);

    void setAwake(bool awake);

    const Findings& findings() const { return *m_findings; }
    /// Whether the scans have changed since the findings were made.
    bool isStale() const { return m_isStale; }
    const FloorAdvice& advice() const { return m_advice; }
    bool isAdvising() const { return m_advising.isRunning() || m_pause.isActive(); }

signals:
    void changed();

private:
    struct KnownOutline {
        std::optional<Plan> plan;
        Outline outline;
    };

    void follow(const Project& before);
    void refresh();
    void checkTheSurvey();
    void adviseTheFloor();

    Session& m_session;
    bool m_isAwake = false;
    bool m_isStale = true;
    bool m_wantsAdvice = false; ///< again, once the work under way is done
    std::shared_ptr<const Findings> m_findings = std::make_shared<Findings>();
    std::shared_ptr<const KnownOutline> m_outline = std::make_shared<KnownOutline>();
    FloorAdvice m_advice;
    QTimer m_pause; ///< lets a burst of edits end first
    Job m_checking;
    Job m_advising;
};

} // namespace waypost::ui
