#include "ui/report/pages.h"

namespace waypost::ui {
namespace {

constexpr double pageMargin = 56;
constexpr double pageHeight = 1000; ///< between the margins
constexpr double rowHeight = 22;
constexpr double dotsPerUnit = 3; ///< plans are sampled at the page's resolution
constexpr QColor ruleColour{0xd9, 0xdd, 0xe3};

} // namespace

Pages::Pages(const QString& title, QString footer) : m_writer(&m_buffer), m_footer(std::move(footer))
{
    m_buffer.open(QIODevice::WriteOnly);
    m_writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {}});
    m_writer.setResolution(96 * dotsPerUnit);
    m_writer.setTitle(title);
    m_writer.setCreator("Waypost");
    m_painter.begin(&m_writer);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    m_painter.scale(dotsPerUnit, dotsPerUnit);
    m_painter.translate(pageMargin, pageMargin);
    startPage();
}

QFont Pages::font(int pixelSize, QFont::Weight weight)
{
    QFont font("Inter");
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void Pages::startPage()
{
    if (m_page++ > 0) {
        m_writer.newPage();
    }
    m_y = 0;
    const QRectF foot(0, pageHeight + 16, width, 16);
    m_painter.setFont(font(10));
    m_painter.setPen(ink::faint);
    m_painter.drawText(foot, Qt::AlignLeft,
                       m_painter.fontMetrics().elidedText(m_footer, Qt::ElideMiddle, qRound(width) - 40));
    m_painter.drawText(foot, Qt::AlignRight, QString::number(m_page));
}

void Pages::keepTogether(double height)
{
    if (m_y > 0 && m_y + height > pageHeight) {
        startPage();
    }
}

void Pages::block(double height, const std::function<void(QPainter&)>& paint)
{
    keepTogether(height);
    m_painter.save();
    m_painter.translate(0, m_y);
    paint(m_painter);
    m_painter.restore();
    m_y += height;
}

void Pages::heading(const QString& text, int pixelSize)
{
    keepTogether(120); // never alone at the foot of a page
    m_y += m_y > 0 ? pixelSize : 0;
    block(1.7 * pixelSize, [&](QPainter& painter) {
        painter.setFont(font(pixelSize, QFont::DemiBold));
        painter.setPen(ink::text);
        painter.drawText(QPointF(0, pixelSize),
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(width)));
    });
}

void Pages::paragraph(const QString& text, const QColor& colour, int pixelSize)
{
    const QRectF room(0, 0, width, pageHeight);
    m_painter.setFont(font(pixelSize));
    m_painter.setPen(colour);
    block(m_painter.boundingRect(room, Qt::TextWordWrap, text).height() + 8,
          [&](QPainter& painter) { painter.drawText(room, Qt::TextWordWrap, text); });
}

void Pages::row(const QStringList& cells, const std::vector<double>& shares, bool isHeader)
{
    block(rowHeight, [&](QPainter& painter) {
        painter.setFont(font(11, isHeader ? QFont::DemiBold : QFont::Normal));
        painter.setPen(ink::text);
        double x = 0;
        for (int column = 0; column < cells.size(); ++column) {
            const QRectF cell = QRectF(x, 0, std::abs(shares[column]) * width, rowHeight)
                                    .adjusted(column == 0 ? 0 : 12, 0, 0, 0);
            painter.drawText(
                cell,
                Qt::AlignVCenter | Qt::TextSingleLine | (shares[column] < 0 ? Qt::AlignRight : Qt::AlignLeft),
                painter.fontMetrics().elidedText(cells[column], Qt::ElideMiddle, qRound(cell.width())));
            x = cell.right();
        }
        painter.setPen(QPen(isHeader ? ink::faint : ruleColour, 0.6));
        painter.drawLine(QLineF(0, rowHeight, width, rowHeight));
    });
}

void Pages::table(const std::vector<QStringList>& rows, const std::vector<double>& shares)
{
    for (size_t i = 1; i < rows.size(); ++i) {
        if (i == 1 || m_y + rowHeight > pageHeight) {
            keepTogether(2 * rowHeight);
            row(rows.front(), shares, true);
        }
        row(rows[i], shares, false);
    }
    m_y += 10;
}

std::string Pages::finish()
{
    m_painter.end();
    return m_buffer.data().toStdString();
}

} // namespace waypost::ui
