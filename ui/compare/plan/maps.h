#pragma once

#include "core/evaluation/comparison.h"
#include "core/evaluation/heatmap.h"
#include "ui/canvas/colour_scale.h"
#include "ui/canvas/view.h"

#include <QCoreApplication>

namespace waypost::ui {

struct ScaledMap {
    Heatmap heatmap;
    ColourScale scale;
};

/// Compare's heatmaps, of the floor and height that a view shows. Any thread may make them.
class Maps {
    Q_DECLARE_TR_FUNCTIONS(Maps)

public:
    /// `high` is the top of the scale, which all methods share.
    static ScaledMap error(const View& view, const Run& run, const QString& title, double high);
    /// Empty unless both runs tested the same scans.
    static ScaledMap difference(const View& view, const Run& first, const Run& second, const QString& title);
    /// Fades the map out beyond the survey, whose points lie closer together than its test points.
    static ScaledMap withinSurvey(ScaledMap map, const View& view, const Experiment* experiment);
    static ScaledMap signal(const View& view, const ScanTable& table, const std::string& transmitter);
    static ScaledMap belief(const View& view, const Belief& belief, std::span<const Floor> floors);
};

} // namespace waypost::ui
