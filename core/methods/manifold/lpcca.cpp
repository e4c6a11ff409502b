#include "core/methods/common/inputs.h"
#include "core/methods/common/parameters.h"
#include "core/methods/common/stages.h"
#include "core/methods/manifold/manifold.h"
#include "core/methods/manifold/projected_map.h"
#include "core/methods/size_limits.h"
#include "core/numerics/graph.h"
#include "core/numerics/place_means.h"
#include "core/numerics/sparse.h"

#include <utility>

// A row of X and Y is a place: its mean features, and its position. Scan by scan, a place's own repeats
// would fill every neighbourhood, and leave no difference in position to correlate. The scans, and the
// crowd, count in Cxx, where they show which directions are only noise.

namespace waypost {
namespace {

/// A∘B: the edges of both, with the products of their weights.
std::vector<Edge> edgesOfBoth(std::span<const Edge> a, std::span<const Edge> b)
{
    const auto ends = [](const Edge& edge) { return std::pair(edge.from, edge.to); };
    std::vector<Edge> both;
    for (const Edge& edge : a) {
        const auto twin = std::ranges::lower_bound(b, ends(edge), {}, ends);
        if (twin != b.end() && ends(*twin) == ends(edge)) {
            both.push_back({edge.from, edge.to, edge.weight * twin->weight});
        }
    }
    return both;
}

/// XᵀLX as a product, since a site may have too many transmitters to hold it whole.
struct LocalScatter {
    Fingerprints rows;
    Fingerprints laplacian;

    Matrix operator*(const Matrix& v) const
    {
        return multiplyTransposed(rows, v.rows(), multiply(laplacian, multiply(rows, v)));
    }
};

struct LpccaSums {
    LevelScale scale;
    std::vector<Position> places;
    LocalScatter ofPlaces; ///< the two add up to Cxx
    LocalScatter ofScans;
    Vector diagonal; ///< of Cxx
    Matrix cxy;
    Matrix cyy;
};

/// Its diagonal, Σw(xᵢ − xⱼ)² over the edges, is added to `diagonal`.
LocalScatter localScatter(Fingerprints rows, std::span<const Edge> similar, Vector& diagonal)
{
    const std::vector<Edge> edges = edgesOfBoth(similar, similar);
    Vector step = Vector::Zero(diagonal.size());
    for (const Edge& edge : edges) {
        for (const auto& [row, sign] : {std::pair(edge.from, 1.F), std::pair(edge.to, -1.F)}) {
            for (const auto [transmitter, value] : rows[row]) {
                step[transmitter] += sign * value;
            }
        }
        for (const uint32_t row : {edge.from, edge.to}) {
            for (const Reading& feature : rows[row]) {
                diagonal[feature.transmitter] +=
                    edge.weight * std::pow(std::exchange(step[feature.transmitter], 0), 2);
            }
        }
    }
    Fingerprints laplacian = laplacianOf(edges, rows.size());
    return {std::move(rows), std::move(laplacian)};
}

LpccaSums sumLpcca(const TrainingSet& set, const Settings& settings, const FitContext& context)
{
    const size_t neighbours = settings.integer("neighbours");
    const Places places = groupByPlace(set.positions);
    LpccaSums sums{levelScale(set, settings), places.positions};
    const Fingerprints x = meanOfEachPlace(sums.scale(set.scans), places);
    Matrix y(places.size(), 3);
    for (size_t place = 0; place < places.size(); ++place) {
        y.row(place) << places.positions[place].x, places.positions[place].y, places.positions[place].z;
    }
    y.rowwise() -= y.colwise().mean().eval();

    const std::vector<Edge> sx = neighbourGraph(x, neighbours, context.task);
    const std::vector<Edge> sy = neighbourGraph(asFeatures(y), neighbours, context.task);
    sums.cxy = multiplyTransposed(x, set.transmitterCount(),
                                  multiply(laplacianOf(edgesOfBoth(sx, sy), x.size()), y));
    sums.cyy = y.transpose() * multiply(laplacianOf(edgesOfBoth(sy, sy), x.size()), y);
    sums.diagonal = Vector::Zero(set.transmitterCount());
    sums.ofPlaces = localScatter(x, sx, sums.diagonal);
    const Fingerprints all = sums.scale(withCrowd(set));
    constexpr size_t mostScans = 4000; // enough to show the noise
    const Fingerprints sample = all.select(sampleRows(all.size(), mostScans, context.seed));
    sums.ofScans = localScatter(sample, neighbourGraph(sample, neighbours, context.task), sums.diagonal);
    return sums;
}

/// With Cyy^(−½)·Cyx·Cxx⁻¹·Cxy·Cyy^(−½)·v = r²v, a direction is Cxx⁻¹·Cxy·Cyy^(−½)·v. Its length is then
/// in proportion to its correlation r, so one that tells nothing counts for nothing.
std::unique_ptr<Estimator> solveLpcca(const LpccaSums& sums, const TrainingSet& /*set*/,
                                      const Settings& settings, const FitContext& context)
{
    constexpr double least = 1e-12;
    const double ridge = settings.number("ridge") * sums.diagonal.mean() + least;
    const Matrix regression = solveByGradients(
        [&](const Matrix& v) -> Matrix { return sums.ofPlaces * v + sums.ofScans * v + ridge * v; },
        sums.diagonal.array() + ridge, sums.cxy, context.task);

    const Spectrum ofY = spectrumOf(sums.cyy);
    const Vector deviations = (ofY.values.array().max(0) + 1e-3 * ofY.values.sum() + least).sqrt();
    const Matrix whitening = ofY.vectors * deviations.cwiseInverse().asDiagonal();
    const Matrix whitened = regression * whitening;
    const Spectrum correlations = spectrumOf((sums.cxy * whitening).transpose() * whitened);
    Matrix projection = whitened * correlations.vectors.leftCols(settings.integer("directions"));
    projection /= projection.norm() + least;

    Fingerprints points = asFeatures(multiply(sums.ofPlaces.rows, projection));
    return std::make_unique<ProjectedMap>(
        ProjectedMap::Content{sums.scale, std::move(projection), std::move(points), Ballot(sums.places)},
        settings);
}

/// The graph of positions compares all of them with each other.
std::optional<std::string> lpccaLimitPassed(const TrainingSet& set, const Settings& settings)
{
    return firstPassed({{"scans", set.scans.size() + set.crowd.size(), 500'000}}, settings);
}

} // namespace

Method lpccaMethod()
{
    Method method{
        .name = "le-lpcca",
        .family = manifoldFamily,
        .summary =
            "The nearest surveyed points along the directions in which signal and position agree locally",
        .parameters = {tuned(realParameter(
                           "ridge", "Added to the signals' local covariance, as a share of its mean diagonal",
                           1, {1e-9, 1e6}, {1e-4, 1e-3, 0.01, 0.1, 1, 10, 100})),
                       centroidParameter(), tuned(graphParameter()), tuned(lengthParameter("unit")),
                       tuned(representationParameter("positive")),
                       integerParameter("directions", "The dimensions of the projected space", 3, {2, 3},
                                        {2, 3})},
        .usesCrowd = true,
        .limitPassed = lpccaLimitPassed,
        .load = ProjectedMap::load};
    fitInStages(method, sumLpcca, solveLpcca, {"ridge", "k", "directions"});
    return method;
}

} // namespace waypost
