#pragma once

#include "core/base/files.h"

#include <QWidget>

namespace waypost {
class Job;
}

namespace waypost::ui {

/// What the window shows while no project is open: ways to begin, samples and recent projects.
class StartPage : public QWidget {
    Q_OBJECT

public:
    /// The page shows `opening` while it runs.
    StartPage(const QList<QAction*>& beginnings, Job& opening);

signals:
    void sampleChosen(const std::string& name);
    void projectChosen(const waypost::Path& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSamples();

    QWidget* m_recent;
};

} // namespace waypost::ui
