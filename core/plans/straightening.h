#pragma once

#include "core/site/project.h"

#include <array>

namespace waypost {

/// Something that is a rectangle in the building, as a slanted photo of its plan shows it.
struct KnownRectangle {
    std::array<Pixels, 4> corners; ///< top left, top right, bottom right, bottom left
    Metres size;
    double clickError = 1; ///< standard, in the photo's pixels
};

/// A photo redrawn as if seen from straight ahead.
class Straightening {
public:
    /// Redraws the image, so it is slow.
    Straightening(const Plan& photo, const KnownRectangle& rectangle);

    /// Scaled, with the rectangle's bottom left corner at the origin.
    const Plan& plan() const { return m_plan; }
    /// Replaces the photo. If it carried the survey, points and marks stay on their landmarks.
    void applyTo(Project& project) const;

private:
    Plan m_plan;
    KnownRectangle m_rectangle;
};

} // namespace waypost
