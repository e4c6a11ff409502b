#pragma once

#include "ui/canvas/tool.h"

#include <QPointer>
#include <QWidget>

namespace waypost::ui {

/// Shows layers through a view, pans and zooms, and hands the rest of the input to a tool.
/// It owns neither the layers nor the tool.
class Canvas : public QWidget {
    Q_OBJECT

public:
    explicit Canvas(QWidget* parent = nullptr);

    const View& view() const { return m_view; }
    /// Takes all of `view` but its size. To link two canvases, connect each one's `viewChanged` to this.
    void setView(const View& view);
    /// Shows all of `box`, and keeps doing so through resizes until the user pans or zooms.
    void fit(const Bounds& box);
    bool isFitted() const { return m_fitted.has_value(); }
    void zoom(double factor);

    /// Bottom first.
    void setLayers(const std::vector<const Layer*>& layers);
    void setTool(Tool* tool);
    Tool* tool() const { return m_tool; }

    /// The picture alone, as it would be exported.
    void paintPicture(QPainter& painter) const;

signals:
    void viewChanged(const waypost::ui::View& view);
    /// The floor, or the height on it.
    void floorChanged();
    void pointerMoved(waypost::Metres at);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Pressed, Panning, Dragging };

    Pointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const;
    void pan(QPointF shift);
    void zoomAt(double factor, QPointF anchor);
    void endGesture();
    QString describe(QPointF at) const;
    std::vector<const Layer*> liveLayers() const;

    View m_view;
    std::optional<Bounds> m_fitted;
    std::vector<QPointer<const Layer>> m_layers;
    QPointer<Tool> m_tool;
    Gesture m_gesture = Gesture::None;
    QPointF m_last;
};

} // namespace waypost::ui
