#include "ui/layout/tools/pick_tool.h"

#include "core/layout/layout.h"
#include "core/site/polygon.h"

#include <map>

namespace waypost::ui {
namespace {

bool isOnStroke(const Pointer& pointer, const Stroke& stroke)
{
    const double apart = stroke.filled ? std::abs(signedDistance(stroke.points, pointer.at))
                                       : distanceToLine(stroke.points, pointer.at);
    return apart <= std::max(stroke.width, pointer.reach()) / 2;
}

} // namespace

QString LayoutPickTool::nextStep() const
{
    return selection().points().empty() ? tr("Click a zone, a link or a drawn wall.")
                                        : tr("Drag it or a corner. Click again for what lies under it.");
}

std::vector<Uid> LayoutPickTool::thingsAt(const Pointer& pointer) const
{
    const Project& project = session().project();
    const Uid floor = session().floor().id;
    std::multimap<double, Uid> bySize;
    const auto sizeOf = [](const std::vector<Metres>& points) { return boundsOf(points).size().length(); };
    for (const Link& link : project.links) {
        if (std::ranges::any_of(link.landings,
                                [&](Landing it) { return it.floor == floor && pointer.isOn(it.at); })) {
            bySize.emplace(0, link.id);
        }
    }
    for (const Zone& zone : project.zones) {
        const double reach = zone.outline.size() < 3 ? pointer.reach() : 0;
        if (zone.floor == floor && signedDistance(zone.outline, pointer.at) <= reach) {
            bySize.emplace(sizeOf(zone.outline), zone.id);
        }
    }
    for (const Stroke& stroke : project.strokes) {
        const bool isSolidHere = stroke.floor == floor && stroke.filled && stroke.blocks &&
                                 signedDistance(stroke.points, pointer.at) < 0 && !isBackground(stroke);
        if (stroke.floor == floor && (isSolidHere || isOnStroke(pointer, stroke))) {
            bySize.emplace(stroke.filled ? sizeOf(stroke.points) : 0, stroke.id);
        }
    }
    std::vector<Uid> things;
    for (const auto& [size, id] : bySize) {
        things.push_back(id);
    }
    return things;
}

/// Such a stroke lies under every click.
bool LayoutPickTool::isBackground(const Stroke& stroke) const
{
    const Plan* plan = session().project().plans.find(stroke.floor);
    return plan && covers(stroke, plan->bounds());
}

void LayoutPickTool::click(const Pointer& pointer)
{
    const std::vector<Uid> things = thingsAt(pointer);
    const auto known = std::ranges::find(things, selection().id());
    selection().select(things.empty()                                       ? Uid::None
                       : known == things.end() || known + 1 == things.end() ? things.front()
                                                                            : *(known + 1));
}

bool LayoutPickTool::grab(const Pointer& start)
{
    const std::vector<Metres> points = selection().points();
    const auto corner =
        std::ranges::min_element(points, {}, [&](Metres at) { return (at - start.at).length(); });
    m_corner =
        corner != points.end() && start.isOn(*corner) ? std::optional(corner - points.begin()) : std::nullopt;
    const bool isHeld = m_corner || std::ranges::count(thingsAt(start), selection().id()) > 0;
    m_grip = isHeld ? std::optional(start.at) : std::nullopt;
    return isHeld;
}

std::vector<Metres> LayoutPickTool::draggedTo(Metres at) const
{
    std::vector<Metres> points = m_grip ? selection().points() : std::vector<Metres>();
    for (size_t i = 0; i < points.size(); ++i) {
        points[i] = m_corner.value_or(i) == i ? points[i] + (at - *m_grip) : points[i];
    }
    return points;
}

void LayoutPickTool::drag(const Pointer& pointer)
{
    selection().preview(draggedTo(pointer.at));
}

void LayoutPickTool::drop(const Pointer& pointer)
{
    if (const std::vector<Metres> points = draggedTo(pointer.at); !points.empty()) {
        selection().moveTo(points);
    }
    selection().preview({});
    m_grip.reset();
}

void LayoutPickTool::reset()
{
    m_grip.reset();
    selection().preview({});
}

} // namespace waypost::ui
