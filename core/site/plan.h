#pragma once

#include "core/base/uid.h"
#include "core/site/geometry.h"

#include <memory>
#include <optional>
#include <string>

namespace waypost {

/// A spot on a plan's image: x right, y down, (0, 0) at the outer corner of the top-left pixel.
struct Pixels {
    double x = 0;
    double y = 0;

    bool operator==(const Pixels&) const = default;
};

/// The one conversion between a plan's pixels and the site's metres. It is affine, as a world file is.
struct PlanTransform {
    Metres origin;         ///< where pixel (0, 0) lies
    Metres right{0.02, 0}; ///< one pixel to the right
    Metres down{0, -0.02}; ///< one pixel down

    bool operator==(const PlanTransform&) const = default;
    Metres toMetres(Pixels at) const { return origin + right * at.x + down * at.y; }
    /// Signed area of one pixel, in square metres.
    double determinant() const { return right.x * down.y - down.x * right.y; }

    Pixels toPixels(Metres at) const
    {
        const Metres d = at - origin;
        return {(d.x * down.y - down.x * d.y) / determinant(),
                (right.x * d.y - d.x * right.y) / determinant()};
    }
};

/// A floor's drawing, kept as the file that the user gave.
struct Plan {
    Uid id = Uid::None; ///< the floor's
    std::string fileName;
    std::shared_ptr<const std::string> file;
    int page = 0;
    int width = 0; ///< in pixels, as drawn
    int height = 0;
    PlanTransform transform;
    bool scaled = false;              ///< false while the transform is only a placeholder
    std::optional<double> scaleError; ///< standard, as a share of any length; none if a file gave the scale
    std::optional<double> residual;   ///< RMS metres left at the shared points, if it was fitted by some
    bool carriesSurvey = true;        ///< false if the floor's points were not placed on this drawing

    bool operator==(const Plan&) const = default;

    Bounds bounds() const
    {
        Bounds box;
        for (const double x : {0, width}) {
            for (const double y : {0, height}) {
                box.include(transform.toMetres({x, y}));
            }
        }
        return box;
    }
};

} // namespace waypost
