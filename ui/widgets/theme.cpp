#include "ui/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QStyle>
#include <QSvgRenderer>
#include <QWidget>

namespace waypost::ui {
namespace {

QPalette paletteOf(Theme theme)
{
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    const QColor text = pick(0x1c2026, 0xe6e8eb);
    QPalette palette(pick(0xffffff, 0x30353d), pick(0xf5f6f8, 0x23272e));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x9aa1ab, 0x6c7480));
    }
    palette.setColor(QPalette::Base, pick(0xffffff, 0x1a1d22));
    palette.setColor(QPalette::AlternateBase, pick(0xf5f6f8, 0x20242a));
    palette.setColor(QPalette::Midlight, pick(0xe9ecf0, 0x363c45));
    palette.setColor(QPalette::Mid, pick(0xd6dae0, 0x414853));
    palette.setColor(QPalette::PlaceholderText, pick(0x626b78, 0x9ba3af));
    palette.setColor(QPalette::Highlight, pick(0x1f62d6, 0x3672dc));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, pick(0x1f62d6, 0x7fb0ff));
    return palette;
}

/// The icons are black. This draws them in the palette's colour of the moment, at any size.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QPalette palette = QApplication::palette();
        const QColor colour =
            palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                          mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
        if (m_drawn.size() != size || m_colour != colour) {
            m_colour = colour;
            m_drawn = QPixmap(size);
            m_drawn.fill(Qt::transparent);
            QPainter painter(&m_drawn);
            // Square, at the left: a wider size leaves a gap before the text.
            QSvgRenderer(m_path).render(&painter,
                                        QRectF(QPointF(), QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio)));
            painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
            painter.fillRect(m_drawn.rect(), colour);
        }
        return m_drawn;
    }

private:
    QString m_path;
    QPixmap m_drawn;
    QColor m_colour;
};

} // namespace

void applyTheme(Theme theme)
{
    QFont font("Inter");
    font.setPixelSize(13);
    QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(theme));
}

void applyTheme(Theme theme, QWidget& window)
{
    QFile sheet(":/theme.qss");
    sheet.open(QFile::ReadOnly);
    window.setStyleSheet({}); // a sheet reads the palette only when it is set
    applyTheme(theme);
    window.setStyleSheet(sheet.readAll());
}

bool isDarkTheme()
{
    return QApplication::palette().window().color().lightness() < 128;
}

QColor warningColour()
{
    return isDarkTheme() ? 0xff9d6b : 0xb23c0b;
}

QColor successColour()
{
    return isDarkTheme() ? 0x5fd3a6 : 0x00795a;
}

QIcon icon(const QString& name)
{
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

QIcon applicationIcon()
{
    return QIcon(":/waypost.svg");
}

} // namespace waypost::ui
