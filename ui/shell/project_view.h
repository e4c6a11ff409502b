#pragma once

#include "ui/mode/mode.h"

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
    const std::vector<std::unique_ptr<Mode>>& modes() const { return m_modes; }
    /// Null if there is none by that name.
    Mode* mode(const QString& name) const;
    void showMode(const QString& name);
    /// Gives the file to the first mode that takes it. Returns whether one did.
    bool offerFile(const Path& path);

private:
    QWidget* makeCanvasBar();
    void addMode(Mode& mode);
    QString startingMode() const;

    Canvas* m_canvas;
    std::unique_ptr<Session> m_session;
    std::vector<std::unique_ptr<Mode>> m_modes;
    QToolBar* m_modeBar;
    QActionGroup m_modeActions;
    QStackedWidget* m_toolBars;

    QStackedWidget* m_bottomPanels;
    QStackedWidget* m_sidePanels;
    QWidget* m_canvases = nullptr;
    QWidget* m_content = nullptr;
};

} // namespace waypost::ui
