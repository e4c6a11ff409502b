#include "core/methods/size_limits.h"

#include "core/base/text.h"

namespace waypost {

std::optional<std::string> firstPassed(const std::vector<SizeLimit>& limits, const Settings& settings)
{
    for (const auto& [things, count, most, factors] : limits) {
        size_t allowed = most;
        std::vector<std::string> with;
        for (const std::string& factor : factors) {
            allowed /= settings.integer(factor);
            with.push_back(fmt::format("{}={}", factor, settings.integer(factor)));
        }
        if (count > allowed) {
            return fmt::format("takes at most {} {}{}{}, and here there are {}", allowed, things,
                               with.empty() ? "" : " with ", joined(with), count);
        }
    }
    return std::nullopt;
}

void requireWithinLimits(const Method& method, const TrainingSet& set, const Settings& settings)
{
    if (const auto limit = method.limitPassed ? method.limitPassed(set, settings) : std::nullopt) {
        fail("{} {}. Use fusion or knn, which have no such limit", method.name, *limit);
    }
}

} // namespace waypost
