#include "core/site/walk.h"

namespace waypost {

std::optional<Metres> Walk::at(Timestamp time) const
{
    const auto next = std::ranges::lower_bound(marks, time, {}, &Mark::time);
    if (next == marks.end() || time < marks.front().time) {
        return std::nullopt;
    }
    if (next->time == time) {
        return next->at;
    }
    const Mark& last = *(next - 1);
    const double share = static_cast<double>(time - last.time) / static_cast<double>(next->time - last.time);
    return last.at + (next->at - last.at) * share;
}

} // namespace waypost
