#include "core/layout/layout.h"

#include "core/base/text.h"

#include <map>

namespace waypost {
namespace {

/// A plan that has been moved gives the same shapes, but for rounding.
bool areAlike(const std::vector<Metres>& a, const std::vector<Metres>& b)
{
    return std::ranges::equal(a, b, [](Metres p, Metres q) { return (p - q).length() < 1e-3; });
}

bool areAlike(const Stroke& a, const Stroke& b)
{
    return a.floor == b.floor && a.blocks == b.blocks && a.filled == b.filled &&
           std::abs(a.width - b.width) < 1e-3 && areAlike(a.points, b.points);
}

/// Whatever its category and message, which the user may have changed since.
bool areAlike(const Zone& a, const Zone& b)
{
    return a.floor == b.floor && a.name == b.name && areAlike(a.outline, b.outline);
}

bool areAlike(const Link& a, const Link& b)
{
    return a.name == b.name && a.kind == b.kind && a.landings == b.landings;
}

/// Records that are alike have about the same key.
double keyOf(Metres at)
{
    return at.x + at.y * std::numbers::inv_pi;
}

template <class Record>
size_t addMissing(Records<Record>& records, const std::vector<Record>& arriving, auto firstPoint)
{
    const Records<Record> held = records;
    std::multimap<double, const Record*> unmatched;
    for (const Record& record : held) {
        unmatched.emplace(keyOf(firstPoint(record)), &record);
    }
    for (const Record& record : arriving) {
        const double key = keyOf(firstPoint(record));
        const auto end = unmatched.upper_bound(key + 2e-3);
        const auto twin = std::find_if(unmatched.lower_bound(key - 2e-3), end,
                                       [&](const auto& entry) { return areAlike(*entry.second, record); });
        if (twin == end) {
            records.put(record);
        } else {
            unmatched.erase(twin);
        }
    }
    return records.size() - held.size();
}

} // namespace

Layout Layout::on(Uid floor) const
{
    Layout placed = *this;
    for (Stroke& stroke : placed.strokes) {
        stroke.floor = floor;
    }
    for (Zone& zone : placed.zones) {
        zone.floor = floor;
    }
    return placed;
}

std::string LayoutCount::words() const
{
    std::vector<std::string> parts;
    for (const auto& [count, noun] : {std::pair(zones, "zone"), {links, "link"}, {strokes, "wall"}}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
        }
    }
    return parts.empty() ? "nothing" : joined(parts);
}

LayoutCount addLayout(Project& project, const Layout& layout)
{
    return {
        addMissing(project.strokes, layout.strokes, [](const Stroke& stroke) { return stroke.points[0]; }),
        addMissing(project.zones, layout.zones, [](const Zone& zone) { return zone.outline[0]; }),
        addMissing(project.links, layout.links,
                   [](const Link& link) { return link.landings.empty() ? Metres() : link.landings[0].at; })};
}

} // namespace waypost
