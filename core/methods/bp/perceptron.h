#pragma once

#include "core/site/fingerprints.h"

namespace waypost {

/// The shape of a network with one hidden layer of centred sigmoids and linear outputs. Its weights are
/// one flat list: a row for each input, the nodes' biases, a row for each output, and the outputs' biases.
struct Perceptron {
    uint32_t inputs = 0;
    uint32_t nodes = 0;
    uint32_t outputs = 0;

    size_t nodeBiases() const { return size_t{inputs} * nodes; }
    size_t outputRows() const { return nodeBiases() + nodes; }
    size_t outputBiases() const { return outputRows() + size_t{outputs} * nodes; }
    size_t size() const { return outputBiases() + outputs; }

    /// The nodes' biases with which inputs count from `mean`, and so stay sparse.
    std::vector<float> biasesAbout(Fingerprint mean, std::span<const float> weights) const;

    /// Fills `hidden` and `result` for one scan.
    void forward(std::span<const float> weights, std::span<const float> biases, Fingerprint features,
                 std::span<float> hidden, std::span<float> result) const;

    static auto fields(auto& self) { return std::tie(self.inputs, self.nodes, self.outputs); }
};

/// What a network is to learn.
struct Lessons {
    Fingerprints features;
    std::vector<Reading> mean;  ///< of the features
    std::vector<float> targets; ///< each scan's outputs in turn
};

/// Half the mean squared error over these rows. Unless `gradient` is empty, back-propagation fills it.
double lossOf(const Perceptron& network, std::span<const float> weights, const Lessons& lessons,
              std::span<const uint32_t> rows, std::span<float> gradient = {});

/// Kingma and Ba's steps: each weight moves by its mean gradient over the root of its mean square.
class AdamSteps {
public:
    explicit AdamSteps(size_t size) : m_means(size), m_squares(size) {}

    /// The loss gains `decay`/2 times the weights' squared length.
    void take(std::span<float> weights, std::span<const float> gradient, float rate, float decay);

private:
    std::vector<float> m_means;
    std::vector<float> m_squares;
    int m_count = 0;
};

} // namespace waypost
