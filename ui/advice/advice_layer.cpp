#include "ui/advice/advice_layer.h"

#include <QPainter>

namespace waypost::ui {
namespace {

constexpr double adviceRadius = 10;

void paintSuspect(QPainter& painter, const View& view, const SuspectPoint& suspect)
{
    const QPointF at = view.toScreen(suspect.at.xy());
    painter.setBrush(Qt::NoBrush);
    if (!suspect.isOnWrongFloor()) {
        painter.setPen(QPen(ink::warning, 1.5, Qt::DashLine));
        painter.drawLine(at, view.toScreen(suspect.likely.xy()));
    }
    painter.setPen(QPen(ink::warning, 2.5));
    painter.drawEllipse(at, adviceRadius, adviceRadius);
}

/// The first is solid.
void paintSuggestion(QPainter& painter, QPointF at, int rank)
{
    const QRectF disc(at - QPointF(adviceRadius, adviceRadius), QSizeF(2 * adviceRadius, 2 * adviceRadius));
    const QColor figure = rank == 1 ? QColor(Qt::white) : ink::text;
    painter.setPen(QPen(figure, 1.5));
    painter.setBrush(rank == 1 ? ink::text : QColor(Qt::white));
    painter.drawEllipse(disc);
    painter.drawText(disc, Qt::AlignCenter, formatNumber(rank));
}

} // namespace

AdviceLayer::AdviceLayer(const Adviser& adviser) : m_adviser(adviser)
{
    connect(&adviser, &Adviser::changed, this, &Layer::changed);
}

void AdviceLayer::setShown(bool shown)
{
    m_isShown = shown;
    Q_EMIT changed();
}

void AdviceLayer::paint(QPainter& painter, const View& view) const
{
    if (!m_isShown) {
        return;
    }
    for (const SuspectPoint& suspect : m_adviser.findings().suspects) {
        if (view.shows(suspect.at, m_adviser.findings().floors)) {
            paintSuspect(painter, view, suspect);
        }
    }
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    const std::vector<Suggestion>& next = m_adviser.advice().next;
    for (auto rank = static_cast<int>(next.size()); rank >= 1; --rank) {
        paintSuggestion(painter, view.toScreen(next[rank - 1].at), rank);
    }
}

QString AdviceLayer::describe(const View& view, QPointF at) const
{
    const auto& [check, suspects, floors] = m_adviser.findings();
    for (const SuspectPoint& suspect : suspects) {
        if (m_isShown && view.shows(suspect.at, floors) &&
            QLineF(at, view.toScreen(suspect.at.xy())).length() <= adviceRadius) {
            return complaint(suspect, floors, view.unit);
        }
    }
    return {};
}

QString AdviceLayer::complaint(const SuspectPoint& suspect, std::span<const Floor> floors,
                               const LengthUnit& unit)
{
    return suspect.isOnWrongFloor()
               ? tr("Sounds like floor %1").arg(qString(floors[suspect.likely.floor].name))
               : tr("Sounds %1 away").arg(unit.format(distance(suspect.at, suspect.likely), 0));
}

} // namespace waypost::ui
