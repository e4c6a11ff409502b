#pragma once

#include "ui/mode/mode.h"

#include <map>

class QStackedWidget;

namespace waypost::ui {

/// An open project: arranges the canvas and the present mode's panels around it.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    /// Give it its parent here: a later move would restyle every widget in it.
    ProjectView(Workspace::Opened opened, QWidget* parent);
    ~ProjectView() override;

    Session& session() { return *m_session; }
    /// By its name in `allModes`. It is made if need be.
    Mode* mode(const QString& name);
    void showMode(const QString& name);
    /// Brings up Plan, and gives it the file.
    void loadPlan(const Path& path);

private:
    QWidget* makeModeBar();
    QWidget* makeCanvasBar();
    void placeWidgetsOf(const Mode& mode);
    QString startingMode() const;

    Canvas* m_canvas;
    std::unique_ptr<Session> m_session;
    std::map<QString, std::unique_ptr<Mode>> m_modes; ///< those made so far
    QActionGroup m_modeActions;
    QStackedWidget* m_toolBars;
    QStackedWidget* m_bottomPanels;
    QStackedWidget* m_sidePanels;
    QWidget* m_canvases = nullptr;
    QWidget* m_content = nullptr;
};

} // namespace waypost::ui
