#include "core/methods/fusion/trend.h"

#include "core/base/hash.h"
#include "core/numerics/place_index.h"
#include "core/site/places.h"

#include <Eigen/Cholesky>

namespace waypost::fusion {
namespace {

constexpr size_t mostTrendPlaces = 800;
constexpr size_t mostTrendTiles = 1500;

/// Levels above silence, with most of the scan's gain divided out.
std::vector<Reading> trendFeatures(Fingerprint scan)
{
    std::vector<Reading> features(scan.begin(), scan.end());
    float squares = 1;
    for (Reading& feature : features) {
        feature.level = std::max(feature.level + 7, 0.F);
        squares += feature.level * feature.level;
    }
    const float scale = std::pow(squares, -0.35F);
    for (Reading& feature : features) {
        feature.level *= scale;
    }
    return features;
}

/// The Matérn 3/2 kernel with each of some places. Height counts threefold, as a slab takes so much.
class Matern {
public:
    explicit Matern(std::span<const Position> places)
        : m_length(3.5 * spacingOf(places)), m_places(places.size(), 4)
    {
        for (int place = 0; place < m_places.rows(); ++place) {
            m_places.row(place) = scaled(places[place]);
        }
    }

    Eigen::VectorXf operator()(const Position& position) const
    {
        const Eigen::Array<float, 1, 4> at = scaled(position);
        const auto apart = [&](int axis) { return (m_places.col(axis) - at[axis]).square(); };
        // Floors lie at least a little apart, whatever their heights say.
        const Eigen::ArrayXf distance =
            (apart(0) + apart(1) + apart(2).max(apart(3).min(0.25F))).sqrt().min(30);
        return (1 + distance) * (-distance).exp();
    }

private:
    Eigen::Array<float, 1, 4> scaled(const Position& at) const
    {
        return Eigen::Array<double, 1, 4>(at.x / m_length, at.y / m_length, 3 * at.z / m_length, at.floor)
            .cast<float>();
    }

    double m_length;
    Eigen::ArrayX4f m_places;
};

/// A row a place.
Eigen::MatrixXf meanFeatures(const References& references, const Places& places, size_t transmitterCount)
{
    Eigen::MatrixXf means =
        Eigen::MatrixXf::Zero(std::ssize(places), static_cast<Eigen::Index>(transmitterCount));
    Eigen::VectorXf totals = Eigen::VectorXf::Zero(means.rows());
    for (size_t row = 0; row < references.size(); ++row) {
        totals[places.ofScan[row]] += references.weights[row];
        for (const auto [transmitter, feature] : trendFeatures(references.scans[row])) {
            means(places.ofScan[row], transmitter) += references.weights[row] * feature;
        }
    }
    return totals.cwiseInverse().asDiagonal() * means;
}

/// V, by Woodbury's identity, from the residuals of a sample of scans about `predicted` for their places.
Eigen::MatrixXf whiteningOf(const References& references, const Places& places,
                            const Eigen::MatrixXf& predicted)
{
    const auto count = std::min<Eigen::Index>(std::ssize(references), 400);
    Eigen::MatrixXf residuals(count, predicted.cols());
    for (Eigen::Index i = 0; i < count; ++i) {
        const size_t row = i * references.size() / count;
        residuals.row(i) = -predicted.row(places.ofScan[row]);
        for (const auto [transmitter, feature] : trendFeatures(references.scans[row])) {
            residuals(i, transmitter) += feature;
        }
    }
    // So few scans overrate the covariance: add twice the mean variance to each transmitter's.
    const auto heard = static_cast<float>((residuals.colwise().squaredNorm().array() > 0).count());
    Eigen::MatrixXf gram = residuals * residuals.transpose();
    gram.diagonal().array() += 2 * residuals.squaredNorm() / (heard + 1) + 1e-6F;
    return gram.llt().matrixL().solve(residuals);
}

} // namespace

Trend::Columns::Columns(const Eigen::MatrixXf& matrix)
    : scales((matrix.cwiseAbs().colwise().maxCoeff() / INT16_MAX).cwiseMax(1e-20F))
{
    codes = (matrix * scales.cwiseInverse().asDiagonal()).array().round().cast<int16_t>();
}

Eigen::VectorXf Trend::Columns::operator*(Fingerprint features) const
{
    Eigen::VectorXf sum = Eigen::VectorXf::Zero(codes.rows());
    for (const auto [column, feature] : features) {
        sum += feature * scales[column] * codes.col(column).cast<float>();
    }
    return sum;
}

bool Trend::Columns::hasColumns(size_t count) const
{
    return std::cmp_equal(codes.cols(), count) && scales.size() == codes.cols();
}

bool Trend::suits(const Grid& grid, const References& references, const Stations& stations)
{
    constexpr size_t fewestHeard = 10;
    constexpr double shadowingLength = 4; // metres; the field can bridge any gap in a denser survey
    return stations.size() <= mostTrendPlaces && grid.openTiles().size() <= mostTrendTiles &&
           references.scans.readings().size() >= fewestHeard * references.size() &&
           spacingOf(stations.positions) >= shadowingLength;
}

Trend::Trend(const Grid& grid, const References& references, size_t transmitterCount)
{
    constexpr float noise = 0.04F;
    const Places places = groupByPlace(references.positions);
    const Matern kernel(places.positions);
    Eigen::MatrixXf gram(places.size(), places.size());
    for (int place = 0; place < gram.cols(); ++place) {
        gram.col(place) = kernel(places.positions[place]);
        gram(place, place) += noise / std::pow(static_cast<float>(places.scanCounts[place]), 0.25F);
    }
    const Eigen::MatrixXf inverse = gram.llt().solve(Eigen::MatrixXf::Identity(gram.rows(), gram.cols()));
    const Eigen::MatrixXf means = meanFeatures(references, places, transmitterCount);
    const Eigen::MatrixXf alpha = inverse * means;
    // What the other places predict for place i is its mean less αᵢ / K⁻¹ᵢᵢ.
    const Eigen::MatrixXf whitening =
        whiteningOf(references, places, means - inverse.diagonal().cwiseInverse().asDiagonal() * alpha);
    const Eigen::MatrixXf shared = alpha * whitening.transpose();
    const Eigen::MatrixXf weights = alpha - shared * whitening;
    m_places = places.positions;
    m_whitening = Columns(whitening);
    m_weights = Columns(weights);

    pageKernels(grid, nullptr);
    Eigen::MatrixXf cells(gram.rows(), laneCount * m_tiles.size());
    for (Eigen::Index tile = 0; tile < std::ssize(m_tiles); ++tile) {
        cells.middleCols<laneCount>(laneCount * tile) = m_kernels[tile].peek()->cells;
    }
    const Eigen::MatrixXf metric = weights * alpha.transpose();
    const Eigen::ArrayXf squares = cells.cwiseProduct(metric * cells).colwise().sum();
    for (Eigen::Index tile = 0; tile < std::ssize(m_tiles); ++tile) {
        m_lengths.emplace_back(squares.segment<laneCount>(laneCount * tile).max(1e-12F).sqrt());
    }
}

void Trend::restore(const Grid& grid, size_t transmitterCount, const std::shared_ptr<AreaCache>& cache)
{
    packing::require(!m_places.empty() && m_places.size() <= mostTrendPlaces &&
                     std::ranges::all_of(m_places, isWithinFrame) &&
                     m_whitening.hasColumns(transmitterCount) && m_weights.hasColumns(transmitterCount) &&
                     m_weights.codes.rows() == std::ssize(m_places) &&
                     m_lengths.size() == grid.openTiles().size() && m_lengths.size() <= mostTrendTiles);
    pageKernels(grid, cache);
}

void Trend::pageKernels(const Grid& grid, const std::shared_ptr<AreaCache>& cache)
{
    const auto kernel = std::make_shared<const Matern>(m_places);
    const uint64_t places = stableHash(pack(m_places));
    m_tiles = grid.openTiles();
    for (const uint32_t tile : m_tiles) {
        const Position centre = grid.tileCentre(tile);
        const auto work = [kernel, centre, x = grid.cellX(), y = grid.cellY(), rows = std::ssize(m_places)] {
            TileKernels kernels;
            kernels.cells.resize(rows, laneCount);
            for (uint32_t cell = 0; cell < laneCount; ++cell) {
                kernels.cells.col(cell) =
                    (*kernel)({centre.x + x[cell], centre.y + y[cell], centre.z, centre.floor});
            }
            return kernels;
        };
        m_kernels.emplace_back(cache, stableHash(pack(centre, grid.cellSize()), places), work);
    }
}

CellShares Trend::belief(const Grid& grid, Fingerprint scan, const CellShares& among, Turn turn) const
{
    const std::vector<Reading> features = trendFeatures(scan);
    float squares = 0;
    for (const Reading& feature : features) {
        squares += feature.level * feature.level;
    }
    const float length = std::sqrt(std::max(squares - (m_whitening * features).squaredNorm(), 1e-12F));
    const Eigen::VectorXf byPlace = m_weights * features / length;

    // With c the whitened cosine between scan and cell, a share is (1 − c)⁻¹²: a t of unknown scale.
    CellShares belief;
    for (const CellShares::Part& part : among.parts()) {
        const size_t at = std::ranges::lower_bound(m_tiles, part.tile) - m_tiles.begin();
        packing::require(at < m_tiles.size());
        const auto kernels = m_kernels[at].get(turn);
        packing::require(kernels->cells.rows() == byPlace.size());
        const Lanes cosines = kernels->cells.transpose().lazyProduct(byPlace).array() / m_lengths[at];
        belief.add(part.tile, grid.openCells(part.tile) / (1 - cosines).max(2e-3F));
    }
    belief.sharpen(12);
    return belief;
}

} // namespace waypost::fusion
