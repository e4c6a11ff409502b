#include "core/routing/polyline.h"

#include "core/site/polygon.h"

namespace waypost {

double pathLength(std::span<const Metres> path)
{
    double length = 0;
    for (size_t i = 1; i < path.size(); ++i) {
        length += (path[i] - path[i - 1]).length();
    }
    return length;
}

std::vector<size_t> keyPoints(std::span<const Metres> path,
                              const std::function<bool(size_t, size_t)>& mayJoin)
{
    std::vector<size_t> kept{0};
    std::vector<size_t> ahead(path.size() > 1 ? 1 : 0, path.size() - 1);
    while (!ahead.empty()) {
        const size_t first = kept.back();
        const size_t last = ahead.back();
        if (last == first + 1 || mayJoin(first, last)) {
            // A split that was needed then may not be now.
            if (kept.size() > 1 && mayJoin(kept[kept.size() - 2], last)) {
                kept.pop_back();
            }
            kept.push_back(last);
            ahead.pop_back();
            continue;
        }
        std::pair<double, size_t> farthest;
        for (size_t i = first + 1; i < last; ++i) {
            const Metres off = nearestOnSegment(path[first], path[last], path[i]) - path[i];
            farthest = std::max(farthest, {off.dot(off), i});
        }
        ahead.push_back(farthest.second);
    }
    return kept;
}

std::vector<size_t> keyPoints(std::span<const Metres> path, double tolerance)
{
    return keyPoints(path, [&](size_t first, size_t last) {
        return std::ranges::all_of(path.subspan(first, last - first), [&](Metres at) {
            return (nearestOnSegment(path[first], path[last], at) - at).length() <= tolerance;
        });
    });
}

} // namespace waypost
