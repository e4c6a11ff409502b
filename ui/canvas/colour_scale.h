#pragma once

#include <QColor>
#include <QString>

namespace waypost::ui {

/// Values to colours, in steps that look even.
struct ColourScale {
    enum class Ramp {
        Viridis,   ///< dark blue to yellow: signals, coverage
        Heat,      ///< pale yellow to dark purple, so that the worst stands out on paper: errors, belief
        Diverging, ///< blue, white, red: differences, with low = -high
    };

    Ramp ramp = Ramp::Viridis;
    double low = 0;
    double high = 1;
    QString title;
    QString unit;
    double unitsPerValue = 1; ///< for the legend: 100 shows metres as centimetres

    QRgb colourOf(double value) const;
    /// "4.2 m".
    QString format(double value) const;
};

} // namespace waypost::ui
