#include "core/methods/common/inputs.h"
#include "core/methods/common/outputs.h"
#include "core/methods/common/parameters.h"
#include "core/methods/common/stages.h"
#include "core/methods/manifold/manifold.h"
#include "core/methods/manifold/projected_map.h"
#include "core/methods/size_limits.h"
#include "core/numerics/graph.h"
#include "core/numerics/sparse.h"

// The graph's nodes are the labelled scans, then the crowd, then the transmitters.

namespace waypost {
namespace {

struct JointGraph {
    LevelScale scale;
    Matrix projection;
    Fingerprints scans; ///< projected
    std::vector<Edge> ofScans;
    std::vector<Edge> ofTransmitters; ///< from scans, and from other transmitters
};

/// Transmitters are alike if they are heard in the same scans, however often.
std::vector<Edge> transmitterGraph(const Spectrum& svd, std::span<const uint32_t> heard, size_t neighbours,
                                   const Task& task)
{
    Matrix profiles = svd.vectors * svd.values.asDiagonal();
    for (auto profile : profiles.rowwise()) {
        profile.normalize();
    }
    std::vector<Edge> edges = neighbourGraph(asFeatures(profiles).select(heard), neighbours, task);
    for (Edge& edge : edges) {
        edge = {heard[edge.from], heard[edge.to], edge.weight};
    }
    return edges;
}

JointGraph joinGraph(const TrainingSet& set, const Settings& settings, const FitContext& context)
{
    const size_t neighbours = settings.integer("neighbours");
    const Fingerprints scans = withCrowd(set);
    const auto firstTransmitter = static_cast<uint32_t>(scans.size());
    JointGraph graph{levelScale(set, settings)};
    const Fingerprints features = graph.scale(scans);
    const Spectrum svd =
        truncatedSvd(features, set.transmitterCount(), settings.integer("rank"), context.seed, context.task);
    graph.projection = svd.vectors;
    graph.scans = asFeatures(multiply(features, svd.vectors));
    graph.ofScans = neighbourGraph(graph.scans, neighbours, context.task);

    const LevelScale powed(scans, set.frame.unit, Representation::Powed);
    std::vector<uint32_t> heard;
    for (uint32_t row = 0; row < scans.size(); ++row) {
        for (const auto [transmitter, value] : powed(scans[row])) {
            graph.ofTransmitters.push_back({row, firstTransmitter + transmitter, value});
            heard.push_back(transmitter);
        }
    }
    std::ranges::sort(heard);
    heard.erase(std::ranges::unique(heard).begin(), heard.end());
    for (const Edge& edge : transmitterGraph(svd, heard, neighbours, context.task)) {
        // A transmitter's peers together count for one scan, or they would pull it to the site's centre.
        graph.ofTransmitters.push_back({firstTransmitter + edge.from, firstTransmitter + edge.to,
                                        edge.weight / static_cast<float>(neighbours)});
    }
    return graph;
}

/// R = (J + γL + εI)⁻¹JT, one position a node.
std::vector<Position> spreadPositions(const Fingerprints& laplacian, double smoothing, const TrainingSet& set,
                                      const Task& task)
{
    const double anchorage = 1e-6 * smoothing; // ε: leaves a node with no path to a label at the centre
    const PositionOutputs outputs(set);
    const auto labelled = std::ssize(set.positions);
    const auto width = static_cast<Eigen::Index>(outputs.size());
    Matrix targets = Matrix::Zero(laplacian.size(), width);
    targets.topRows(labelled) =
        Eigen::Map<const Matrix>(outputs.encode(set.positions).data(), width, labelled).transpose();

    Vector own = Vector::Constant(laplacian.size(), anchorage);
    own.head(labelled).array() += 1;
    Vector diagonal = own;
    for (uint32_t node = 0; node < laplacian.size(); ++node) {
        diagonal[node] += smoothing * std::ranges::find(laplacian[node], node, &Reading::transmitter)->level;
    }
    // Starting from the labels themselves leaves a residual of the size of what is still unknown.
    const auto timesSystem = [&](const Matrix& r) -> Matrix {
        return own.asDiagonal() * r + smoothing * multiply(laplacian, r);
    };
    const Matrix solved =
        (targets + solveByGradients(timesSystem, diagonal, targets - timesSystem(targets), task)).transpose();

    std::vector<Position> positions;
    for (const auto node : solved.colwise()) {
        positions.push_back(outputs.decode({node.data(), outputs.size()}).position);
    }
    return positions;
}

std::unique_ptr<Estimator> solveGraph(const JointGraph& graph, const TrainingSet& set,
                                      const Settings& settings, const FitContext& context)
{
    const auto coupling = static_cast<float>(settings.number("coupling"));
    std::vector<Edge> edges = graph.ofScans;
    for (const Edge& edge : graph.ofTransmitters) {
        edges.push_back({edge.from, edge.to, coupling * edge.weight});
    }
    const size_t scanCount = graph.scans.size();
    std::vector<Position> positions = spreadPositions(laplacianOf(edges, scanCount + set.transmitterCount()),
                                                      settings.number("smoothing"), set, context.task);
    std::vector<std::optional<Position>> transmitters(set.transmitterCount());
    for (const Edge& edge : graph.ofTransmitters) {
        transmitters[edge.to - scanCount] = positions[edge.to];
    }
    positions.resize(scanCount);
    return std::make_unique<ProjectedMap>(ProjectedMap::Content{graph.scale, graph.projection, graph.scans,
                                                                Ballot(std::move(positions)), true,
                                                                std::move(transmitters)},
                                          settings);
}

/// Each graph compares all of its nodes with each other.
std::optional<std::string> colocalizationLimitPassed(const TrainingSet& set, const Settings& settings)
{
    constexpr size_t most = 200'000;
    return firstPassed({{"scans", set.scans.size() + set.crowd.size(), most},
                        {"transmitters", set.transmitterCount(), most}},
                       settings);
}

} // namespace

Method colocalizationMethod()
{
    Method method{
        .name = "colocalization",
        .family = manifoldFamily,
        .summary = "Places crowd scans and transmitters together on one graph, then answers from neighbours",
        .parameters = {tuned(integerParameter("rank", "How many singular vectors of the signals are kept", 32,
                                              {1, 256}, {8, 16, 32, 64})),
                       tuned(lengthParameter("unit")),
                       tuned(realParameter(
                           "smoothing", "γ, how far the graph may pull labelled scans from their positions",
                           0.01, {1e-6, 1000}, {1e-3, 0.01, 0.1, 1})),
                       tuned(integerParameter("k", "How many neighbours answer", 5, {1, 200},
                                              {1, 3, 5, 9, 15}, "scans")),
                       realParameter("coupling",
                                     "The weight of the transmitters' edges, beside those among scans", 0.01,
                                     {1e-6, 1000}, {1e-3, 0.01, 0.1, 1}),
                       graphParameter(), representationParameter("exponential")},
        .usesCrowd = true,
        .limitPassed = colocalizationLimitPassed,
        .load = ProjectedMap::load};
    fitInStages(method, joinGraph, solveGraph, {"smoothing", "coupling", "k"});
    return method;
}

} // namespace waypost
