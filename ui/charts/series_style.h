#pragma once

#include <QColor>

#include <string_view>

namespace waypost::ui {

struct SeriesStyle {
    QColor colour;
    Qt::PenStyle line = Qt::SolidLine;

    bool operator==(const SeriesStyle&) const = default;
};

/// Okabe and Ito's eight colours, which colour-blind eyes tell apart; then the same again in other lines.
SeriesStyle styleNumber(size_t index);

/// The style that a method has in every view. Any other name gets one of its own.
SeriesStyle methodStyle(std::string_view name);

} // namespace waypost::ui
