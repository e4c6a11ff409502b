#pragma once

#include "core/site/geometry.h"

#include <span>
#include <vector>

namespace waypost {

/// How thickly a floor was surveyed round each spot: about 1 where its scans are, and 0 far from them.
class SurveyDensity {
public:
    /// The same everywhere.
    SurveyDensity() = default;
    /// From where each scan was taken. The same everywhere if they spread over more than a square kilometre.
    explicit SurveyDensity(std::span<const Metres> scans);

    double at(Metres spot) const
    {
        const Metres cell = (spot - m_origin) * (1 / cellSize);
        const bool within = cell.x >= 0 && cell.x < m_columns && cell.y >= 0 && cell.y < m_rows;
        return within ? m_levels[indexOf(static_cast<int>(cell.x), static_cast<int>(cell.y))] / levelOfOne
                      : 0;
    }

    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self)
    {
        return std::tie(self.m_origin, self.m_columns, self.m_rows, self.m_levels);
    }

private:
    static constexpr double cellSize = 2;
    static constexpr double levelOfOne = 64;

    size_t indexOf(int column, int row) const { return static_cast<size_t>(row) * m_columns + column; }

    Metres m_origin;
    int32_t m_columns = 0;
    int32_t m_rows = 0;
    std::vector<uint8_t> m_levels;
};

} // namespace waypost
