#pragma once

#include "core/methods/common/radio_map.h"
#include "core/numerics/dense.h"

namespace waypost {

/// Answers from the `k` nearest of some points in a linear projection of the features.
class ProjectedMap : public Estimator {
public:
    struct Content {
        LevelScale scale;
        Matrix projection;   ///< one row a transmitter
        Fingerprints points; ///< projected
        Ballot positions;    ///< one a point
        bool weighsByNearness = false;
        std::vector<std::optional<Position>> transmitters; ///< if the method places them

        static auto fields(auto& self)
        {
            return std::tie(self.scale, self.projection, self.points, self.positions, self.weighsByNearness,
                            self.transmitters);
        }
    };

    ProjectedMap(Content content, const Settings& settings);
    static std::unique_ptr<Estimator> load(const Parts& parts, const Frame& frame, const Settings& settings);

    Estimate estimate(Fingerprint scan) const override;
    std::vector<std::optional<Position>> transmitterPositions() const override
    {
        return m_content.transmitters;
    }
    void save(Parts& parts) const override { parts.write("projected map", m_content); }

private:
    Content m_content;
    NeighbourIndex m_index;
    size_t m_count;
};

/// `k`, for a method that answers with the centroid of the nearest surveyed points.
Parameter centroidParameter();

} // namespace waypost
