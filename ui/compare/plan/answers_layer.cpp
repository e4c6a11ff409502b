#include "ui/compare/plan/answers_layer.h"

#include "ui/canvas/dots.h"
#include "ui/compare/wording.h"

#include <QPainter>

namespace waypost::ui {
namespace {

void paintNeighbours(QPainter& painter, const View& view, const Answers& answers)
{
    int rank = 0;
    for (const Explanation::Neighbour& neighbour : answers.explanation->neighbours) {
        const QRectF box(view.toScreen(neighbour.position.xy()) - QPointF(7, 7), QSizeF(14, 14));
        painter.setPen(view.shows(neighbour.position, answers.floors) ? QPen(ink::text)
                                                                      : QPen(ink::faint, 1, Qt::DotLine));
        painter.setBrush(Qt::white);
        painter.drawRoundedRect(box, 3, 3);
        painter.drawText(box, Qt::AlignCenter, QString::number(++rank));
    }
}

void paintTruth(QPainter& painter, const View& view, const Answers& answers)
{
    const Metres truth = answers.truth->xy();
    for (const Answers::Answer& answer : answers.answers) {
        if (answer.fix.hasPosition()) {
            painter.setPen(QPen(answer.style.colour, 2, answer.style.line));
            painter.drawLine(view.toScreen(truth), view.toScreen(answer.fix.position.xy()));
        }
    }
    paintDots(painter, view, std::array{truth}, {8, Qt::white, ink::text});
    paintDots(painter, view, std::array{truth}, {4.5, ink::text});
}

} // namespace

AnswersLayer::AnswersLayer(const ScanStudy& study) : m_study(study)
{
    connect(&study, &ScanStudy::changed, this, &Layer::changed);
}

void AnswersLayer::paint(QPainter& painter, const View& view) const
{
    const Answers* answers = m_study.answers();
    if (!answers) {
        return;
    }
    if (answers->truth) {
        painter.setOpacity(view.shows(*answers->truth, answers->floors) ? 1 : 0.3);
        if (answers->explanation) {
            paintNeighbours(painter, view, *answers);
        }
        paintTruth(painter, view, *answers);
        painter.setOpacity(1);
    }
    for (const bool onTop : {false, true}) {
        for (const Answers::Answer& answer : answers->answers) {
            if (answer.isSelected == onTop && answer.fix.hasPosition()) {
                paintAnswer(painter, view, answer);
            }
        }
    }
    if (answers->isSimulatedLive) {
        paintTag(painter, {view.size.width() / 2.0, 48}, tr("Simulated scan"), ink::warning);
    }
}

QString AnswersLayer::describe(const View& view, QPointF at) const
{
    QStringList lines;
    if (const Answers* answers = m_study.answers()) {
        for (const Answers::Answer& answer : answers->answers) {
            if (answer.fix.hasPosition() &&
                QLineF(at, view.toScreen(answer.fix.position.xy())).length() < 8) {
                lines << captionOf(view, answer);
            }
        }
    }
    return lines.join('\n');
}

void AnswersLayer::paintAnswer(QPainter& painter, const View& view, const Answers::Answer& answer)
{
    const Fix& fix = answer.fix;
    const QPointF at = view.toScreen(fix.position.xy());
    const bool isSure = fix.status == FixStatus::Ok && answer.floor == view.floor.name;
    const double radius = fix.radius.value_or(0) * view.pixelsPerMetre;
    if (fix.radius) {
        QColor wash = answer.style.colour;
        wash.setAlpha(answer.isSelected && isSure ? 30 : 0);
        QColor rim = answer.style.colour;
        rim.setAlpha(answer.isSelected ? 220 : 90);
        painter.setBrush(wash);
        painter.setPen(QPen(rim, 1, isSure ? Qt::SolidLine : Qt::DashLine));
        painter.drawEllipse(at, radius, radius);
    }
    const double size = answer.isSelected ? 7 : 5.5;
    paintDots(painter, view, std::array{fix.position.xy()},
              isSure ? DotStyle{size, answer.style.colour} : DotStyle{size, Qt::white, answer.style.colour});
    if (answer.isSelected) {
        paintTag(painter, at - QPointF(0, std::clamp(radius, 10.0, 80.0) + 11), captionOf(view, answer),
                 isSure ? ink::text : ink::warning);
    }
}

QString AnswersLayer::captionOf(const View& view, const Answers::Answer& answer)
{
    QStringList parts{answer.title};
    if (answer.fix.radius) {
        parts.front() += " ±" + view.unit.format(*answer.fix.radius, 1);
    }
    if (answer.floor != view.floor.name) {
        parts << tr("floor %1").arg(qString(answer.floor));
    }
    if (answer.fix.status != FixStatus::Ok) {
        parts << Wording::status(answer.fix.status);
    }
    return parts.join(", ");
}

} // namespace waypost::ui
