#pragma once

#include <QWidget>

class QLabel;
class QSlider;

namespace waypost::ui {

class ChartView;
class Session;
class Timeline;

/// Error over time, and the slider that chooses the period.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    TimelinePanel(Session& session, Timeline& timeline);

private:
    /// Where each period lies on the chart: at its date if all have one, or else at its number.
    std::vector<double> abscissae() const;
    bool isDated() const;
    void drawChart();
    void describePeriod();
    void showNearest(double x);

    Session& m_session;
    Timeline& m_timeline;
    ChartView* m_chart;
    QSlider* m_slider;
    QLabel* m_caption;
};

} // namespace waypost::ui
