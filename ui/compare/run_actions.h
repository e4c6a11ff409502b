#pragma once

#include "ui/compare/focus.h"
#include "ui/mode/session.h"

class QMenu;

namespace waypost::ui {

/// What leaves Compare as a file or a command, and what comes into it from another program.
class RunActions : public QObject {
    Q_OBJECT

public:
    using Runs = std::vector<std::shared_ptr<const Run>>;

    RunActions(Focus& focus, Session& session);

    void addActionsFor(const Entry& entry, QMenu& menu);
    void addActionsForAll(QMenu& menu);

    void copyCommand(const Runs& runs);
    void copyCommand(const std::string& command);
    void exportOutcomes(const Runs& runs);
    /// Trains it on every scan outside the test surveys: what was held out is too good to waste.
    void exportModel(const Contender& contender);

    Job& job() { return m_job; }

private:
    void exportSplit();
    void scoreOwnFixes();
    /// Runs `work` in the background, then says that `path` is written.
    void write(const Path& path, std::function<void(const Task&)> work);

    Focus& m_focus;
    Session& m_session;
    Job m_job;
};

} // namespace waypost::ui
