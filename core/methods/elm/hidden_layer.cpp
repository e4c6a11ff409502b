#include "core/methods/elm/hidden_layer.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/base/random.h"
#include "core/methods/common/inputs.h"
#include "core/methods/common/outputs.h"
#include "core/numerics/kernels.h"
#include "core/numerics/neighbour_index.h"

namespace waypost {
namespace {

void drawWeights(std::span<float> weights, double deviation, Random random)
{
    const double limit = std::numbers::sqrt3 * deviation;
    std::ranges::generate(weights, [&] { return static_cast<float>(random.uniform(-limit, limit)); });
}

float squaredLength(Fingerprint features)
{
    float sum = 0;
    for (const Reading& feature : features) {
        sum += feature.level * feature.level;
    }
    return sum;
}

} // namespace

HiddenLayer::HiddenLayer(Recipe recipe, const Frame& frame)
    : m_recipe(std::move(recipe)), m_biases(m_recipe.nodes)
{
    Rows weights = Rows::Zero(m_recipe.inputs, m_recipe.nodes);
    if (centres().empty()) {
        // Drawn from the transmitter's id, its weights do not depend on when it arrived.
        for (size_t input = 0; input < m_recipe.inputs; ++input) {
            drawWeights(rowOf(weights, input), m_recipe.sharpness,
                        Random(m_recipe.seed, stableHash(frame.transmitters[input])));
        }
    }
    // −|x − c|²/2 = x·c − |c|²/2 − |x|²/2
    for (size_t node = 0; node < centres().size(); ++node) {
        for (const auto [input, value] : centres()[node]) {
            rowOf(weights, input)[node] = value;
        }
        m_biases[node] = -squaredLength(centres()[node]) / 2;
    }
    m_weights = std::make_shared<const Rows>(std::move(weights));
}

HiddenLayer HiddenLayer::sigmoid(const LevelScale& scale, const Fingerprints& features, const Frame& frame,
                                 double gain, size_t nodes, uint64_t seed)
{
    FeatureCloud cloud(features, frame.transmitters.size());
    HiddenLayer layer({scale, static_cast<uint32_t>(frame.transmitters.size()), static_cast<uint32_t>(nodes),
                       static_cast<float>(gain / cloud.deviation), seed},
                      frame);
    drawWeights(layer.m_biases, gain, Random(seed));
    for (Reading& feature : cloud.mean) {
        feature.level = -feature.level;
    }
    addWeightedRows(cloud.mean, layer.m_weights->data(), layer.m_biases);
    return layer;
}

HiddenLayer HiddenLayer::radial(const LevelScale& scale, const Fingerprints& features, const Frame& frame,
                                double gain, Fingerprints centres)
{
    const FeatureCloud cloud(features, frame.transmitters.size());
    return {{.scale = scale,
             .inputs = static_cast<uint32_t>(frame.transmitters.size()),
             .nodes = static_cast<uint32_t>(centres.size()),
             .sharpness = static_cast<float>(gain / cloud.deviation),
             .centres = std::move(centres)},
            frame};
}

HiddenLayer HiddenLayer::load(const Parts& parts, const Frame& frame)
{
    Recipe recipe;
    std::vector<float> biases;
    parts.read("hidden", recipe, biases);
    packing::require(recipe.scale.isValid() && recipe.inputs == frame.transmitters.size() &&
                     recipe.nodes > 0 && recipe.nodes <= mostNodes && biases.size() == recipe.nodes &&
                     areModest(biases) && std::abs(recipe.sharpness) < 1e9F &&
                     areFeatures(recipe.centres, recipe.inputs) &&
                     (recipe.centres.empty() || recipe.centres.size() == recipe.nodes));
    HiddenLayer layer(std::move(recipe), frame);
    layer.m_biases = std::move(biases);
    return layer;
}

void HiddenLayer::save(Parts& parts) const
{
    parts.write("hidden", m_recipe, m_biases);
}

HiddenLayer HiddenLayer::adaptedTo(const Frame& frame, const Fingerprints& batch) const
{
    Recipe recipe = m_recipe;
    recipe.inputs = frame.transmitters.size();
    if (!centres().empty()) {
        const NeighbourIndex index(featuresOf(batch), Metric::Euclidean);
        recipe.centres = {};
        for (size_t node = 0; node < size(); ++node) {
            std::vector<Reading> centre(centres()[node].begin(), centres()[node].end());
            std::ranges::copy_if(recipe.scale(batch[index.nearest(centre, 1).front().row]),
                                 std::back_inserter(centre),
                                 [&](Reading feature) { return feature.transmitter >= m_recipe.inputs; });
            recipe.centres.append(centre);
        }
    }
    HiddenLayer adapted(std::move(recipe), frame);
    if (centres().empty()) {
        adapted.m_biases = m_biases;
    }
    return adapted;
}

void HiddenLayer::activate(Fingerprint features, std::span<float> nodes) const
{
    const float shared = centres().empty() ? 0 : squaredLength(features) / 2;
    std::ranges::transform(m_biases, nodes.begin(), [&](float bias) { return bias - shared; });
    addWeightedRows(features, m_weights->data(), nodes);
    if (centres().empty()) {
        centredSigmoid(nodes);
    } else {
        exponentiate(nodes, m_recipe.sharpness * m_recipe.sharpness);
    }
}

void HiddenLayer::activate(const Fingerprints& features, size_t first, Rows& nodes) const
{
    parallelBlocks(nodes.rows(), 64, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            activate(features[first + row], rowOf(nodes, row).first(size()));
        }
    });
}

Rows HiddenLayer::activate(const Fingerprints& features) const
{
    Rows nodes(features.size(), size());
    activate(features, 0, nodes);
    return nodes;
}

} // namespace waypost
