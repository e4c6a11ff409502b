#include "core/methods/elm/machine.h"

#include "core/methods/common/inputs.h"
#include "core/methods/common/parameters.h"
#include "core/site/places.h"

namespace waypost {
namespace {

/// Without a ridge of the user's or the tuner's, it is this share of the first batch's mean diagonal.
constexpr double fixedRidgeShare = 1e-2;
/// Labelled scans that tie each crowd batch's graph to the survey.
constexpr size_t anchorCount = 300;

double settingOr(const Settings& settings, std::string_view name, double otherwise)
{
    return settings.contains(name) ? settings.number(name) : otherwise;
}

/// What an online machine keeps in place of its old scans.
struct ElmMemory {
    double ridge = 0;
    NormalEquations sums; ///< K less its ridge, and c
    Matrix roughness;     ///< M; empty unless the variant uses the crowd
    Fingerprints anchors;
};

/// For K + λM + ρI, where M may be empty.
RidgedSolver solverFor(const Matrix& gram, const Matrix& roughness, double ridge, const Settings& settings)
{
    if (roughness.size() == 0) {
        return {gram, ridge};
    }
    return {gram + settings.number("smoothing") * roughness, ridge};
}

Matrix firstWeights(const ElmSums& sums, double ridge, const TrainingSet& set, const Settings& settings,
                    const Task& task)
{
    if (!settings.contains("solution") || settings.text("solution") == "derived") {
        return solverFor(sums.equations.gram, sums.roughness, ridge, settings).solve(sums.equations.cross);
    }
    const auto [gram, cross] = smoothedEquations(sums.layer, sums.layer.featuresOf(withCrowd(set)),
                                                 targetsOf(sums.outputs, set.positions), sums.laplacian,
                                                 settings.number("smoothing"), task);
    return RidgedSolver(gram, ridge).solve(cross);
}

/// β ← β + ωK⁻¹Hᵀ(T − Hβ). K includes this batch, so the eigenvalues of K⁻¹HᵀH are under 1, and the
/// steps converge for any ω under 2. But they converge on this batch alone, so there are only a few.
void stepTowards(const NormalEquations& batch, const RidgedSolver& solver, const Settings& settings,
                 Matrix& weights)
{
    for (int repeat = 0; repeat < settings.integer("repeats"); ++repeat) {
        const Matrix step = settings.number("omega") * solver.solve(batch.cross - batch.gram * weights);
        weights += step;
        if (step.norm() < settings.number("tolerance") * weights.norm()) {
            break;
        }
    }
}

void addAnchors(Fingerprints& anchors, const Fingerprints& labelled, uint64_t seed)
{
    // The old ones keep at least half of the room.
    const size_t room = anchorCount - std::min(anchors.size(), anchorCount / 2);
    const std::vector<uint32_t> joining = sampleRows(labelled.size(), room, seed);
    anchors = anchors.select(sampleRows(anchors.size(), anchorCount - joining.size(), seed));
    for (const uint32_t row : joining) {
        anchors.append(labelled[row]);
    }
}

class ElmRegressor : public Estimator {
public:
    ElmRegressor(HiddenLayer layer, PositionOutputs outputs, Matrix weights)
        : m_layer(std::move(layer)), m_outputs(std::move(outputs)), m_weights(std::move(weights))
    {
    }

    Estimate estimate(Fingerprint scan) const override
    {
        const Vector outputs = outputsFor(scan, m_layer, m_weights);
        return m_outputs.decode({outputs.data(), m_outputs.size()});
    }

    void save(Parts& parts) const override
    {
        m_layer.save(parts);
        parts.write("outputs", m_outputs, m_weights);
    }

protected:
    HiddenLayer m_layer;
    PositionOutputs m_outputs;
    Matrix m_weights; ///< β
};

class OnlineElm : public ElmRegressor {
public:
    OnlineElm(ElmRegressor machine, const ElmVariant& variant, Settings settings, ElmMemory memory)
        : ElmRegressor(std::move(machine)),
          m_variant(variant),
          m_settings(std::move(settings)),
          m_memory(std::move(memory))
    {
    }

    std::unique_ptr<Estimator> updated(const TrainingSet& batch, const FitContext& context) const override
    {
        auto next = std::make_unique<OnlineElm>(*this);
        next->extendTo(batch);
        next->learn(batch, context);
        return next;
    }

    void save(Parts& parts) const override
    {
        ElmRegressor::save(parts);
        parts.write("memory", m_memory.ridge, lowerTriangleOf(m_memory.sums.gram), m_memory.sums.cross,
                    lowerTriangleOf(m_memory.roughness), m_memory.anchors);
    }

private:
    void extendTo(const TrainingSet& batch)
    {
        if (m_variant.adaptsInputs) {
            m_layer = m_layer.adaptedTo(batch.frame, withCrowd(batch));
        }
        m_outputs.extend(batch.frame);
        const Matrix zeros = Matrix::Zero(m_weights.rows(), m_outputs.size());
        m_weights.conservativeResizeLike(zeros);
        m_memory.sums.cross.conservativeResizeLike(zeros);
    }

    void learn(const TrainingSet& batch, const FitContext& context)
    {
        const NormalEquations fresh =
            normalEquations(m_layer, m_layer.featuresOf(batch.scans), targetsOf(m_outputs, batch.positions),
                            context.task.part(0, 0.4));
        const double kept = settingOr(m_settings, "forgetting", 1);
        const double labelsKept = m_variant.usesCrowd ? 1 : kept;
        m_memory.sums.gram = labelsKept * m_memory.sums.gram + fresh.gram;
        m_memory.sums.cross = labelsKept * m_memory.sums.cross + fresh.cross;
        if (m_variant.usesCrowd) {
            m_memory.roughness =
                kept * m_memory.roughness + roughnessWithAnchors(batch, context.task.part(0.4, 0.9));
            addAnchors(m_memory.anchors, batch.scans, context.seed);
        }
        context.task.checkpoint();

        const RidgedSolver solver =
            solverFor(m_memory.sums.gram, m_memory.roughness, m_memory.ridge, m_settings);
        if (m_variant.update == ElmVariant::Update::Recursive || m_variant.usesCrowd) {
            m_weights = solver.solve(m_memory.sums.cross);
        }
        if (m_variant.update == ElmVariant::Update::Timely) {
            stepTowards(fresh, solver, m_settings, m_weights);
        }
    }

    Matrix roughnessWithAnchors(const TrainingSet& batch, const Task& task) const
    {
        Fingerprints scans = withCrowd(batch);
        for (size_t row = 0; row < m_memory.anchors.size(); ++row) {
            scans.append(m_memory.anchors[row]);
        }
        return roughness(m_layer, m_layer.featuresOf(scans),
                         scanLaplacian(scans, batch.frame.unit, m_settings.integer("neighbours"), task),
                         task);
    }

    ElmVariant m_variant;
    Settings m_settings;
    ElmMemory m_memory;
};

class ElmClassifier : public Estimator {
public:
    ElmClassifier(HiddenLayer layer, Ballot points, Matrix weights)
        : m_layer(std::move(layer)), m_points(std::move(points)), m_weights(std::move(weights))
    {
    }

    Estimate estimate(Fingerprint scan) const override
    {
        const Vector scores = outputsFor(scan, m_layer, m_weights);
        Eigen::Index best = 0;
        const double top = scores.maxCoeff(&best);
        // The runners-up cannot win: they only widen the spread.
        std::vector<Vote> votes{{static_cast<uint32_t>(best)}};
        for (uint32_t point = 0; point < m_points.size() && top > 0; ++point) {
            if (point != best && scores[point] > top / 2) {
                votes.push_back({point, 2 * scores[point] / top - 1});
            }
        }
        return m_points.winner(votes);
    }

    void save(Parts& parts) const override
    {
        m_layer.save(parts);
        parts.write("outputs", m_points, m_weights);
    }

private:
    HiddenLayer m_layer;
    Ballot m_points;
    Matrix m_weights;
};

} // namespace

ElmSums sumElm(const ElmVariant& variant, const TrainingSet& set, const Settings& settings,
               const FitContext& context)
{
    const LevelScale scale = levelScale(set, settings);
    const Fingerprints features = scale(set.scans);
    const double gain = settings.number("gain");
    const size_t nodes = settings.integer("nodes");
    ElmSums sums{settings.text("activation") == "rbf"
                     ? HiddenLayer::radial(scale, features, set.frame, gain,
                                           features.select(sampleRows(features.size(), nodes, context.seed)))
                     : HiddenLayer::sigmoid(scale, features, set.frame, gain, nodes, context.seed),
                 PositionOutputs(set)};
    const Task summing = context.task.part(0, variant.usesCrowd ? 0.4 : 1);
    if (isClassifier(settings)) {
        const Places places = groupByPlace(set.positions);
        sums.points = Ballot(places.positions);
        sums.equations = normalEquations(sums.layer, features, places, summing);
    } else {
        sums.equations =
            normalEquations(sums.layer, features, targetsOf(sums.outputs, set.positions), summing);
    }
    if (variant.usesCrowd) {
        const Fingerprints all = withCrowd(set);
        sums.laplacian = scanLaplacian(all, set.frame.unit, settings.integer("neighbours"), context.task);
        sums.roughness = roughness(sums.layer, scale(all), sums.laplacian, context.task.part(0.4, 1));
    }
    return sums;
}

std::unique_ptr<Estimator> solveElm(const ElmVariant& variant, const ElmSums& sums, const TrainingSet& set,
                                    const Settings& settings, const FitContext& context)
{
    context.task.checkpoint();
    const double asked = settings.number("ridge");
    const double ridge = asked > 0 ? asked : fixedRidgeShare * sums.equations.gram.diagonal().mean();
    Matrix weights = firstWeights(sums, ridge, set, settings, context.task);
    if (isClassifier(settings)) {
        return std::make_unique<ElmClassifier>(sums.layer, sums.points, std::move(weights));
    }
    ElmRegressor machine(sums.layer, sums.outputs, std::move(weights));
    if (variant.update == ElmVariant::Update::None) {
        return std::make_unique<ElmRegressor>(std::move(machine));
    }
    ElmMemory memory{ridge, sums.equations, sums.roughness};
    if (variant.usesCrowd) {
        addAnchors(memory.anchors, set.scans, context.seed);
    }
    return std::make_unique<OnlineElm>(std::move(machine), variant, settings, std::move(memory));
}

std::unique_ptr<Estimator> loadElm(const ElmVariant& variant, const Parts& parts, const Frame& frame,
                                   const Settings& settings)
{
    HiddenLayer layer = HiddenLayer::load(parts, frame);
    const auto nodes = static_cast<Eigen::Index>(layer.size());
    Matrix weights;
    const auto readOutputs = [&](auto& outputs) {
        parts.read("outputs", outputs, weights);
        packing::require(outputs.isValid(frame) && areWeights(weights, layer, outputs.size()));
    };
    if (isClassifier(settings)) {
        Ballot points;
        readOutputs(points);
        return std::make_unique<ElmClassifier>(std::move(layer), std::move(points), std::move(weights));
    }
    PositionOutputs outputs;
    readOutputs(outputs);
    ElmRegressor machine(std::move(layer), std::move(outputs), weights);
    if (variant.update == ElmVariant::Update::None) {
        return std::make_unique<ElmRegressor>(std::move(machine));
    }

    ElmMemory memory;
    std::vector<double> gram;
    std::vector<double> rough;
    parts.read("memory", memory.ridge, gram, memory.sums.cross, rough, memory.anchors);
    memory.sums.gram = symmetricFrom(gram, nodes);
    memory.roughness = symmetricFrom(rough, variant.usesCrowd ? nodes : 0);
    packing::require(memory.ridge >= 0 && memory.sums.cross.rows() == nodes &&
                     memory.sums.cross.cols() == weights.cols() && areModest(memory.sums.cross) &&
                     memory.anchors.isValid(frame.transmitters.size()));
    return std::make_unique<OnlineElm>(std::move(machine), variant, settings, std::move(memory));
}

} // namespace waypost
