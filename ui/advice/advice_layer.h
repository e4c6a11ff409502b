#pragma once

#include "ui/advice/adviser.h"
#include "ui/canvas/layer.h"

namespace waypost::ui {

/// The numbered suggestions, and a ring round each suspect with a line to where it sounds like.
class AdviceLayer : public Layer {
    Q_OBJECT

public:
    explicit AdviceLayer(const Adviser& adviser);

    void setShown(bool shown);

    void paint(QPainter& painter, const View& view) const override;
    QString describe(const View& view, QPointF at) const override;

    /// What is wrong with the point, in a few words.
    static QString complaint(const SuspectPoint& suspect, std::span<const Floor> floors,
                             const LengthUnit& unit);

private:
    const Adviser& m_adviser;
    bool m_isShown = false;
};

} // namespace waypost::ui
