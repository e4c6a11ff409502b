#pragma once

#include "ui/mode/session.h"
#include "ui/survey/picking.h"

namespace waypost::ui {

/// Selects, moves and deletes points and the marks of walks. Scans go with them.
class SelectTool : public Tool {
    Q_OBJECT

public:
    explicit SelectTool(Session& session);

    const Pick& selection() const { return m_selection; }
    /// Deleting a mark deletes its walk only when fewer than two marks would be left.
    void deleteSelection();

    QString hint() const override;
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    bool key(int key) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

signals:
    void selectionChanged();

private:
    void select(const Pick& pick);

    Session& m_session;
    Pick m_selection;
    Metres m_grip; ///< from the pointer to the spot, so that it does not jump when taken
    std::optional<Metres> m_draggedTo;
};

} // namespace waypost::ui
