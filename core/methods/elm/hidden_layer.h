#pragma once

#include "core/methods/method.h"
#include "core/numerics/dense.h"
#include "core/numerics/levels.h"

namespace waypost {

/// A fixed layer of nodes between a scan and a linear output. With x a scan's features, and m and s their
/// mean and deviation over the first batch:
///
///     sigmoid   1 / (1 + exp(−gain·(a·(x − m)/s + b))) − ½, with a and b uniform and of variance 1
///     radial    exp(−gain²·|x − c|² / 2s²), with c the features of a scan
class HiddenLayer {
public:
    static constexpr size_t mostNodes = 4000;
    static constexpr size_t mostWeights = 100'000'000;     ///< transmitters x nodes
    static constexpr size_t mostActivations = 500'000'000; ///< scans x nodes, where all are held at once

    /// `features` are those of the labelled scans, through `scale`.
    static HiddenLayer sigmoid(const LevelScale& scale, const Fingerprints& features, const Frame& frame,
                               double gain, size_t nodes, uint64_t seed);
    static HiddenLayer radial(const LevelScale& scale, const Fingerprints& features, const Frame& frame,
                              double gain, Fingerprints centres);
    static HiddenLayer load(const Parts& parts, const Frame& frame);
    void save(Parts& parts) const;

    size_t size() const { return m_biases.size(); }
    const Fingerprints& centres() const { return m_recipe.centres; }

    /// With input weights for the frame's new transmitters too: a′ = aP + Q. Sigmoid nodes then answer
    /// as before to a scan that hears none. A radial node takes them from the batch's scan nearest to it.
    HiddenLayer adaptedTo(const Frame& frame, const Fingerprints& batch) const;

    std::vector<Reading> featuresOf(Fingerprint scan) const { return m_recipe.scale(scan); }
    Fingerprints featuresOf(const Fingerprints& scans) const { return m_recipe.scale(scans); }

    void activate(Fingerprint features, std::span<float> nodes) const;
    /// Fills the first columns of `nodes` from the rows of `features` that start at `first`, on all cores.
    void activate(const Fingerprints& features, size_t first, Rows& nodes) const;
    /// H, whole.
    Rows activate(const Fingerprints& features) const;

private:
    /// What is stored. The weights follow from it.
    struct Recipe {
        LevelScale scale;
        uint32_t inputs = 0;
        uint32_t nodes = 0;
        float sharpness = 1; ///< gain / s
        uint64_t seed = 0;
        Fingerprints centres; ///< none for sigmoid nodes

        static auto fields(auto& self)
        {
            return std::tie(self.scale, self.inputs, self.nodes, self.sharpness, self.seed, self.centres);
        }
    };

    HiddenLayer(Recipe recipe, const Frame& frame);

    Recipe m_recipe;
    std::vector<float> m_biases;
    std::shared_ptr<const Rows> m_weights; ///< one row a transmitter
};

} // namespace waypost
