#include "ui/charts/chart.h"

#include "core/base/statistics.h"

#include <QCoreApplication>

namespace waypost::ui {

Chart cdfChart(const QString& unit)
{
    return {.x = {.label = QCoreApplication::translate("Chart", "Error (%1)").arg(unit), .low = 0},
            .y = {.label = QCoreApplication::translate("Chart", "Scans within (%)"), .low = 0, .high = 100},
            .legend = Chart::Legend::BottomRight};
}

void addCdf(Chart& chart, const QString& name, const SeriesStyle& style, std::span<const double> sorted)
{
    if (sorted.empty()) {
        return;
    }
    constexpr size_t mostSteps = 1000; // finer than a screen or a page shows
    const size_t steps = std::min(sorted.size(), mostSteps);
    // Steps too small to see would only roughen the line.
    Series series{name, style, steps > 200 ? Series::Kind::Line : Series::Kind::Steps, {sorted.front()}, {0}};
    for (size_t step = 1; step <= steps; ++step) {
        const size_t count = step * sorted.size() / steps;
        series.x.push_back(sorted[count - 1]);
        series.y.push_back(100.0 * static_cast<double>(count) / static_cast<double>(sorted.size()));
    }
    chart.series.push_back(std::move(series));
    chart.x.high = std::max(chart.x.high.value_or(0), 1.1 * quantileOfSorted(sorted, 0.98));
}

void addBox(Chart& chart, const QString& name, const SeriesStyle& style, std::span<const double> sorted)
{
    if (sorted.empty()) {
        return;
    }
    Series series{name, style, Series::Kind::Box, {static_cast<double>(chart.x.categories.size())}};
    for (const double share : {0.05, 0.25, 0.5, 0.75, 0.95}) {
        series.y.push_back(quantileOfSorted(sorted, share));
    }
    chart.x.categories << name;
    chart.series.push_back(std::move(series));
    chart.legend = Chart::Legend::None;
}

} // namespace waypost::ui
