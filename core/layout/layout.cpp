#include "core/layout/layout.h"

#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/site/polygon.h"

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
size_t addMissing(Records<Record>& records, const std::vector<Record>& arriving, auto firstPoint,
                  bool updates = false)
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
            if (updates) {
                Record updated = record;
                updated.id = twin->second->id;
                records.put(std::move(updated));
            }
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
            parts.push_back(counted(count, noun));
        }
    }
    return parts.empty() ? "nothing" : joined(parts);
}

LayoutCount addLayout(Project& project, const Layout& layout, KnownZones known)
{
    return {
        addMissing(project.strokes, layout.strokes, [](const Stroke& stroke) { return stroke.points[0]; }),
        addMissing(
            project.zones, layout.zones, [](const Zone& zone) { return zone.outline[0]; },
            known == KnownZones::Update),
        addMissing(project.links, layout.links,
                   [](const Link& link) { return link.landings.empty() ? Metres() : link.landings[0].at; })};
}

Stroke checked(Stroke stroke)
{
    if (!(stroke.width >= 0 && stroke.width <= widestStroke)) {
        fail("The width is {} m, but must be from 0 to {}", stroke.width, widestStroke);
    }
    return stroke;
}

LinkKind linkKindNamed(std::string_view name)
{
    return enumNamed<LinkKind>(linkKindNames, name, "A link's kind");
}

std::vector<Metres> cornersOf(const Bounds& box)
{
    return {box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
}

std::vector<Metres> zoneOutline(std::vector<Metres> corners)
{
    return corners.size() == 2 ? cornersOf(boundsOf(corners)) : std::move(corners);
}

bool covers(const Stroke& stroke, const Bounds& bounds)
{
    const Bounds inner = bounds.grown(-0.05);
    return stroke.filled &&
           std::ranges::none_of(stroke.points, [&](Metres at) { return inner.contains(at); }) &&
           std::ranges::all_of(cornersOf(inner),
                               [&](Metres at) { return signedDistance(stroke.points, at) <= 0; });
}

} // namespace waypost
