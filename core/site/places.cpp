#include "core/site/places.h"

#include <map>

namespace waypost {

Places groupByPlace(std::span<const Position> positions)
{
    Places places;
    std::map<Position, uint32_t> numbers;
    for (const Position& position : positions) {
        const auto [at, isNew] = numbers.try_emplace(position, places.size());
        if (isNew) {
            places.positions.push_back(position);
            places.scanCounts.push_back(0);
        }
        ++places.scanCounts[at->second];
        places.ofScan.push_back(at->second);
    }
    return places;
}

} // namespace waypost
