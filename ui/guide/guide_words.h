#pragma once

#include "core/guide/navigator.h"

#include <QCoreApplication>

namespace waypost::ui {

/// What the map and the panels both say.
class GuideWords {
    Q_DECLARE_TR_FUNCTIONS(GuideWords)

public:
    /// "84 m".
    static QString distance(double metres);
    /// "40 s", "3 min 10 s", "2 h 5 min".
    static QString duration(double seconds);
    /// "84 m · 1 min 5 s". The progress has a line.
    static QString remaining(const RouteProgress& progress);
    /// With no line break between a number and its unit.
    static QString direction(const Direction& direction);
    static QString goal(const NamedSpot& spot);
    static QString device(const std::string& name);
};

} // namespace waypost::ui
