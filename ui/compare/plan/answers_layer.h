#pragma once

#include "ui/compare/scan_study.h"

namespace waypost::ui {

/// One scan on the plan: its truth, the points that sound alike, and each method's fix with its radius.
class AnswersLayer : public Layer {
    Q_OBJECT

public:
    explicit AnswersLayer(const ScanStudy& study);

    void paint(QPainter& painter, const View& view) const override;
    QString describe(const View& view, QPointF at) const override;

private:
    static void paintAnswer(QPainter& painter, const View& view, const Answers::Answer& answer);
    static QString captionOf(const View& view, const Answers::Answer& answer);

    const ScanStudy& m_study;
};

} // namespace waypost::ui
