#include "core/methods/fusion/kriging.h"

#include <Eigen/Cholesky>

namespace waypost::fusion {
namespace {

/// "Not heard" counts as 7 dB below the survey's weak end.
float aboveSilence(float level)
{
    return std::max(level + 7, 0.5F);
}

/// Squared levels, which favour the strong, over the root of their sum, which cancels half of a gain.
std::vector<Reading> poweredFeatures(Fingerprint scan)
{
    std::vector<Reading> features;
    float total = 0;
    for (const auto [transmitter, level] : scan) {
        const float above = aboveSilence(level);
        features.push_back({transmitter, above * above});
        total += above * above;
    }
    for (Reading& feature : features) {
        feature.level /= std::sqrt(total);
    }
    return features;
}

std::vector<Reading> plainFeatures(Fingerprint scan)
{
    std::vector<Reading> features(scan.begin(), scan.end());
    for (Reading& feature : features) {
        feature.level = aboveSilence(feature.level);
    }
    return features;
}

/// The neighbours' features, a column each, over just the transmitters that any of them hears.
Eigen::MatrixXf denseColumns(const Fingerprints& rows, std::span<const Neighbour> neighbours)
{
    thread_local std::vector<uint32_t> slots; // by transmitter, from 1; all 0 between calls
    std::vector<uint32_t> heard;
    for (const Neighbour& neighbour : neighbours) {
        for (const Reading& feature : rows[neighbour.row]) {
            slots.resize(std::max<size_t>(slots.size(), feature.transmitter + 1));
            if (slots[feature.transmitter] == 0) {
                heard.push_back(feature.transmitter);
                slots[feature.transmitter] = heard.size();
            }
        }
    }
    Eigen::MatrixXf columns = Eigen::MatrixXf::Zero(std::ssize(heard), std::ssize(neighbours));
    for (int i = 0; i < columns.cols(); ++i) {
        for (const Reading& feature : rows[neighbours[i].row]) {
            columns(slots[feature.transmitter] - 1, i) = feature.level;
        }
    }
    for (const uint32_t transmitter : heard) {
        slots[transmitter] = 0;
    }
    return columns;
}

} // namespace

Neighbours::Neighbours(const References& references)
    : m_positions(references.positions), m_weights(references.weights)
{
    Fingerprints features;
    for (size_t row = 0; row < references.size(); ++row) {
        features.append(poweredFeatures(references.scans[row]));
    }
    m_index = {std::move(features), Metric::Sorensen};
}

std::vector<Vote> Neighbours::votes(Fingerprint scan) const
{
    constexpr float ridge = 0.02F;
    constexpr size_t count = 24;
    std::vector<Neighbour> near = m_index.nearest(poweredFeatures(scan), count);
    std::erase_if(near, [](Neighbour neighbour) { return neighbour.distance >= 1; });
    if (near.empty()) {
        return {};
    }
    // The kernel is exp(−d/l), where l is the distance to the farthest neighbour.
    const float length = near.back().distance + 1e-6F;
    const Eigen::MatrixXf features = denseColumns(m_index.rows(), near);
    const Eigen::VectorXf sizes = features.colwise().sum();
    Eigen::MatrixXd gram(near.size(), near.size());
    Eigen::VectorXd weights(near.size());
    constexpr float doubt = 0.1F; // the ridge that a reference of half weight gains
    for (int i = 0; i < gram.rows(); ++i) {
        for (int j = 0; j < i; ++j) {
            const float distance = (features.col(i) - features.col(j)).lpNorm<1>() / (sizes[i] + sizes[j]);
            gram(i, j) = std::exp(-distance / length);
        }
        gram(i, i) = 1 + ridge + doubt * (1 / m_weights[near[i].row] - 1);
        weights[i] = std::exp(-near[i].distance / length);
    }
    gram.llt().solveInPlace(weights);
    std::vector<Vote> votes;
    for (int i = 0; i < gram.rows(); ++i) {
        votes.push_back({near[i].row, weights[i]});
    }
    return votes;
}

CellShares Neighbours::belief(const Grid& grid, Fingerprint scan) const
{
    CellShares shares;
    for (const auto [row, weight] : votes(scan)) {
        grid.addBlob(shares, m_positions[row], 0.7 * grid.cellSize(), static_cast<float>(weight));
    }
    shares.sharpen(1.5F);
    return shares;
}

Regression::Regression(const References& references)
{
    Stations stations(references.positions);
    Fingerprints means;
    for (const Pool& pool : poolsOf(references, stations)) {
        std::vector<Reading> mean;
        for (const auto& [transmitter, weight, level] : pool.sums) {
            mean.push_back({transmitter, weight / pool.weight * aboveSilence(level / weight)});
        }
        means.append(mean);
    }
    m_index = {std::move(means), Metric::Euclidean};
    m_positions = std::move(stations.positions);
}

std::optional<Position> Regression::locate(Fingerprint scan, uint32_t floor, size_t count, double ridge) const
{
    constexpr size_t fewestPlaces = 4;
    std::vector<Neighbour> near = m_index.nearest(plainFeatures(scan), count);
    std::erase_if(near, [&](Neighbour neighbour) { return m_positions[neighbour.row].floor != floor; });
    if (near.size() < fewestPlaces || near.back().distance == 0) {
        return std::nullopt;
    }
    // The kernel is 1 + exp(−d²/8l²), where l is the distance to the farthest neighbour. The ridge grows
    // with a neighbour's distance, so that it leaves the regression gently.
    const double length = near.back().distance;
    const Eigen::MatrixXd features = denseColumns(m_index.rows(), near).cast<double>() / length;
    const Eigen::ArrayXd sizes = features.colwise().squaredNorm();
    Eigen::MatrixXd gram = features.transpose() * features;
    Eigen::VectorXd weights(near.size());
    for (int i = 0; i < gram.rows(); ++i) {
        auto column = gram.col(i).tail(gram.rows() - i).array();
        column = 1 + ((2 * column - sizes.tail(column.size()) - sizes[i]) / 8).exp();
        const double square = std::pow(near[i].distance / length, 2);
        gram(i, i) += ridge * (0.3 + 2 * square * square);
        weights[i] = 1 + std::exp(-square / 8);
    }
    gram.llt().solveInPlace(weights);
    if (!(weights.sum() > 0.5)) {
        return std::nullopt;
    }
    weights /= weights.sum();
    Position position{.floor = floor};
    for (int i = 0; i < gram.rows(); ++i) {
        const Position& place = m_positions[near[i].row];
        position.x += weights[i] * place.x;
        position.y += weights[i] * place.y;
        position.z += weights[i] * place.z;
    }
    return position;
}

} // namespace waypost::fusion
