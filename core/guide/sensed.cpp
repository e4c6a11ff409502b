#include "core/guide/sensed.h"

namespace waypost {

std::vector<Sensed> sensedOn(const ScanTable& table, const Journey& journey)
{
    std::vector<Sensed> sensed;
    if (const auto walk = table.scans[journey.front()].walk) {
        sensed.assign(table.walks[*walk].steps.begin(), table.walks[*walk].steps.end());
    }
    for (const uint32_t row : journey) {
        sensed.emplace_back(liveScanOf(table, row));
    }
    std::ranges::stable_sort(sensed, {}, timeOf);
    return sensed;
}

} // namespace waypost
