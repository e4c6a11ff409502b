#include "core/methods/manifold/projected_map.h"

#include "core/methods/common/inputs.h"
#include "core/methods/common/parameters.h"
#include "core/numerics/sparse.h"

namespace waypost {

ProjectedMap::ProjectedMap(Content content, const Settings& settings)
    : m_content(std::move(content)),
      m_index(m_content.points, Metric::Euclidean),
      m_count(settings.integer("k"))
{
}

std::unique_ptr<Estimator> ProjectedMap::load(const Parts& parts, const Frame& frame,
                                              const Settings& settings)
{
    Content content;
    parts.read("projected map", content);
    const size_t transmitters = frame.transmitters.size();
    packing::require(content.scale.isValid() && content.projection.rows() == std::ssize(frame.transmitters) &&
                     (content.projection.array().abs() < 1e9).all() &&
                     areFeatures(content.points, content.projection.cols()) &&
                     content.positions.isValid(frame) && content.positions.size() == content.points.size() &&
                     (content.transmitters.empty() || content.transmitters.size() == transmitters));
    for (const std::optional<Position>& position : content.transmitters) {
        packing::require(!position || areValid({&*position, 1}, frame));
    }
    return std::make_unique<ProjectedMap>(std::move(content), settings);
}

Estimate ProjectedMap::estimate(Fingerprint scan) const
{
    Matrix projected = Matrix::Zero(1, m_content.projection.cols());
    for (const auto [transmitter, value] : m_content.scale(scan)) {
        projected += value * m_content.projection.row(transmitter);
    }
    const std::vector<Neighbour> near = m_index.nearest(asFeatures(projected)[0], m_count);
    return m_content.positions.mean(m_content.weighsByNearness ? votesByNearness(near) : equalVotes(near));
}

Parameter centroidParameter()
{
    return tuned(integerParameter("k", "The fix is the centroid of this many surveyed points", 3, {1, 100},
                                  {1, 2, 3, 5, 9}, "points"));
}

} // namespace waypost
