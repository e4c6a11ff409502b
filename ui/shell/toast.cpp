#include "ui/shell/toast.h"

#include <QEvent>
#include <QStyle>

namespace waypost::ui {

Toast::Toast(QWidget* parent) : QLabel(parent)
{
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click to close"));
    hide();
    parent->installEventFilter(this);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showMessage(const QString& message, bool isWarning)
{
    setProperty("warning", isWarning);
    style()->polish(this);
    setText(message);
    place();
    show();
    raise();
    isWarning ? m_timer.stop() : m_timer.start(3000 + 40 * static_cast<int>(message.size()));
}

void Toast::mousePressEvent(QMouseEvent* /*event*/)
{
    hide();
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        place();
    }
    return false;
}

void Toast::place()
{
    const QSize room = parentWidget()->size();
    const int width = std::min({fontMetrics().size(0, text()).width() + 44, 560, room.width() - 20});
    const int height = heightForWidth(width);
    setGeometry((room.width() - width) / 2, room.height() - height - 66, width, height);
}

} // namespace waypost::ui
