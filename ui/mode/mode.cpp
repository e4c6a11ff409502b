#include "ui/mode/mode.h"

#include "ui/widgets/theme.h"

namespace waypost::ui {

Mode::Mode(Session& session) : m_session(session), m_toolBar(new QToolBar), m_toolActions(nullptr)
{
    m_toolBar->setIconSize({19, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
}

void Mode::setActive(bool active)
{
    if (std::exchange(m_active, active) != active) {
        dressCanvas();
        Q_EMIT active ? entered() : left();
    }
}

void Mode::setLayers(std::vector<const Layer*> layers)
{
    m_layers = std::move(layers);
    dressCanvas();
}

void Mode::setTool(Tool* tool)
{
    m_tool = tool;
    dressCanvas();
}

QAction* Mode::addTool(Tool* tool, const QString& iconName, const QString& text, const QKeySequence& shortcut)
{
    QAction* action = m_toolBar->addAction(icon(iconName), text);
    action->setCheckable(true);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(tr("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    }
    m_toolActions.addAction(action);
    connect(action, &QAction::triggered, this, [this, tool] {
        setTool(tool);
        if (m_active) {
            m_session.canvas().setFocus();
        }
    });
    if (m_toolActions.actions().size() == 1) {
        action->trigger();
    }
    return action;
}

void Mode::dressCanvas()
{
    if (m_active) {
        std::vector<const Layer*> layers{&m_session.planLayer()};
        layers.insert(layers.end(), m_layers.begin(), m_layers.end());
        m_session.canvas().setLayers(layers);
        m_session.canvas().setTool(m_tool);
    }
}

} // namespace waypost::ui
