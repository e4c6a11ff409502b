#include "core/methods/common/inputs.h"
#include "core/methods/common/parameters.h"
#include "core/methods/common/stages.h"
#include "core/methods/elm/normal_equations.h"
#include "core/methods/manifold/manifold.h"
#include "core/methods/manifold/projected_map.h"
#include "core/methods/size_limits.h"
#include "core/numerics/place_index.h"
#include "core/site/places.h"

// f(x) = Σαᵢk(x, xᵢ) over landmarks xᵢ is a layer of radial nodes. With G the kernel between the scans
// and the landmarks, and G₀ that among the landmarks, the objective times l is
//
//     |J(Gα − T)|² + a·αᵀG₀α + b·αᵀGᵀLGα,    a = γA·l,  b = γI·l / (l + u)²
//
// so (GᵀJG + aG₀ + bGᵀLG)α = GᵀJT. With every scan a landmark, that is G times (JG + aI + bLG)α = T.

namespace waypost {
namespace {

class Laprls : public Estimator {
public:
    Laprls(HiddenLayer kernels, PositionOutputs outputs, Matrix weights, Ballot points,
           const Settings& settings)
        : m_kernels(std::move(kernels)),
          m_outputs(std::move(outputs)),
          m_weights(std::move(weights)),
          m_points(std::move(points)),
          m_index(m_points.positions()),
          m_count(settings.integer("k"))
    {
    }

    Estimate estimate(Fingerprint scan) const override
    {
        const Vector outputs = outputsFor(scan, m_kernels, m_weights);
        const Estimate free = m_outputs.decode({outputs.data(), m_outputs.size()});
        std::vector<Vote> votes;
        for (const PlaceIndex::Near& near : m_index.nearest(free.position, m_count)) {
            votes.push_back({near.index});
        }
        const Position centroid = votes.empty() ? free.position : m_points.mean(votes).position;
        return {centroid, free.spread + horizontalDistance(centroid, free.position) / 2};
    }

    void save(Parts& parts) const override
    {
        m_kernels.save(parts);
        parts.write("outputs", m_outputs, m_weights, m_points);
    }

private:
    HiddenLayer m_kernels;
    PositionOutputs m_outputs;
    Matrix m_weights; ///< α
    Ballot m_points;
    PlaceIndex m_index;
    size_t m_count;
};

struct LaprlsSums {
    HiddenLayer kernels;
    PositionOutputs outputs;
    NormalEquations fit;
    Matrix amongLandmarks;
    Matrix roughness;
};

/// Rows of the labelled scans followed by the crowd. The labelled get at least half of the room.
std::vector<uint32_t> landmarkRows(const TrainingSet& set, size_t count, uint64_t seed)
{
    std::vector<uint32_t> rows =
        sampleRows(set.scans.size(), count - std::min(set.crowd.size(), count / 2), seed);
    for (const uint32_t row : sampleRows(set.crowd.size(), count - rows.size(), seed)) {
        rows.push_back(set.scans.size() + row);
    }
    return rows;
}

LaprlsSums sumLaprls(const TrainingSet& set, const Settings& settings, const FitContext& context)
{
    const LevelScale scale = levelScale(set, settings);
    const Fingerprints scans = withCrowd(set);
    const Fingerprints labelled = scale(set.scans);
    const Fingerprints all = scale(scans);
    LaprlsSums sums{
        HiddenLayer::radial(scale, labelled, set.frame, settings.number("gain"),
                            all.select(landmarkRows(set, settings.integer("landmarks"), context.seed))),
        PositionOutputs(set)};
    sums.fit = normalEquations(sums.kernels, labelled, targetsOf(sums.outputs, set.positions),
                               context.task.part(0, 0.4));
    sums.amongLandmarks = sums.kernels.activate(sums.kernels.centres()).cast<double>();
    sums.roughness = roughness(
        sums.kernels, all, scanLaplacian(scans, set.frame.unit, settings.integer("neighbours"), context.task),
        context.task.part(0.4, 1));
    return sums;
}

std::unique_ptr<Estimator> solveLaprls(const LaprlsSums& sums, const TrainingSet& set,
                                       const Settings& settings, const FitContext& context)
{
    context.task.checkpoint();
    constexpr double rounding = 1e-7; // the kernels are in single precision
    const Matrix system = sums.fit.gram + settings.number("ridge") * sums.amongLandmarks +
                          settings.number("smoothing") * sums.roughness;
    Matrix weights = RidgedSolver(system, rounding * system.diagonal().mean()).solve(sums.fit.cross);
    return std::make_unique<Laprls>(sums.kernels, sums.outputs, std::move(weights),
                                    Ballot(groupByPlace(set.positions).positions), settings);
}

std::optional<std::string> laprlsLimitPassed(const TrainingSet& set, const Settings& settings)
{
    return firstPassed(
        {{"scans", set.scans.size() + set.crowd.size(), HiddenLayer::mostActivations, {"landmarks"}},
         {"transmitters", set.transmitterCount(), HiddenLayer::mostWeights, {"landmarks"}}},
        settings);
}

std::unique_ptr<Estimator> loadLaprls(const Parts& parts, const Frame& frame, const Settings& settings)
{
    HiddenLayer kernels = HiddenLayer::load(parts, frame);
    PositionOutputs outputs;
    Matrix weights;
    Ballot points;
    parts.read("outputs", outputs, weights, points);
    packing::require(outputs.isValid(frame) && points.isValid(frame) &&
                     areWeights(weights, kernels, outputs.size()));
    return std::make_unique<Laprls>(std::move(kernels), std::move(outputs), std::move(weights),
                                    std::move(points), settings);
}

} // namespace

Method laprlsMethod()
{
    Method method{
        .name = "laprls",
        .family = manifoldFamily,
        .summary =
            "Kernel regression kept smooth over a graph of all scans, then the nearest surveyed points",
        .parameters = {tuned(realParameter("smoothing",
                                           "γI·l/(l+u)², how firmly similar scans are held together", 0.01,
                                           {0, 1000}, {1e-4, 1e-3, 0.003, 0.01, 0.03, 0.1, 0.3, 1})),
                       tuned(realParameter("ridge", "γA·l, which keeps the regression simple", 0.01, {0, 1e6},
                                           {1e-5, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 10})),
                       centroidParameter(),
                       tuned(realParameter("gain", "The scans' deviation over the Gaussian's width", 1,
                                           {0.01, 100}, {0.25, 0.5, 1, 2, 4})),
                       tuned(lengthParameter("unit")), tuned(representationParameter("exponential")),
                       graphParameter(),
                       integerParameter("landmarks", "The most scans that carry a kernel", 2000,
                                        {1, HiddenLayer::mostNodes}, {}, "scans")},
        .usesCrowd = true,
        .limitPassed = laprlsLimitPassed,
        .load = loadLaprls};
    fitInStages(method, sumLaprls, solveLaprls, {"ridge", "smoothing", "k"});
    // Fewer landmarks rank the other settings alike, in a small part of the time.
    method.tune = [tune = method.tune](const Method& self, const TrainingSet& set, const Settings& given,
                                       const FitContext& context) {
        const double landmarks = given.completed(self.parameters).number("landmarks");
        Settings quick = given;
        quick.set("landmarks", std::min(landmarks, 800.0));
        Tuning tuning = tune(self, set, quick, context);
        tuning.settings.set("landmarks", landmarks);
        return tuning;
    };
    return method;
}

} // namespace waypost
