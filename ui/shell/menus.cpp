#include "ui/shell/menus.h"

#include "ui/import/table_export.h"
#include "ui/report/report.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_view.h"
#include "ui/studies/study_window.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/picture_export.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

namespace waypost::ui {
namespace {

void askToExportView(Session& session)
{
    const Canvas& canvas = session.canvas();
    askToExportPicture(session.window(), Menus::tr("plan"), canvas.size(), [&](QPainter& painter) {
        canvas.paintPicture(painter);
        if (session.project().isSimulated()) {
            paintTag(painter, {canvas.width() / 2.0, 20}, Menus::tr("Simulated data"), ink::warning);
        }
    });
}

} // namespace

Menus::Menus(MainWindow& window) : QObject(&window), m_window(window)
{
    addFileMenu();
    addEditMenu();
    addViewMenu();
    window.menuBar()->addMenu(StudyWindow::makeMenu(&window));
    addHelpMenu();
    connect(&window, &MainWindow::projectChanged, this, &Menus::followProject);
    followProject();
}

QString Menus::projectFilter()
{
    return tr("Waypost projects (*.waypost)");
}

void Menus::addFileMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&File"));
    m_beginnings << menu->addAction(icon("plus-lg"), tr("&New project…"), QKeySequence::New, this,
                                    [this] { m_window.newProject(tr("Site")); });
    m_beginnings << menu->addAction(icon("folder2-open"), tr("&Open…"), QKeySequence::Open, this, [this] {
        if (const auto path = chooseFileToOpen(&m_window, tr("Open a project"), projectFilter())) {
            m_window.openProject(*path);
        }
    });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const Path& path : recentProjects()) {
            recent->addAction(plainCaption(qString(path.string())), this,
                              [this, path] { m_window.openProject(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });

    menu->addSeparator();
    m_beginnings << menu->addAction(
        icon("box-arrow-in-down"), tr("&Import…"), QKeySequence(tr("Ctrl+I")), this, [this] {
            if (const auto path = chooseFileToOpen(&m_window, tr("Import scans, a plan or a project"),
                                                   tr("All files (*)"))) {
                m_window.takeFiles({*path});
            }
        });
    menu->addAction(tr("Import a &folder…"), this, [this] {
        if (const auto folder = chooseFolder(&m_window, tr("Import a folder of scans"))) {
            m_window.takeFiles({*folder});
        }
    });
    addProjectAction(menu, tr("&Merge a colleague's project…"), {}, [this](Session&) {
        if (const auto path = chooseFileToOpen(&m_window, tr("Merge a project"), projectFilter())) {
            m_window.takeFiles({*path});
        }
    });
    addProjectAction(menu, tr("Re&port…"), QKeySequence(tr("Ctrl+R")), askToSaveReport);
    addProjectAction(menu, tr("&Export scans…"), {}, askToExportScans);
    addProjectAction(menu, tr("Export the plan &view…"), {}, askToExportView);

    menu->addSeparator();
    addProjectAction(menu, tr("&Close project"), QKeySequence::Close,
                     [this](Session&) { m_window.closeProject(); });
    menu->addAction(tr("&Quit"), QKeySequence(tr("Ctrl+Q")), &m_window, &QWidget::close);
}

void Menus::addEditMenu()
{
    QAction* undo = m_undoGroup.createUndoAction(this, tr("&Undo"));
    QAction* redo = m_undoGroup.createRedoAction(this, tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({QKeySequence(tr("Ctrl+Shift+Z")), QKeySequence(tr("Ctrl+Y"))});
    m_window.menuBar()->addMenu(tr("&Edit"))->addActions({undo, redo});
}

void Menus::addViewMenu()
{
    QMenu* menu = m_window.menuBar()->addMenu(tr("&View"));
    addProjectAction(menu, tr("&Fit the floor"), QKeySequence(tr("Ctrl+0")), &Session::fitFloor);
    addProjectAction(menu, tr("Zoom &in"), QKeySequence::ZoomIn,
                     [](Session& session) { session.canvas().zoom(1.5); });
    addProjectAction(menu, tr("Zoom &out"), QKeySequence::ZoomOut,
                     [](Session& session) { session.canvas().zoom(1 / 1.5); });
    menu->addSeparator();
    QAction* dark = menu->addAction(tr("&Dark theme"), this, [this](bool isDark) {
        setPreferredTheme(isDark ? Theme::Dark : Theme::Light);
        applyTheme(preferredTheme(), m_window);
    });
    dark->setCheckable(true);
    dark->setChecked(isDarkTheme());
}

void Menus::addHelpMenu()
{
    m_window.menuBar()->addMenu(tr("&Help"))->addAction(tr("&About Waypost"), this, [this] {
        QMessageBox::about(
            &m_window, tr("About Waypost"),
            tr("<b>Waypost %1</b><p>Indoor positioning by signal fingerprints.<p>This program is "
               "free software under the GNU GPL, version 3, and comes with no warranty. Its own source is "
               "under the Apache License 2.0. The icons are Bootstrap Icons, under the MIT licence.")
                .arg(QApplication::applicationVersion()));
    });
}

void Menus::addProjectAction(QMenu* menu, const QString& text, const QKeySequence& shortcut,
                             std::function<void(Session&)> act)
{
    m_projectActions.append(menu->addAction(
        text, shortcut, this, [this, act = std::move(act)] { act(m_window.projectView()->session()); }));
}

void Menus::followProject()
{
    ProjectView* view = m_window.projectView();
    for (QAction* action : std::as_const(m_projectActions)) {
        action->setEnabled(view != nullptr);
    }
    if (view) {
        m_undoGroup.addStack(&view->session().workspace().undoStack());
        view->session().workspace().undoStack().setActive();
    }
}

} // namespace waypost::ui
