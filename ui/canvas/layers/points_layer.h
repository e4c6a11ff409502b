#pragma once

#include "core/site/project.h"
#include "ui/canvas/layer.h"

namespace waypost::ui {

/// One floor's share of a survey, sorted out for drawing.
struct SurveySpots {
    SurveySpots() = default;
    /// Of the view's floor and height. It takes a pass over every scan.
    SurveySpots(const Project& project, const View& view);

    Uid floor = Uid::None;
    std::vector<Metres> recorded;
    std::vector<Metres> planned;
    std::vector<Uid> plannedIds; ///< in step with `planned`
    std::vector<Metres> switchedOff;
    std::vector<Metres> walkedScans;
    std::vector<Metres> marks;
    std::vector<size_t> walkEnds; ///< in `marks`
};

/// The survey: recorded points solid, planned ones hollow, those switched off grey, and walks as lines.
class PointsLayer : public Layer {
    Q_OBJECT

public:
    enum class Look {
        Full,
        Quiet, ///< small grey dots, under results
    };

    explicit PointsLayer(Look look = Look::Full, QObject* parent = nullptr);

    void setSpots(SurveySpots spots);
    const SurveySpots& spots() const { return m_spots; }
    void paint(QPainter& painter, const View& view) const override;

private:
    Look m_look;
    SurveySpots m_spots;
};

} // namespace waypost::ui
