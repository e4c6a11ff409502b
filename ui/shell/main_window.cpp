#include "ui/shell/main_window.h"

#include "core/base/text.h"
#include "core/plans/plan_file.h"
#include "core/simulation/samples.h"
#include "ui/import/import_dialog.h"
#include "ui/shell/menus.h"
#include "ui/shell/merge_dialog.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_view.h"
#include "ui/shell/start_page.h"
#include "ui/widgets/dialogs.h"

#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#include <QThreadPool>

namespace waypost::ui {
namespace {

constexpr auto projectSuffix = ".waypost";

bool isProjectFile(const Path& path)
{
    return lowerCase(path.extension().string()) == projectSuffix;
}

} // namespace

MainWindow::MainWindow() : m_pages(new QStackedWidget)
{
    applyTheme(preferredTheme(), *this);
    setWindowTitle("Waypost");
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    resize(1280, 720);
    setCentralWidget(m_pages);

    const auto* menus = new Menus(*this);
    auto* startPage = new StartPage(menus->beginnings(), m_opening);
    m_pages->addWidget(startPage);
    connect(startPage, &StartPage::sampleChosen, this, &MainWindow::openSample);
    connect(startPage, &StartPage::projectChosen, this, [this](const Path& path) { openProject(path); });
    connect(&m_opening, &Job::failed, this, [this](const QString& message) { showError(this, message); });
    connect(&m_opening, &Job::runningChanged, this, &MainWindow::setLeaving);
}

MainWindow::~MainWindow()
{
    m_opening.cancel();
    delete m_view;
    QThreadPool::globalInstance()->waitForDone(); // cancelled jobs may still hold the file, or use fonts
}

void MainWindow::openProject(const Path& path, const Then& then)
{
    if (!isOpen(path)) {
        load([path] { return Workspace::Opened(path, ProjectFile::Access::Write); }, then);
    }
}

void MainWindow::openSample(const std::string& name)
{
    const Path path = samplePath(name);
    if (isOpen(path)) {
        return;
    }
    load(
        [name, path] {
            Workspace::Opened opened(path, ProjectFile::Access::Create);
            if (opened.project.floors.empty() && opened.project.transmitters->size() == 0) {
                const Project sample = makeSample(name);
                opened.file->save(opened.project, sample);
                opened.project = sample;
            }
            return opened;
        },
        [name](ProjectView& view) {
            const bool isForVisitors = name == "mall" || name == "car-park" || name == "expo";
            view.showMode(isForVisitors ? "guide" : "compare");
        });
}

void MainWindow::newProject(const QString& suggestedName, const Then& then)
{
    auto path = chooseFileToSave(this, tr("Where should the project be kept?"), suggestedName + projectSuffix,
                                 Menus::projectFilter());
    if (!path) {
        return;
    }
    if (!isProjectFile(*path)) {
        *path += projectSuffix; // the dialog takes the end of "Hall 3.1" for a suffix
    }
    // A survey cannot be taken again at a desk, so not even a confirmed "Replace" destroys one.
    if (std::error_code missing; std::filesystem::exists(*path, missing)) {
        showError(
            this,
            tr("%1 exists, and Waypost never replaces a file with an empty project. Choose another name.")
                .arg(qString(path->filename().string())));
        return;
    }
    load([path = *path] { return Workspace::Opened(path, ProjectFile::Access::Create); }, then);
}

void MainWindow::closeProject()
{
    delete std::exchange(m_view, nullptr);
    setWindowTitle("Waypost");
    Q_EMIT projectChanged();
}

void MainWindow::takeFiles(const std::vector<Path>& paths)
{
    if (!m_view && !paths.empty()) {
        const bool isProject = isProjectFile(paths.front());
        const Then takeRest = [this, rest = std::vector(paths.begin() + (isProject ? 1 : 0), paths.end())](
                                  ProjectView&) { takeFiles(rest); };
        if (isProject) {
            openProject(paths.front(), takeRest);
        } else {
            newProject(qString(paths.front().stem().string()), takeRest);
        }
        return;
    }
    for (size_t plans = 0; const Path& path : paths) {
        if (isProjectFile(path)) {
            MergeDialog(m_view->session(), path).exec();
        } else if (!isPlanFile(path)) {
            ImportDialog(m_view->session(), path).exec();
        } else if (++plans == 1) {
            m_view->loadPlan(path);
        } else if (plans == 2) {
            showError(this,
                      tr("A floor has one plan, so only the first is loaded. Drop each of the others on its "
                         "own floor."));
        }
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    std::vector<Path> paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            paths.push_back(pathOf(url.adjusted(QUrl::StripTrailingSlash).toLocalFile()));
        }
    }
    // Queued, as a dialog opened during the drop would freeze the program that the file came from.
    QMetaObject::invokeMethod(this, [this, paths] { takeFiles(paths); }, Qt::QueuedConnection);
    event->acceptProposedAction();
}

bool MainWindow::isOpen(const Path& path) const
{
    std::error_code missing;
    return m_view && std::filesystem::equivalent(path, m_view->session().workspace().file()->path(), missing);
}

/// A dialog opened meanwhile would outlive the project that it works on.
void MainWindow::setLeaving(bool leaving)
{
    const bool isUsable = !leaving || !m_view;
    menuBar()->setEnabled(isUsable);
    m_pages->setEnabled(isUsable);
    setAcceptDrops(isUsable);
}

void MainWindow::load(std::function<Workspace::Opened()> open, const Then& then)
{
    if (m_opening.isRunning()) {
        return; // a double click: the first one's work holds the file's lock
    }
    m_opening.start([open = std::move(open)](const Task&) { return open(); },
                    [this, then](Workspace::Opened opened) {
                        showProject(std::move(opened));
                        if (then) {
                            then(*m_view);
                        }
                    });
}

void MainWindow::showProject(Workspace::Opened opened)
{
    const Path path = opened.file->path();
    closeProject();
    m_view = new ProjectView(std::move(opened), m_pages);
    m_pages->addWidget(m_view);
    m_pages->setCurrentWidget(m_view);
    m_view->session().canvas().setFocus();
    setWindowTitle(tr("%1 – Waypost").arg(qString(path.stem().string())));
    addRecentProject(path);
    Q_EMIT projectChanged();
}

} // namespace waypost::ui
