#pragma once

#include "core/scanners/scanner_set.h"
#include "core/workspace/workspace.h"

#include <QTimer>

#include <deque>
#include <map>

namespace waypost {

class StayAwake;

/// Turns what the scanners hear into a survey: so many fresh scans at a point, or all of them along a
/// walk. Each scan is on disk before it is counted.
class Recorder : public QObject {
    Q_OBJECT

public:
    enum class State { Idle, AtPoint, Walking };
    enum class Outcome { Stored, NotWanted, Failed };

    struct Options {
        std::string survey = "Survey";
        int scansPerPoint = 5; ///< from each scanner
        double deviceHeight = 0;
        std::optional<double> heading;
    };

    Recorder(Workspace& workspace, ScannerSet& scanners, QObject* parent = nullptr);
    ~Recorder() override;

    const Options& options() const { return m_options; }
    void setOptions(const Options& options) { m_options = options; }

    State state() const { return m_state; }
    /// The point being recorded, or the walk's last mark.
    const Point& target() const { return m_target; }
    /// At a point, the fewest that any working scanner has given. On a walk, all so far.
    int scansTaken() const;

    /// A new point joins the project with its first scan.
    void recordAt(Point point);
    /// A planned point, or more scans for a recorded one.
    void recordPoint(Uid point);
    /// The point's old scans go once the new ones are all there.
    void recordAgain(Uid point);
    /// The walker is here now. Starts a walk if none is under way.
    void markWalk(Uid floor, Metres at);

    /// Ends the point or walk, and keeps what it has.
    void stop();
    /// Ends it, and takes back the point or the walk's last leg. Redo brings that back.
    void cancel();

    /// The computer is going to sleep, and may wake anywhere.
    void sleep();

    /// For a scan whose sender waits for an answer. If a scanner then delivers the same scan, it is ignored.
    Outcome offer(const LiveScan& scan);

signals:
    /// Just before a point or a walk, while the options can still be set for it.
    void beginning();
    void changed();
    void pointFinished(waypost::Uid point);
    /// Recording ended early, and not by the user's wish.
    void interrupted(const QString& why);

private:
    struct Source {
        Timestamp lastHeard = 0;
        int taken = 0;
    };

    void begin(State state, const Point& target);
    Outcome take(const LiveScan& scan, const Scanner* from);
    bool commit(const Workspace::Edit& edit);
    void finishIfComplete();
    void stopIfUndone();
    void forgetLostScanners();

    Workspace& m_workspace;
    ScannerSet& m_scanners;
    Options m_options;
    State m_state = State::Idle;
    Point m_target;
    Timestamp m_arrived = 0;
    Uid m_walk = Uid::None;
    Uid m_step = Uid::None; ///< groups this point's or leg's edits for undo; older scans have lower ids
    const QUndoCommand* m_undoCommand = nullptr;
    Uid m_lastScan = Uid::None;
    bool m_replaces = false;
    std::map<const Scanner*, Source> m_sources;
    std::deque<uint64_t> m_offered; ///< hashes of the latest
    QTimer m_watch;
    std::unique_ptr<StayAwake> m_stayAwake;
};

} // namespace waypost
