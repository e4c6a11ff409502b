#pragma once

#include <QPixmap>
#include <QWidget>

namespace waypost::ui {

/// A rounded card that floats over the canvas. Its words are plain text.
class Placard : public QWidget {
    Q_OBJECT

public:
    struct Content {
        QColor colour;   ///< of the whole card, or on a white one, of the disc behind the picture
        QPixmap picture; ///< white
        QString title;
        QString text;
        QString foot;
    };
    enum class Look { Bold, White };

    Placard(Look look, QWidget* parent);

    /// Shows it at this width, and as high as it takes.
    void present(Content content, int width);
    const Content& content() const { return m_content; }

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QFont fontOf(int pixelSize, QFont::Weight weight) const;
    /// Returns the height that it takes.
    int paintWords(QPainter& painter, int width) const;

    Look m_look;
    Content m_content;
    QPixmap m_face; ///< drawn once, as the canvas beneath repaints it with every frame
};

} // namespace waypost::ui
