#pragma once

#include "tests/support/testing.h"
#include "ui/shell/main_window.h"
#include "ui/shell/project_view.h"

#include <QSet>
#include <QTimer>

#include <deque>

class QDialog;

namespace waypost::testing {

/// Uses the real window as a person would. Whatever it cannot find, it throws an Error about.
/// If $WAYPOST_SCREENSHOTS names a folder, `screenshot` saves pictures there.
class Driver {
public:
    Driver();

    ui::MainWindow& window() { return m_window; }
    ui::Session& session();
    const Project& project() { return session().project(); }

    /// Each waits until the project shows.
    void newProject(const Path& path);
    void openProject(const Path& path);
    void openSample(const QString& title);

    /// Clicks the visible button or tab with this text, less any & and final ellipsis.
    void press(const QString& text, QWidget* within = nullptr);
    /// Triggers the menu item with this text.
    void chooseMenuItem(const QString& text);
    /// In Survey mode: the item of the scanner menu that starts with this text.
    void addScanner(const QString& text);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of a line edit or spin box.
    static void type(QWidget* field, const QString& text);

    void clickCanvas(Metres at);
    void moveOnCanvas(Metres to);
    void dragOnCanvas(Metres from, Metres to);

    /// Has the next modal dialog answered when it opens. Call it before whatever opens the dialog.
    void answerDialog(std::function<void(QDialog&)> answer);
    void answerFileDialog(const Path& path);

    void waitUntil(const std::function<bool()>& condition, const char* what);
    /// The message over the canvas, if one shows.
    QString message();
    void screenshot(const QString& name);

    template <class Widget>
    Widget* find(const QString& name = {}, QWidget* within = nullptr)
    {
        for (Widget* widget : (within ? within : &m_window)->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        fail("No {} \"{}\" shows", Widget::staticMetaObject.className(), name.toStdString());
    }

private:
    void awaitProject(const std::function<void()>& open);
    void sendMouse(QEvent::Type type, Metres at, Qt::MouseButtons held);
    void answerWaitingDialog();

    std::deque<std::function<void(QDialog&)>> m_answers;
    QSet<const QObject*> m_answered;
    ui::MainWindow m_window;
    QTimer m_dialogWatch;
};

} // namespace waypost::testing
