#pragma once

#include "ui/layout/tools/layout_tool.h"

namespace waypost::ui {

/// Takes a shape corner by corner. Shift keeps a side level or upright, and Backspace takes a corner back.
/// Enter, or a click on the first or the last corner, ends it.
class CornerTool : public LayoutTool {
    Q_OBJECT

public:
    void hover(const Pointer& pointer) override;
    void click(const Pointer& pointer) override;
    bool key(int key) override;
    void reset() override;
    void paint(QPainter& painter, const View& view) const override;

protected:
    CornerTool(Session& session, LayoutSelection& selection, size_t fewestCorners);

    size_t cornerCount() const { return m_corners.size(); }
    /// `isClosed` says that it ended on its first corner.
    virtual void finish(std::vector<Metres> corners, bool isClosed) = 0;

private:
    Metres snapped(const Pointer& pointer) const;
    void end(bool isClosed);

    size_t m_fewestCorners;
    std::vector<Metres> m_corners;
    Metres m_pointer;
};

class WallTool : public CornerTool {
    Q_OBJECT

public:
    WallTool(Session& session, LayoutSelection& selection);

private:
    QString nextStep() const override;
    void finish(std::vector<Metres> corners, bool isClosed) override;

    QDoubleSpinBox* m_width;
};

class ZoneTool : public CornerTool {
    Q_OBJECT

public:
    ZoneTool(Session& session, LayoutSelection& selection);

    void click(const Pointer& pointer) override;

private:
    bool makesPlaces() const;
    QString nextStep() const override;
    void finish(std::vector<Metres> corners, bool isClosed) override;

    QComboBox* m_shape;
};

} // namespace waypost::ui
