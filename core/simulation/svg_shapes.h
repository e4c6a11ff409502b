#pragma once

#include "core/site/plan.h"

#include <QDomElement>

#include <functional>
#include <span>
#include <vector>

namespace waypost {

/// A line, polyline, polygon, rect or circle, where the groups and `use`s around it put it.
struct SvgShape {
    std::vector<Metres> corners; ///< a circle's are on its rim
    bool closed = false;
    bool circle = false;
    double unit = 1;                      ///< metres in one of its own units
    std::span<const QDomElement> lineage; ///< from the root to the shape itself

    /// The value on the shape, or on the nearest element around it that has one.
    QString inherited(const QString& attribute) const;
};

/// Visits the shapes in the order of painting. `units` takes the root's units to metres.
void forEachShape(const QDomElement& root, const PlanTransform& units,
                  const std::function<void(const SvgShape&)>& visit);

/// The numbers of an attribute such as "0 0 40,30".
std::vector<double> svgNumbers(const QString& text);

} // namespace waypost
