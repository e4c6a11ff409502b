#pragma once

#include "ui/mode/session.h"

#include <QActionGroup>
#include <QToolBar>

namespace waypost::ui {

/// One of the window's ways to work: its panels, and what it puts on the shared canvas.
///
/// A mode is made when it is first wanted. The window takes its widgets, and destroys them just before the
/// mode.
class Mode : public QObject {
    Q_OBJECT

public:
    explicit Mode(Session& session);

    bool isActive() const { return m_active; }
    void setActive(bool active);

    /// Above the canvas, beside the floors. Add actions and widgets to it freely.
    QToolBar* toolBar() const { return m_toolBar; }

    /// Set in the constructor. All but the side panel may stay null.
    struct Panels {
        QWidget* side = nullptr;   ///< on the right, about 380 pixels wide
        QWidget* bottom = nullptr; ///< under the canvas, about 230 high
        /// Beside the canvas. It is hidden until the mode shows it, and again on leaving.
        QWidget* companion = nullptr;
    };
    const Panels& panels() const { return m_panels; }

signals:
    void entered();
    void left();
    /// Asks the window to bring this mode up.
    void wanted();

protected:
    Session& session() const { return m_session; }
    void setPanels(const Panels& panels) { m_panels = panels; }
    /// Over the plan, bottom first.
    void setLayers(std::vector<const Layer*> layers);
    /// For a tool that has no button. Null leaves only pan and zoom.
    void setTool(Tool* tool);
    /// Gives the tool a button; trigger the action to choose it. The first is chosen at the start.
    QAction* addTool(Tool* tool, const QString& iconName, const QString& text,
                     const QKeySequence& shortcut = {});

private:
    void dressCanvas();

    Session& m_session;
    bool m_active = false;
    QToolBar* m_toolBar;
    QActionGroup m_toolActions;
    Panels m_panels;
    std::vector<const Layer*> m_layers;
    Tool* m_tool = nullptr;
};

} // namespace waypost::ui
