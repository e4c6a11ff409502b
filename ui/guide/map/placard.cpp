#include "ui/guide/map/placard.h"

#include "ui/canvas/layer.h"

#include <QPainter>
#include <QPicture>

namespace waypost::ui {
namespace {

constexpr int placardShadow = 7;
constexpr int placardPadding = 13;
constexpr int placardPicture = 44;
constexpr int tallestText = 150;

} // namespace

Placard::Placard(Look look, QWidget* parent) : QWidget(parent), m_look(look)
{
    hide();
}

void Placard::present(Content content, int width)
{
    const auto wordsOf = [](const Content& of) { return std::tie(of.colour, of.title, of.text, of.foot); };
    if (isVisible() && width == this->width() && wordsOf(content) == wordsOf(m_content)) {
        return;
    }
    m_content = std::move(content);
    setAccessibleName(QStringList{m_content.title, m_content.text, m_content.foot}.join('\n').trimmed());

    constexpr int edge = placardShadow + placardPadding;
    constexpr int indent = edge + placardPicture + placardPadding;
    QPicture words;
    QPainter painter(&words);
    const int wordsHeight = paintWords(painter, width - indent - edge);
    painter.end();
    resize(width, std::max(wordsHeight, placardPicture) + 2 * edge);

    m_face = QPixmap(size() * devicePixelRatio());
    m_face.setDevicePixelRatio(devicePixelRatio());
    m_face.fill(Qt::transparent);
    painter.begin(&m_face);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF card = rect().adjusted(placardShadow, placardShadow, -placardShadow, -placardShadow);
    painter.setBrush(QColor(0, 0, 0, 8));
    for (int spread = 1; spread <= placardShadow - 2; ++spread) {
        painter.drawRoundedRect(card.adjusted(-spread, 2 - spread, spread, 2 + spread), 12 + spread,
                                12 + spread);
    }
    painter.setBrush(m_look == Look::Bold ? m_content.colour : Qt::white);
    painter.drawRoundedRect(card, 12, 12);
    const QRectF disc(edge, (height() - placardPicture) / 2.0, placardPicture, placardPicture);
    painter.setBrush(m_content.colour);
    painter.drawEllipse(disc);
    QRectF frame(QPointF(), m_content.picture.deviceIndependentSize());
    frame.moveCenter(disc.center());
    painter.drawPixmap(frame.topLeft(), m_content.picture);
    painter.translate(indent, (height() - wordsHeight) / 2.0);
    paintWords(painter, width - indent - edge);
    show();
    update();
}

void Placard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawPixmap(0, 0, m_face);
}

void Placard::mousePressEvent(QMouseEvent* /*event*/)
{
    Q_EMIT clicked();
}

QFont Placard::fontOf(int pixelSize, QFont::Weight weight) const
{
    QFont sized = font();
    sized.setPixelSize(pixelSize);
    sized.setWeight(weight);
    return sized;
}

int Placard::paintWords(QPainter& painter, int width) const
{
    const bool isBold = m_look == Look::Bold;
    int top = 0;
    const auto write = [&](const QString& words, const QFont& font, const QColor& colour, bool wraps) {
        if (!words.isEmpty()) {
            const QFontMetrics metrics(font);
            const QString shown = metrics.elidedText(words, Qt::ElideRight, wraps ? 6 * width : width);
            const QRect room(0, top, width, wraps ? tallestText : metrics.height());
            painter.setFont(font);
            painter.setPen(colour);
            painter.drawText(room, Qt::TextWordWrap, shown);
            top += std::min(metrics.boundingRect(room, Qt::TextWordWrap, shown).height(), room.height()) + 2;
        }
    };
    write(m_content.title, fontOf(isBold ? 22 : 15, QFont::Bold), isBold ? Qt::white : ink::text, false);
    write(m_content.text, fontOf(isBold ? 15 : 13, QFont::Normal), isBold ? Qt::white : ink::text, true);
    write(m_content.foot, fontOf(12, QFont::Normal), isBold ? QColor(255, 255, 255, 205) : QColor(0x626b78),
          false);
    return top - 2;
}

} // namespace waypost::ui
