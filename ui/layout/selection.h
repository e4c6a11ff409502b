#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// The one zone, link or stroke that the layout tools work on. It draws that with its handles.
class LayoutSelection : public Layer {
    Q_OBJECT

public:
    explicit LayoutSelection(Session& session);

    Uid id() const { return m_id; }
    /// At most one is not null.
    const Zone* zone() const { return m_session.project().zones.find(m_id); }
    const Link* link() const { return m_session.project().links.find(m_id); }
    const Stroke* stroke() const { return m_session.project().strokes.find(m_id); }
    /// Its corners, or its landing, on the shown floor.
    std::vector<Metres> points() const;
    bool isArea() const;

    void select(Uid id);
    /// Shows it at these points while it is dragged. None ends that.
    void preview(std::vector<Metres> points);
    void moveTo(const std::vector<Metres>& points);
    void remove();

    void paint(QPainter& painter, const View& view) const override;

signals:
    /// Another is selected, or this one was edited.
    void renewed();

private:
    Session& m_session;
    Uid m_id = Uid::None;
    std::vector<Metres> m_preview;
};

} // namespace waypost::ui
