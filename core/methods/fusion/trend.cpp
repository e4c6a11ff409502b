#include "core/methods/fusion/trend.h"

#include "core/numerics/place_index.h"
#include "core/site/places.h"

#include <Eigen/Cholesky>

namespace waypost::fusion {
namespace {

constexpr Eigen::Index tileCells = Lanes::SizeAtCompileTime;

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

bool Trend::suits(const Grid& grid, const References& references)
{
    constexpr size_t mostPlaces = 800;
    constexpr size_t mostTiles = 1500;
    constexpr size_t fewestHeard = 10;
    constexpr double shadowingLength =
        4; // metres; a denser survey leaves no gaps that the field cannot bridge
    const Places places = groupByPlace(references.positions);
    return places.size() <= mostPlaces && grid.tiles().size() <= mostTiles &&
           references.scans.readings().size() >= fewestHeard * references.size() &&
           spacingOf(places.positions) >= shadowingLength;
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
    m_whitening =
        whiteningOf(references, places, means - inverse.diagonal().cwiseInverse().asDiagonal() * alpha);
    const Eigen::MatrixXf shared = alpha * m_whitening.transpose();
    m_weights = alpha - shared * m_whitening;

    m_cells.resize(gram.rows(), tileCells * std::ssize(grid.tiles()));
    for (Eigen::Index cell = 0; cell < m_cells.cols(); ++cell) {
        m_cells.col(cell) = kernel(grid.cellCentre(cell / tileCells, cell % tileCells));
    }
    const Eigen::MatrixXf metric = m_weights * alpha.transpose();
    const Eigen::MatrixXf measured = metric * m_cells;
    for (Eigen::Index cell = 0; cell < m_cells.cols(); ++cell) {
        m_cells.col(cell) /= std::sqrt(std::max(m_cells.col(cell).dot(measured.col(cell)), 1e-12F));
    }
}

CellShares Trend::belief(const Grid& grid, Fingerprint scan, const CellShares& among) const
{
    Eigen::VectorXf byPlace = Eigen::VectorXf::Zero(m_weights.rows());
    Eigen::VectorXf shared = Eigen::VectorXf::Zero(m_whitening.rows());
    float squares = 0;
    for (const auto [transmitter, feature] : trendFeatures(scan)) {
        byPlace += feature * m_weights.col(transmitter);
        shared += feature * m_whitening.col(transmitter);
        squares += feature * feature;
    }
    byPlace /= std::sqrt(std::max(squares - shared.squaredNorm(), 1e-12F));

    // With c the whitened cosine between scan and cell, a share is (1 − c)⁻¹²: a t of unknown scale.
    CellShares belief;
    for (const CellShares::Part& part : among.parts()) {
        const Lanes cosines =
            m_cells.middleCols<tileCells>(tileCells * part.tile).transpose().lazyProduct(byPlace);
        belief.add(part.tile, grid.tiles()[part.tile].open / (1 - cosines).max(2e-3F));
    }
    belief.sharpen(12);
    return belief;
}

} // namespace waypost::fusion
