#pragma once

#include "ui/charts/series_style.h"

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

// A chart as a plain value, which any thread may make. All its text is plain text.

namespace waypost::ui {

struct Series {
    enum class Kind {
        Line,
        MarkedLine, ///< with a dot at each value
        Steps,      ///< each y holds until the next x
        Points,
        Bars,
        Box, ///< one x, and five y: whisker, quartile, median, quartile, whisker
    };

    QString name; ///< if empty, it is not in the legend
    SeriesStyle style;
    Kind kind = Kind::Line;
    std::vector<double> x;
    std::vector<double> y; ///< NaN leaves a gap
    /// The ends of error bars, one a value, or none.
    std::vector<double> low;
    std::vector<double> high;
};

struct ChartAxis {
    enum class Scale {
        Linear,
        Logarithmic,
        Time, ///< seconds since 1970, labelled as dates
    };

    QString label; ///< with its unit
    Scale scale = Scale::Linear;
    std::optional<double> low; ///< an end that is not given fits the data
    std::optional<double> high;
    QStringList categories;    ///< if any: the labels of 0, 1, 2 ...
    std::vector<double> marks; ///< thin lines across the chart, for a target or the present moment
};

struct Chart {
    enum class Legend { None, Below, TopRight, BottomRight };

    QString title;
    ChartAxis x;
    ChartAxis y;
    std::vector<Series> series;
    Legend legend = Legend::Below;
    QString placeholder; ///< shown while there is no series: it should name the next step
};

/// Axes for CDFs of error, in per cent against `unit`.
Chart cdfChart(const QString& unit);

/// Adds the CDF of these values, and widens the chart to show 98% of them.
void addCdf(Chart& chart, const QString& name, const SeriesStyle& style, std::span<const double> sorted);

/// Adds a box as the next category: quartiles, with whiskers at the 5th and 95th percentiles.
void addBox(Chart& chart, const QString& name, const SeriesStyle& style, std::span<const double> sorted);

} // namespace waypost::ui
