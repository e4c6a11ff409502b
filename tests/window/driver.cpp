#include "tests/window/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QTabBar>

namespace waypost::testing {
namespace {

QString bareCaption(QString text)
{
    return text.remove('&').remove("…").trimmed();
}

} // namespace

Driver::Driver()
{
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    qputenv("CANBERRA_DRIVER", "null"); // no chimes
    m_window.show();
    m_window.activateWindow();
    waitUntil([this] { return m_window.isActiveWindow(); }, "the window");
    m_dialogWatch.callOnTimeout([this] { answerWaitingDialog(); });
    m_dialogWatch.start(10);
}

ui::Session& Driver::session()
{
    if (!m_window.projectView()) {
        fail("No project is open");
    }
    return m_window.projectView()->session();
}

void Driver::newProject(const Path& path)
{
    answerFileDialog(path);
    awaitProject([this] { chooseMenuItem("New project"); });
}

void Driver::openProject(const Path& path)
{
    answerFileDialog(path);
    awaitProject([this] { chooseMenuItem("Open"); });
}

void Driver::openSample(const QString& title)
{
    awaitProject([&] { press(title); });
}

void Driver::press(const QString& text, QWidget* within)
{
    QWidget* root = within ? within : &m_window;
    QCoreApplication::processEvents(); // for layouts to settle
    for (QAbstractButton* button : root->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled() &&
            (bareCaption(button->text()) == text || button->accessibleName() == text)) {
            // A check box takes clicks only on its mark and text, which lie at its left.
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
            return;
        }
    }
    for (QTabBar* tabs : root->findChildren<QTabBar*>()) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->isVisible() && bareCaption(tabs->tabText(tab)) == text) {
                QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(tab).center());
                return;
            }
        }
    }
    fail("No enabled button \"{}\" shows", text.toStdString());
}

void Driver::chooseMenuItem(const QString& text)
{
    for (const QMenu* menu : m_window.findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->isEnabled() && bareCaption(action->text()) == text) {
                action->trigger();
                return;
            }
        }
    }
    fail("There is no enabled menu item \"{}\"", text.toStdString());
}

void Driver::addScanner(const QString& text)
{
    press("Add scanner");
    waitUntil([] { return QApplication::activePopupWidget() != nullptr; }, "the menu");
    QWidget* menu = QApplication::activePopupWidget();
    for (QAction* action : menu->findChildren<QAction*>()) {
        if (action->text().startsWith(text)) {
            menu->hide();
            action->trigger();
            return;
        }
    }
    fail("The menu lacks {}", text.toStdString());
}

void Driver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    m_window.activateWindow();
    waitUntil([this] { return m_window.isActiveWindow(); }, "the focus");
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

void Driver::type(QWidget* field, const QString& text)
{
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
}

void Driver::clickCanvas(Metres at)
{
    moveOnCanvas(at);
    sendMouse(QEvent::MouseButtonPress, at, Qt::LeftButton);
    sendMouse(QEvent::MouseButtonRelease, at, Qt::NoButton);
}

void Driver::moveOnCanvas(Metres to)
{
    sendMouse(QEvent::MouseMove, to, Qt::NoButton);
}

void Driver::dragOnCanvas(Metres from, Metres to)
{
    sendMouse(QEvent::MouseButtonPress, from, Qt::LeftButton);
    sendMouse(QEvent::MouseMove, to, Qt::LeftButton);
    sendMouse(QEvent::MouseButtonRelease, to, Qt::NoButton);
}

void Driver::answerDialog(std::function<void(QDialog&)> answer)
{
    m_answers.push_back(std::move(answer));
}

void Driver::answerFileDialog(const Path& path)
{
    answerDialog([this, path](QDialog& dialog) {
        find<QLineEdit>("fileNameEdit", &dialog)->setText(path.c_str());
        dialog.accept();
    });
}

void Driver::waitUntil(const std::function<bool()>& condition, const char* what)
{
    if (!QTest::qWaitFor(condition, 120'000)) {
        screenshot("timed-out");
        fail("Timed out waiting for {}. The window says: {}", what, message().toStdString());
    }
}

QString Driver::message()
{
    const auto* toast = m_window.findChild<QLabel*>("toast");
    return toast && toast->isVisible() ? toast->text() : QString();
}

void Driver::screenshot(const QString& name)
{
    if (const QString folder = qEnvironmentVariable("WAYPOST_SCREENSHOTS"); !folder.isEmpty()) {
        QTest::qWait(300);
        QWidget* dialog = QApplication::activeModalWidget();
        (dialog ? dialog : &m_window)->grab().save(folder + '/' + name + ".png");
    }
}

void Driver::awaitProject(const std::function<void()>& open)
{
    const QSignalSpy changed(&m_window, &ui::MainWindow::projectChanged);
    open();
    waitUntil([&] { return !changed.empty() && m_window.projectView(); }, "the project");
    QCoreApplication::processEvents();
}

void Driver::sendMouse(QEvent::Type type, Metres at, Qt::MouseButtons held)
{
    ui::Canvas& canvas = session().canvas();
    const QPointF local = canvas.view().toScreen(at);
    if (!canvas.view().rect().contains(local)) {
        fail("({}, {}) is out of view", at.x, at.y);
    }
    canvas.setFocus();
    QMouseEvent event(type, local, canvas.mapToGlobal(local),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held, {});
    QApplication::sendEvent(&canvas, &event);
}

void Driver::answerWaitingDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || m_answered.contains(dialog)) {
        return;
    }
    m_answered.insert(dialog);
    QObject::connect(dialog, &QObject::destroyed, &m_dialogWatch,
                     [this, dialog] { m_answered.remove(dialog); });
    // Queued, so that this timer goes on firing if the answer opens another dialog.
    QTimer::singleShot(0, dialog, [this, dialog] {
        const QString error = errorOf([&] {
            if (m_answers.empty()) {
                const auto* label = dialog->findChild<QLabel*>("qt_msgbox_label");
                fail("An unexpected dialog opened: {}",
                     (label ? label->text() : dialog->windowTitle()).toStdString());
            }
            const auto answer = m_answers.front();
            m_answers.pop_front();
            answer(*dialog);
        });
        if (!error.isEmpty()) {
            dialog->reject();
            QFAIL(qPrintable(error));
        }
    });
}

} // namespace waypost::testing
