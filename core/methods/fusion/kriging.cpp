#include "core/methods/fusion/kriging.h"

#include "core/numerics/neighbour_index.h"

#include <Eigen/Cholesky>

namespace waypost::fusion {
namespace {

/// A scan or a place of a picked area.
struct Alike {
    float distance = 0;
    uint32_t area = 0;
    uint32_t row = 0;

    auto operator<=>(const Alike&) const = default;
};

/// Keeps the nearest of those that it is offered, in order.
class Nearest {
public:
    Nearest(size_t count, float bound) : m_count(count), m_bound(bound) {}

    /// Only what is nearer than this is worth offering.
    float bound() const { return m_bound; }
    std::vector<Alike> take() { return std::move(m_kept); }

    void offer(const Alike& alike)
    {
        if (alike.distance < m_bound) {
            m_kept.insert(std::ranges::upper_bound(m_kept, alike), alike);
            if (m_kept.size() >= m_count) {
                m_kept.resize(m_count);
                m_bound = m_kept.back().distance;
            }
        }
    }

private:
    size_t m_count;
    float m_bound;
    std::vector<Alike> m_kept;
};

std::vector<Alike> nearestScans(std::span<const PickedArea> areas, Fingerprint scan, size_t count)
{
    const PoweredScan powered(scan);
    Nearest nearest(count, 1);
    for (uint32_t area = 0; area < areas.size(); ++area) {
        const std::vector<ScanBlock>& blocks = areas[area].content->scans;
        for (uint32_t block = 0; block < blocks.size(); ++block) {
            if (const Lanes distances = blocks[block].distancesTo(powered);
                distances.minCoeff() < nearest.bound()) {
                for (uint32_t lane = 0; lane < laneCount; ++lane) {
                    nearest.offer({distances[lane], area, block * laneCount + lane});
                }
            }
        }
    }
    return nearest.take();
}

std::vector<Alike> nearestPlaces(std::span<const PickedArea> areas, Fingerprint scan, size_t count)
{
    std::vector<Reading> features(scan.begin(), scan.end());
    for (Reading& feature : features) {
        feature.level = aboveSilence(feature.level);
    }
    Nearest nearest(count, std::numeric_limits<float>::infinity());
    for (uint32_t area = 0; area < areas.size(); ++area) {
        const Fingerprints& means = areas[area].content->placeMeans;
        for (uint32_t row = 0; row < means.size(); ++row) {
            nearest.offer({distanceBetween(features, means[row], Metric::Euclidean), area, row});
        }
    }
    return nearest.take();
}

/// A column a row, over just the transmitters that any of them hears.
Eigen::MatrixXf denseColumns(const Fingerprints& rows)
{
    thread_local std::vector<uint32_t> slots; // by transmitter, from 1; all 0 between calls
    std::vector<uint32_t> heard;
    for (const Reading& feature : rows.readings()) {
        slots.resize(std::max<size_t>(slots.size(), feature.transmitter + 1));
        if (slots[feature.transmitter] == 0) {
            heard.push_back(feature.transmitter);
            slots[feature.transmitter] = heard.size();
        }
    }
    Eigen::MatrixXf columns = Eigen::MatrixXf::Zero(std::ssize(heard), std::ssize(rows));
    for (int i = 0; i < columns.cols(); ++i) {
        for (const Reading& feature : rows[i]) {
            columns(slots[feature.transmitter] - 1, i) = feature.level;
        }
    }
    for (const uint32_t transmitter : heard) {
        slots[transmitter] = 0;
    }
    return columns;
}

const ScanBlock& blockOf(std::span<const PickedArea> areas, const Alike& scan)
{
    return areas[scan.area].content->scans[scan.row / laneCount];
}

Eigen::VectorXd scanWeights(std::span<const PickedArea> areas, std::span<const Alike> near)
{
    constexpr float ridge = 0.02F;
    constexpr float doubt = 0.1F; // the ridge that a reference of half weight gains
    Fingerprints rows;
    for (const Alike& scan : near) {
        rows.append(blockOf(areas, scan).features(scan.row % laneCount));
    }
    // The kernel is exp(−d/l), where l is the distance to the farthest neighbour.
    const float length = near.back().distance + 1e-6F;
    const Eigen::MatrixXf features = denseColumns(rows);
    const Eigen::VectorXf sizes = features.colwise().sum();
    Eigen::MatrixXd gram(near.size(), near.size());
    Eigen::VectorXd weights(near.size());
    for (int i = 0; i < gram.rows(); ++i) {
        for (int j = 0; j < i; ++j) {
            const float distance = (features.col(i) - features.col(j)).lpNorm<1>() / (sizes[i] + sizes[j]);
            gram(i, j) = std::exp(-distance / length);
        }
        gram(i, i) = 1 + ridge + doubt * (1 / blockOf(areas, near[i]).weight(near[i].row % laneCount) - 1);
        weights[i] = std::exp(-near[i].distance / length);
    }
    gram.llt().solveInPlace(weights);
    return weights;
}

Eigen::VectorXd placeWeights(std::span<const PickedArea> areas, std::span<const Alike> near, double ridge)
{
    Fingerprints rows;
    for (const Alike& place : near) {
        rows.append(areas[place.area].content->placeMeans[place.row]);
    }
    // The kernel is 1 + exp(−d²/8l²), where l is the distance to the farthest neighbour. The ridge grows
    // with a neighbour's distance, so that it leaves the regression gently.
    const double length = near.back().distance;
    const Eigen::MatrixXd features = denseColumns(rows).cast<double>() / length;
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
    return weights;
}

} // namespace

CellShares neighboursBelief(const Grid& grid, std::span<const PickedArea> areas, Fingerprint scan)
{
    constexpr size_t count = 24;
    const std::vector<Alike> near = nearestScans(areas, scan, count);
    if (near.empty()) {
        return {};
    }
    const Eigen::VectorXd weights = scanWeights(areas, near);
    CellShares shares;
    for (int i = 0; i < weights.size(); ++i) {
        const Position centre = grid.areaCentre(areas[near[i].area].number);
        grid.addBlob(shares, blockOf(areas, near[i]).position(near[i].row % laneCount, centre),
                     0.7 * grid.cellSize(), static_cast<float>(weights[i]));
    }
    shares.sharpen(1.5F);
    return shares;
}

std::optional<Position> regressedPosition(std::span<const PickedArea> areas, Fingerprint scan, uint32_t floor,
                                          size_t count, double ridge)
{
    constexpr size_t fewestPlaces = 4;
    const auto placeOf = [&](const Alike& place) { return areas[place.area].content->places[place.row]; };
    std::vector<Alike> near = nearestPlaces(areas, scan, count);
    std::erase_if(near, [&](const Alike& place) { return placeOf(place).floor != floor; });
    if (near.size() < fewestPlaces || near.back().distance == 0) {
        return std::nullopt;
    }
    Eigen::VectorXd weights = placeWeights(areas, near, ridge);
    if (!weights.allFinite() || weights.sum() <= 0.5) {
        return std::nullopt;
    }
    weights /= weights.sum();
    Position position{.floor = floor};
    for (int i = 0; i < weights.size(); ++i) {
        const Position place = placeOf(near[i]);
        position.x += weights[i] * place.x;
        position.y += weights[i] * place.y;
        position.z += weights[i] * place.z;
    }
    return position;
}

} // namespace waypost::fusion
