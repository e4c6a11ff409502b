#include "core/site/places.h"

#include <map>

namespace waypost {

Places groupByPlace(std::span<const Position> positions)
{
    Places places;
    std::map<Position, uint32_t> numbers;
    auto at = numbers.end();
    places.ofScan.reserve(positions.size());
    for (const Position& position : positions) {
        // A place's scans mostly come together, so the last place is a good hint.
        const bool isRepeat = at != numbers.end() && at->first == position;
        at = isRepeat ? at : numbers.try_emplace(position, places.size()).first;
        if (at->second == places.size()) {
            places.positions.push_back(position);
            places.scanCounts.push_back(0);
        }
        ++places.scanCounts[at->second];
        places.ofScan.push_back(at->second);
    }
    return places;
}

} // namespace waypost
