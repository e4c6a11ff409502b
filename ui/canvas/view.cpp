#include "ui/canvas/view.h"

namespace waypost::ui {
namespace {

double usableZoom(double pixelsPerMetre)
{
    return std::clamp(pixelsPerMetre, 1e-3, 2e4);
}

} // namespace

void View::fit(const Bounds& box)
{
    if (box.empty()) {
        return;
    }
    const Metres extent = box.size().length() > 0 ? box.size() : Metres{10, 10};
    centre = box.centre();
    pixelsPerMetre = usableZoom(0.94 * std::min(size.width() / extent.x, size.height() / extent.y));
}

void View::zoom(double factor, QPointF anchor)
{
    const Metres held = toMetres(anchor);
    pixelsPerMetre = usableZoom(pixelsPerMetre * factor);
    centre = centre + held - toMetres(anchor);
}

} // namespace waypost::ui
