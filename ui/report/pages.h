#pragma once

#include "ui/canvas/layer.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace waypost::ui {

/// A4 pages, filled from the top down. Lengths are in 96ths of an inch, and all text is plain.
class Pages {
public:
    static constexpr double width = 682; ///< between the margins

    /// `footer` goes at the foot of every page, beside its number.
    Pages(const QString& title, QString footer);

    void heading(const QString& text, int pixelSize = 16);
    void paragraph(const QString& text, const QColor& colour = ink::text, int pixelSize = 12);
    /// The first row is the header, and comes again on a new page. `shares` of the width are negative for
    /// columns that are set to the right.
    void table(const std::vector<QStringList>& rows, const std::vector<double>& shares);
    /// Room of this height on one page. `paint` draws from (0, 0).
    void block(double height, const std::function<void(QPainter&)>& paint);
    /// Starts a new page unless this much is left.
    void keepTogether(double height);

    /// The PDF. Nothing more may be added.
    std::string finish();

    static QFont font(int pixelSize, QFont::Weight weight = QFont::Normal);

private:
    void startPage();
    void row(const QStringList& cells, const std::vector<double>& shares, bool isHeader);

    QBuffer m_buffer;
    QPdfWriter m_writer;
    QPainter m_painter;
    QString m_footer;
    int m_page = 0;
    double m_y = 0;
};

} // namespace waypost::ui
