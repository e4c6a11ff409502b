#pragma once

#include "core/workspace/job.h"
#include "core/workspace/workspace.h"

#include <QMainWindow>

class QStackedWidget;

namespace waypost::ui {

class ProjectView;

/// The start page, or one open project. Projects open in the background; the present one stays if that fails.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    using Then = std::function<void(ProjectView&)>;

    MainWindow();
    ~MainWindow() override;

    /// Null on the start page.
    ProjectView* projectView() const { return m_view; }

    void openProject(const Path& path, const Then& then = {});
    void openSample(const std::string& name);
    /// Asks where to keep it.
    void newProject(const QString& suggestedName, const Then& then = {});
    void closeProject();
    /// Does the obvious thing with projects, plans and data files.
    void takeFiles(const std::vector<Path>& paths);

signals:
    void projectChanged();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    bool isOpen(const Path& path) const;
    void setLeaving(bool leaving);
    void load(std::function<Workspace::Opened()> open, const Then& then = {});
    void showProject(Workspace::Opened opened);

    Job m_opening;
    QStackedWidget* m_pages;
    ProjectView* m_view = nullptr;
};

} // namespace waypost::ui
