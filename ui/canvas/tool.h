#pragma once

#include "ui/canvas/layer.h"

#include <QCursor>

namespace waypost::ui {

struct Pointer {
    const View& view;
    QPointF screen;
    Metres at;
    Qt::KeyboardModifiers modifiers;

    /// Whether `spot` is close enough on screen to be what the user means.
    bool isOn(Metres spot) const { return (spot - at).length() <= reach(); }
    double reach() const { return 10 / view.pixelsPerMetre; }
};

/// What the left button and the keys do on the canvas. A tool is also the topmost layer.
/// A drag pans unless the tool takes it, and is never a click.
class Tool : public Layer {
    Q_OBJECT

public:
    using Layer::Layer;

    /// One line on what to do next. Emit `changed` when it does.
    virtual QString hint() const { return {}; }
    virtual QCursor cursor() const { return Qt::ArrowCursor; }

    virtual void hover(const Pointer& /*pointer*/) {}
    virtual void click(const Pointer& /*pointer*/) {}
    /// A drag starts here. Return true to take it.
    virtual bool grab(const Pointer& /*start*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void drop(const Pointer& /*pointer*/) {}
    /// Return true if the key was the tool's.
    virtual bool key(int /*key*/) { return false; }
    /// Esc, another tool or another floor: give up what is half done.
    virtual void reset() {}

    void paint(QPainter& /*painter*/, const View& /*view*/) const override {}
};

} // namespace waypost::ui
