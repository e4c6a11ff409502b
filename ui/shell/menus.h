#pragma once

#include <QUndoGroup>

#include <functional>

class QAction;
class QMenu;

namespace waypost::ui {

class MainWindow;
class Session;

/// Fills the window's menu bar, and keeps it in step with the open project.
class Menus : public QObject {
    Q_OBJECT

public:
    explicit Menus(MainWindow& window);

    /// New, Open and Import, which the start page shows too.
    const QList<QAction*>& beginnings() const { return m_beginnings; }
    static QString projectFilter();

private:
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    /// An action that is enabled only while a project is open.
    void addProjectAction(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                          std::function<void(Session&)> act);
    void followProject();

    MainWindow& m_window;
    QUndoGroup m_undoGroup;
    QList<QAction*> m_beginnings;
    QList<QAction*> m_projectActions;
};

} // namespace waypost::ui
