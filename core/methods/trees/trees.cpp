#include "core/methods/trees/trees.h"

#include "core/base/parallel.h"
#include "core/methods/common/ballot.h"
#include "core/methods/common/parameters.h"
#include "core/methods/size_limits.h"
#include "core/methods/trees/growing.h"

#include <atomic>
#include <numeric>

namespace waypost {
namespace {

/// Trees that vote on the surveyed places.
class Grove : public Estimator {
public:
    Grove(const LevelScale& scale, const Nursery& nursery, std::vector<Tree> trees)
        : m_scale(scale),
          m_classifies(nursery.classifies),
          m_places(nursery.places.positions),
          m_trees(std::move(trees)),
          m_transmitterCount(nursery.transmitterCount)
    {
    }

    Grove(const Parts& parts, const Frame& frame) : m_transmitterCount(frame.transmitters.size())
    {
        parts.read("trees", m_scale, m_classifies, m_places, m_trees);
        packing::require(m_scale.isValid() && m_places.isValid(frame) && !m_trees.empty());
        for (const Tree& tree : m_trees) {
            packing::require(tree.isValid(m_transmitterCount, m_places.size()));
        }
    }

    Estimate estimate(Fingerprint scan) const override
    {
        const std::vector<Reading> features = m_scale(scan);
        const DenseFeatures dense(features, m_transmitterCount);
        std::vector<Vote> votes;
        votes.reserve(m_trees.size());
        for (const Tree& tree : m_trees) {
            votes.push_back({tree.placeOf(dense), tree.say});
        }
        return m_classifies ? m_places.winner(votes) : m_places.mean(votes);
    }

    void save(Parts& parts) const override { parts.write("trees", m_scale, m_classifies, m_places, m_trees); }

private:
    LevelScale m_scale;
    bool m_classifies = false;
    Ballot m_places;
    std::vector<Tree> m_trees;
    size_t m_transmitterCount;
};

std::unique_ptr<Estimator> fitForest(const TrainingSet& set, const Settings& settings,
                                     const FitContext& context)
{
    const LevelScale scale = levelScale(set, settings);
    const Nursery nursery{scale(set.scans), set.transmitterCount(), groupByPlace(set.positions),
                          isClassifier(settings), settings.number("features")};
    std::vector<Tree> trees(settings.integer("trees"));
    std::atomic<int> grown = 0;
    parallelFor(trees.size(), [&](size_t index) {
        Random random(context.seed, index);
        std::vector<double> draws(set.scans.size());
        for (size_t draw = 0; draw < draws.size(); ++draw) {
            ++draws[random.below(draws.size())];
        }
        trees[index] = growTree(nursery, draws, random);
        context.task.progress(++grown / static_cast<double>(trees.size()));
    });
    return std::make_unique<Grove>(scale, nursery, std::move(trees));
}

/// 1 for each scan that the tree gets wrong, and 0 for the others.
std::vector<double> mistakesOf(const Tree& tree, const Nursery& nursery)
{
    std::vector<double> mistakes(nursery.features.size());
    parallelBlocks(mistakes.size(), 1024, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            const DenseFeatures dense(nursery.features[row], nursery.transmitterCount);
            mistakes[row] = tree.placeOf(dense) == nursery.places.ofScan[row] ? 0 : 1;
        }
    });
    return mistakes;
}

/// SAMME, of Zhu, Zou, Rosset and Hastie: AdaBoost for K classes.
std::unique_ptr<Estimator> fitAdaBoost(const TrainingSet& set, const Settings& settings,
                                       const FitContext& context)
{
    const LevelScale scale = levelScale(set, settings);
    const Nursery nursery{scale(set.scans),
                          set.transmitterCount(),
                          groupByPlace(set.positions),
                          true,
                          settings.number("features"),
                          static_cast<size_t>(settings.integer("depth"))};
    const auto classes = static_cast<double>(nursery.places.size());
    const int rounds = settings.integer("rounds");
    std::vector<double> weights(set.scans.size(), 1 / static_cast<double>(set.scans.size()));
    std::vector<Tree> trees;
    for (int round = 0; round < rounds; ++round) {
        context.task.progress(static_cast<double>(round) / rounds);
        Tree tree = growTree(nursery, weights, Random(context.seed, round));
        const std::vector<double> mistakes = mistakesOf(tree, nursery);
        const double error = std::inner_product(weights.begin(), weights.end(), mistakes.begin(), 0.0);
        if (error >= 1 - 1 / classes) { // no better than chance
            if (trees.empty()) {
                trees.push_back(std::move(tree));
            }
            break;
        }
        // A faultless tree would have an infinite say, and end the boosting. It counts as wrong on a
        // tenth of a scan, and later trees differ from it by their random cuts.
        const double counted = std::max(error, 0.1 / static_cast<double>(weights.size()));
        const double growth = (1 - counted) / counted * (classes - 1);
        tree.say = std::log(growth);
        trees.push_back(std::move(tree));
        const double total = 1 - error + error * growth;
        for (size_t row = 0; row < weights.size(); ++row) {
            weights[row] *= (mistakes[row] > 0 ? growth : 1) / total;
        }
    }
    return std::make_unique<Grove>(scale, nursery, std::move(trees));
}

/// The first limit is one of time, and the second one of memory.
std::optional<std::string> groveLimitPassed(const char* treeSetting, const TrainingSet& set,
                                            const Settings& settings)
{
    return firstPassed(
        {{"scans", set.scans.size(), 500'000}, {"scans", set.scans.size(), 100'000'000, {treeSetting}}},
        settings);
}

std::unique_ptr<Estimator> loadGrove(const Parts& parts, const Frame& frame, const Settings& /*settings*/)
{
    return std::make_unique<Grove>(parts, frame);
}

} // namespace

std::vector<Method> treeMethods()
{
    const auto features = [](double preset) {
        return realParameter("features", "The share of the transmitters that may propose each cut", preset,
                             {0.01, 1}, {0.1, 0.3, 0.5, 1});
    };
    return {{.name = "forest",
             .family = "Trees",
             .summary = "Many randomised trees, each grown on a bootstrap sample",
             .parameters = {integerParameter("trees", "More are steadier and slower", 50, {1, 2000},
                                             {10, 25, 50, 100, 200}, "trees"),
                            formParameter(), features(0.5), tuned(lengthParameter("raw")),
                            representationParameter("positive")},
             .limitPassed = std::bind_front(groveLimitPassed, "trees"),
             .fit = fitForest,
             .load = loadGrove},
            {.name = "adaboost",
             .family = "Trees",
             .summary = "Trees that each attend to the last one's mistakes, and vote on the surveyed points",
             .parameters = {integerParameter("rounds", "How many trees are grown in turn", 100, {1, 2000},
                                             {25, 50, 100, 200}, "trees"),
                            tuned(integerParameter("depth", "The most cuts from a tree's root to a leaf", 16,
                                                   {1, 200}, {2, 4, 8, 16, 32, 64}, "cuts")),
                            features(0.5), lengthParameter("raw"), representationParameter("positive")},
             .limitPassed = std::bind_front(groveLimitPassed, "rounds"),
             .fit = fitAdaBoost,
             .load = loadGrove}};
}

} // namespace waypost
