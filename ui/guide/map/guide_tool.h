#pragma once

#include "core/site/parked_car.h"
#include "ui/canvas/tool.h"
#include "ui/guide/guide_runner.h"

#include <QPixmap>
#include <QSet>

namespace waypost::ui {

/// A click sets the goal, the arrow keys walk, and the car's pin can be dragged.
class GuideTool : public Tool {
    Q_OBJECT

public:
    GuideTool(Session& session, GuideRunner& runner);

    /// While it is on, the next click says where the car really is.
    void setCorrecting(bool correcting);

    QCursor cursor() const override { return m_isCorrecting ? Qt::CrossCursor : Qt::ArrowCursor; }
    void click(const Pointer& pointer) override;
    bool grab(const Pointer& start) override;
    void drag(const Pointer& pointer) override;
    void drop(const Pointer& pointer) override;
    bool key(int key) override;
    void reset() override { m_dragged.reset(); }
    void paint(QPainter& painter, const View& view) const override;

signals:
    void goalChosen(const waypost::NamedSpot& goal);
    void correctingChanged(bool correcting);
    /// By the arrow keys.
    void steered();

protected:
    /// A tool is not told when a key comes up.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool hasWalker() const;
    void steer();
    void correctCar(Metres at);
    QString advice() const;

    Session& m_session;
    GuideRunner& m_runner;
    std::optional<ParkedCar> m_car;
    bool m_isCorrecting = false;
    std::optional<Metres> m_dragged;
    Metres m_grip; ///< from the pointer to the dragged pin's tip
    QSet<int> m_arrows;
    QTimer m_release; ///< so that a tap is a stride, and two keys that come up together stop together
    QPixmap m_carPicture;
};

} // namespace waypost::ui
