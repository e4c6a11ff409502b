#include "core/site/survey_density.h"

#include "core/site/polygon.h"

#include <map>

namespace waypost {

SurveyDensity::SurveyDensity(std::span<const Metres> scans)
{
    constexpr double kernelWidth = 3; // cells, as is the reach
    constexpr int reach = 10;
    const Bounds bounds = boundsOf(scans).grown((reach + 1) * cellSize);
    if (bounds.empty() || bounds.size().x * bounds.size().y > 1e6) {
        return;
    }
    m_origin = bounds.low;
    m_columns = static_cast<int32_t>(bounds.size().x / cellSize) + 1;
    m_rows = static_cast<int32_t>(bounds.size().y / cellSize) + 1;

    std::map<std::pair<int, int>, int> counts;
    for (const Metres scan : scans) {
        const Metres cell = (scan - m_origin) * (1 / cellSize);
        ++counts[{static_cast<int>(cell.x), static_cast<int>(cell.y)}];
    }
    std::vector<double> sums(indexOf(0, m_rows));
    for (const auto& [cell, count] : counts) {
        for (int up = -reach; up <= reach; ++up) {
            for (int across = -reach; across <= reach; ++across) {
                const double root = 1 + (up * up + across * across) / (kernelWidth * kernelWidth);
                sums[indexOf(cell.first + across, cell.second + up)] += count / (root * root);
            }
        }
    }
    double usual = 0;
    for (const auto& [cell, count] : counts) {
        usual += sums[indexOf(cell.first, cell.second)] / static_cast<double>(counts.size());
    }
    for (const double sum : sums) {
        m_levels.push_back(static_cast<uint8_t>(std::min(std::round(sum / usual * levelOfOne), 255.0)));
    }
}

bool SurveyDensity::isValid() const
{
    return isWithinReach(m_origin * 0.5) && m_columns >= 0 && m_rows >= 0 &&
           m_levels.size() == indexOf(0, m_rows);
}

} // namespace waypost
