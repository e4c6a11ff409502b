#include "core/methods/bp/perceptron.h"

#include "core/numerics/kernels.h"
#include "core/numerics/simd.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace waypost {
namespace {

constexpr float meanMemory = 0.9F;
constexpr float squareMemory = 0.999F;

WAYPOST_WIDE void stepByMoments(std::span<float> weights, const float* __restrict gradient,
                                float* __restrict means, float* __restrict squares, float rate, float decay)
{
    constexpr float tiny = 1e-12F; // keeps idle weights' moments clear of the slow subnormal numbers
    for (size_t i = 0; i < weights.size(); ++i) {
        const float slope = gradient[i] + decay * weights[i] + tiny;
        means[i] += (1 - meanMemory) * (slope - means[i]) + tiny;
        squares[i] += (1 - squareMemory) * (slope * slope + tiny - squares[i]);
        weights[i] -= rate * means[i] / std::sqrt(squares[i]);
    }
}

} // namespace

std::vector<float> Perceptron::biasesAbout(Fingerprint mean, std::span<const float> weights) const
{
    std::vector<float> biases(nodes);
    addWeightedRows(mean, weights.data(), biases);
    for (size_t node = 0; node < nodes; ++node) {
        biases[node] = weights[nodeBiases() + node] - biases[node];
    }
    return biases;
}

void Perceptron::forward(std::span<const float> weights, std::span<const float> biases, Fingerprint features,
                         std::span<float> hidden, std::span<float> result) const
{
    std::ranges::copy(biases, hidden.begin());
    addWeightedRows(features, weights.data(), hidden);
    centredSigmoid(hidden);
    for (size_t output = 0; output < outputs; ++output) {
        result[output] =
            weights[outputBiases() + output] + dotProduct(hidden, &weights[outputRows() + output * nodes]);
    }
}

double lossOf(const Perceptron& network, std::span<const float> weights, const Lessons& lessons,
              std::span<const uint32_t> rows, std::span<float> gradient)
{
    const std::vector<float> biases = network.biasesAbout(lessons.mean, weights);
    const float share = 1 / static_cast<float>(rows.size());
    std::vector<float> hidden(network.nodes);
    std::vector<float> blame(network.nodes);
    std::vector<float> result(network.outputs);
    std::vector<Reading> errors(network.outputs);
    std::ranges::fill(gradient, 0);
    double loss = 0;
    for (const uint32_t row : rows) {
        network.forward(weights, biases, lessons.features[row], hidden, result);
        for (uint32_t output = 0; output < network.outputs; ++output) {
            const float error = result[output] - lessons.targets[size_t{row} * network.outputs + output];
            errors[output] = {output, share * error};
            loss += share * error * error / 2;
        }
        if (gradient.empty()) {
            continue;
        }
        addToRows(errors, hidden, &gradient[network.outputRows()]);
        addToRows(errors, std::array{1.F}, &gradient[network.outputBiases()]);
        std::ranges::fill(blame, 0);
        addWeightedRows(errors, &weights[network.outputRows()], blame);
        for (size_t node = 0; node < network.nodes; ++node) {
            blame[node] *= 0.25F - hidden[node] * hidden[node];
            gradient[network.nodeBiases() + node] += blame[node];
        }
        addToRows(lessons.features[row], blame, gradient.data());
    }
    if (!gradient.empty()) { // the part of the inputs that is −mean
        std::ranges::transform(gradient.subspan(network.nodeBiases(), network.nodes), blame.begin(),
                               std::negate{});
        addToRows(lessons.mean, blame, gradient.data());
    }
    return loss;
}

void AdamSteps::take(std::span<float> weights, std::span<const float> gradient, float rate, float decay)
{
    const auto count = static_cast<float>(++m_count);
    const float unbiased = std::sqrt(1 - std::pow(squareMemory, count)) / (1 - std::pow(meanMemory, count));
    stepByMoments(weights, gradient.data(), m_means.data(), m_squares.data(), rate * unbiased, decay);
}

} // namespace waypost
