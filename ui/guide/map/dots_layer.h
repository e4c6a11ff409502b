#pragma once

#include "core/guide/guide.h"
#include "ui/canvas/layer.h"

namespace waypost::ui {

/// The blue dot, the crew's dots and the truth's ghost. Dots glide to their fixes, and leave trails.
class DotsLayer : public Layer {
    Q_OBJECT

public:
    using Layer::Layer;

    void show(const GuideState& state);
    /// `speed` is how many times faster than life the subject goes.
    void animate(double seconds, int speed);

    /// Where the blue dot is drawn now. Its floor indexes `floors`.
    std::optional<Position> blueDot() const;
    const std::vector<Floor>& floors() const { return m_floors; }

    void paint(QPainter& painter, const View& view) const override;
    QString describe(const View& view, QPointF at) const override;

private:
    struct Glider {
        explicit Glider(const Dot& first, const QColor& shade);
        void glide(double seconds);

        Dot dot;
        QColor colour;
        Metres lead; ///< follows the fix, and `at` follows it, so that the speed never jumps
        Position at;
        double radius = 0;
        double heading = 0;
        std::deque<Position> trail; ///< oldest first
    };

    void paintGlider(QPainter& painter, const View& view, const Glider& glider) const;
    void paintTrail(QPainter& painter, const View& view, const Glider& glider) const;
    void paintKey(QPainter& painter, const View& view) const;

    std::vector<Floor> m_floors;
    GuideSubject m_subject = GuideSubject::Nobody;
    std::optional<Glider> m_blue;
    std::map<std::string, Glider> m_crew;
    std::optional<Position> m_truth;
    std::optional<Position> m_ghost; ///< follows the truth, as far behind as a dot is
    Metres m_ghostLead;
};

} // namespace waypost::ui
