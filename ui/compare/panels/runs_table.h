#pragma once

#include "ui/compare/run_actions.h"
#include "ui/compare/tables.h"

namespace waypost::ui {

/// The runs that the project keeps, newest first. Activating one shows it beside the methods.
class RunsTable : public TextTable {
    Q_OBJECT

public:
    RunsTable(Focus& focus, RunActions& actions, Session& session);

protected:
    void showEvent(QShowEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void reload();
    void list(std::vector<Run> headings);
    void load(const Run& heading, const std::function<void(Run)>& use);
    void open(const Run& heading);

    Focus& m_focus;
    RunActions& m_actions;
    Session& m_session;
    std::vector<Run> m_headings;
};

} // namespace waypost::ui
