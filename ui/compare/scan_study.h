#pragma once

#include "core/evaluation/explanation.h"
#include "ui/compare/focus.h"
#include "ui/mode/session.h"

namespace waypost::ui {

/// Every method's answer to one scan.
struct Answers {
    struct Answer {
        QString title;
        SeriesStyle style;
        bool isSelected = false;
        Fix fix;
        std::string floor;
        double error = NAN; ///< if the truth is known
    };

    std::vector<Answer> answers;
    std::vector<Floor> floors;     ///< of the truth and the explanation
    std::optional<Position> truth; ///< a live scan has none
    std::optional<Explanation> explanation;
    QString origin; ///< which scan it is
    bool isSimulatedLive = false;
    Belief belief; ///< of the selected method, if it has one
    std::vector<Floor> beliefFloors;
};

/// Works out the answers to the picked test scan or, while live, to the scanners' latest.
class ScanStudy : public QObject {
    Q_OBJECT

public:
    ScanStudy(Focus& focus, Session& session);

    void setLive(bool live);
    bool isLive() const { return m_isLive; }
    /// Null if there is no scan to study.
    const Answers* answers() const { return m_answers ? &*m_answers : nullptr; }

signals:
    void changed();

private:
    void refresh();
    void studyPicked();
    void studyLive(const LiveScan& scan);
    Answers::Answer blankAnswer(const Entry& entry) const;
    void publish(std::optional<Answers> answers);

    Focus& m_focus;
    bool m_isLive = false;
    std::optional<LiveScan> m_latest;
    std::optional<Answers> m_answers;
    Job m_job;
};

} // namespace waypost::ui
