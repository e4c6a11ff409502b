#pragma once

#include "ui/mode/session.h"

namespace waypost::ui {

/// The shown floor's zones, places and links, with as many of their names as fit without overlapping.
/// Where a plan is only a coarse picture of the floor's strokes, it draws those in its place.
class ZonesLayer : public Layer {
    Q_OBJECT

public:
    /// Other layers can lie between the two parts.
    enum class Part : uint8_t { Both, Areas, Names };

    explicit ZonesLayer(Session& session, Part part = Part::Both);

    void paint(QPainter& painter, const View& view) const override;
    QString describe(const View& view, QPointF at) const override;

private:
    struct Shown {
        Zone zone;
        Bounds bounds;
        Metres anchor; ///< of its name
        QString name;
        QColor colour;
        bool isDistinctive = false;
        bool isOnPlan = false; ///< a car park's plan draws and numbers its bays
    };

    struct Scene {
        Uid floor = Uid::None;
        std::vector<Shown> zones; ///< largest first
        std::vector<Stroke> backdrop;
        bool hidesPlan = false; ///< which has names of its own
    };

    const Scene& scene() const;
    /// The smallest of the floor's zones at this spot. A place counts from `reach` metres away.
    const Zone* zoneAt(Metres at, double reach) const;
    void paintBackdrop(QPainter& painter, const View& view) const;
    void paintAreas(QPainter& painter, const View& view) const;
    void paintNames(QPainter& painter, const View& view) const;

    Session& m_session;
    Part m_part;
    mutable std::optional<Scene> m_scene;
};

} // namespace waypost::ui
