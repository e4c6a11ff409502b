#include "ui/canvas/canvas.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace waypost::ui {

Canvas::Canvas(QWidget* parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(200, 140);
    setAccessibleName(tr("Floor plan"));
}

void Canvas::setView(const View& view)
{
    const bool moved = view.centre != m_view.centre || view.pixelsPerMetre != m_view.pixelsPerMetre;
    const bool otherFloor = view.floor != m_view.floor || view.height != m_view.height;
    if (!moved && !otherFloor && view.unit.symbol == m_view.unit.symbol) {
        return;
    }
    if (moved) {
        m_fitted.reset();
    }
    if (m_tool && view.floor.id != m_view.floor.id) {
        m_tool->reset();
    }
    m_view = view;
    m_view.size = size();
    update();
    Q_EMIT viewChanged(m_view);
    if (otherFloor) {
        Q_EMIT floorChanged();
    }
}

void Canvas::fit(const Bounds& box)
{
    const Bounds kept = box; // it may be m_fitted itself
    View view = m_view;
    view.fit(kept);
    setView(view);
    m_fitted = kept;
}

void Canvas::zoom(double factor)
{
    zoomAt(factor, m_view.rect().center());
}

void Canvas::setLayers(const std::vector<const Layer*>& layers)
{
    for (const Layer* layer : liveLayers()) {
        layer->disconnect(this);
    }
    m_layers.assign(layers.begin(), layers.end());
    for (const Layer* layer : layers) {
        connect(layer, &Layer::changed, this, qOverload<>(&QWidget::update));
    }
    update();
}

void Canvas::setTool(Tool* tool)
{
    if (tool == m_tool) {
        return;
    }
    if (m_tool) {
        m_tool->disconnect(this);
        m_tool->reset();
    }
    m_tool = tool;
    if (tool) {
        connect(tool, &Layer::changed, this, qOverload<>(&QWidget::update));
    }
    endGesture();
}

void Canvas::paintPicture(QPainter& painter) const
{
    painter.fillRect(m_view.rect(), Qt::white);
    paintScene(painter, m_view, liveLayers());
}

bool Canvas::event(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describe(help->pos())), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto* gesture = static_cast<QNativeGestureEvent*>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(1 + gesture->value(), gesture->position());
            return true;
        }
    }
    return QWidget::event(event);
}

void Canvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), isDarkTheme() ? QColor(0xc9cdd3) : QColor(0xe9ebef));
    std::vector<const Layer*> layers = liveLayers();
    if (m_tool) {
        layers.push_back(m_tool);
    }
    paintScene(painter, m_view, layers);
    if (const QString hint = m_tool ? m_tool->hint() : QString(); !hint.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintTag(painter, {width() / 2.0, 20}, fontMetrics().elidedText(hint, Qt::ElideRight, width() - 30));
    }
}

void Canvas::resizeEvent(QResizeEvent* /*event*/)
{
    m_view.size = size();
    if (m_fitted) {
        fit(*m_fitted);
    }
}

void Canvas::wheelEvent(QWheelEvent* event)
{
    zoomAt(std::pow(1.25, event->angleDelta().y() / 120.0), event->position());
}

void Canvas::mousePressEvent(QMouseEvent* event)
{
    if (m_gesture == Gesture::None) {
        m_gesture = event->button() == Qt::LeftButton ? Gesture::Pressed : Gesture::Panning;
        m_last = event->position();
    }
}

void Canvas::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF at = event->position();
    if (m_gesture == Gesture::Pressed &&
        (at - m_last).manhattanLength() >= QApplication::startDragDistance()) {
        const bool taken = m_tool && m_tool->grab(pointerAt(m_last, event->modifiers()));
        m_gesture = taken ? Gesture::Dragging : Gesture::Panning;
    }
    if (m_gesture == Gesture::Panning) {
        setCursor(Qt::ClosedHandCursor);
        pan(at - std::exchange(m_last, at));
    } else if (m_tool && m_gesture == Gesture::Dragging) {
        m_tool->drag(pointerAt(at, event->modifiers()));
    } else if (m_tool) {
        m_tool->hover(pointerAt(at, event->modifiers()));
    }
    Q_EMIT pointerMoved(m_view.toMetres(at));
}

void Canvas::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton) {
        return;
    }
    const Gesture gesture = m_gesture;
    endGesture();
    if (m_tool && gesture == Gesture::Pressed) {
        m_tool->click(pointerAt(m_last, event->modifiers()));
    } else if (m_tool && gesture == Gesture::Dragging) {
        m_tool->drop(pointerAt(event->position(), event->modifiers()));
    }
}

void Canvas::keyPressEvent(QKeyEvent* event)
{
    constexpr double step = 60;
    if (m_tool && m_tool->key(event->key())) {
        return;
    }
    switch (event->key()) {
    case Qt::Key_Escape:
        if (m_tool) {
            m_tool->reset();
        }
        endGesture();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        pan({event->key() == Qt::Key_Left ? step : -step, 0});
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        pan({0, event->key() == Qt::Key_Up ? step : -step});
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

Pointer Canvas::pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const
{
    return {m_view, screen, m_view.toMetres(screen), modifiers};
}

void Canvas::pan(QPointF shift)
{
    View view = m_view;
    view.centre = view.toMetres(view.rect().center() - shift);
    setView(view);
}

void Canvas::zoomAt(double factor, QPointF anchor)
{
    View view = m_view;
    view.zoom(factor, anchor);
    setView(view);
}

void Canvas::endGesture()
{
    m_gesture = Gesture::None;
    setCursor(m_tool ? m_tool->cursor() : Qt::ArrowCursor);
    update();
}

QString Canvas::describe(QPointF at) const
{
    QStringList lines;
    for (const Layer* layer : liveLayers()) {
        lines.prepend(layer->describe(m_view, at));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

std::vector<const Layer*> Canvas::liveLayers() const
{
    std::vector<const Layer*> layers(m_layers.begin(), m_layers.end());
    std::erase(layers, nullptr);
    return layers;
}

} // namespace waypost::ui
