#include "core/methods/fusion/fusion.h"

#include "core/methods/fusion/ensemble.h"
#include "core/methods/fusion/learning.h"
#include "core/methods/fusion/settings_search.h"

namespace waypost::fusion {
namespace {

/// The network is trained on radio's kinds of noise, so light does without it.
std::optional<Network> networkFor(const Atlas& atlas, const Recipe& recipe, const FitContext& context)
{
    if (recipe.network == 0 || atlas.contrast.unit() != SignalUnit::Dbm) {
        return std::nullopt;
    }
    return trainNetwork(atlas.surveyToday(), atlas.services.size(), atlas.width, context);
}

class Fusion : public Estimator {
public:
    Fusion(Atlas atlas, const Recipe& recipe, std::optional<Network> network, const Task& task)
        : m_atlas(std::move(atlas)), m_recipe(recipe), m_ensemble(m_atlas, recipe, task, std::move(network))
    {
    }

    static std::unique_ptr<Estimator> of(Atlas atlas, const Recipe& recipe, const FitContext& context)
    {
        std::optional<Network> network = networkFor(atlas, recipe, context);
        return std::make_unique<Fusion>(std::move(atlas), recipe, std::move(network), context.task);
    }

    Estimate estimate(Fingerprint scan) const override
    {
        return m_ensemble.estimate(m_atlas.contrast(scan), m_recipe);
    }
    std::pair<Estimate, Belief> estimateWithBelief(Fingerprint scan) const override
    {
        return {estimate(scan), m_ensemble.belief(m_atlas.contrast(scan), m_recipe)};
    }

    std::unique_ptr<Estimator> updated(const TrainingSet& batch, const FitContext& context) const override
    {
        std::optional<Atlas> next = afterUpdate(m_atlas, batch, m_recipe, context.task.part(0, 0.5));
        return next ? of(std::move(*next), m_recipe, context.part(0.5, 1)) : nullptr;
    }

    void save(Parts& parts) const override
    {
        parts.write("atlas", m_atlas);
        parts.write("network", m_ensemble.network());
    }

private:
    Atlas m_atlas;
    Recipe m_recipe;
    Ensemble m_ensemble;
};

std::unique_ptr<Estimator> fitFusion(const TrainingSet& set, const Settings& settings,
                                     const FitContext& context)
{
    const Recipe recipe(settings);
    Atlas atlas = atlasOf(set, recipe);
    if (!set.crowd.empty()) {
        atlas = afterUpdate(atlas, set.select({}), recipe, context.task.part(0, 0.5)).value_or(atlas);
    }
    return Fusion::of(std::move(atlas), recipe, context.part(0.5, 1));
}

std::unique_ptr<Estimator> loadFusion(const Parts& parts, const Frame& frame, const Settings& settings)
{
    Atlas atlas;
    std::optional<Network> network;
    parts.read("atlas", atlas);
    parts.read("network", network);
    packing::require(atlas.isValid(frame) && (!network || network->isValid(frame, atlas.width)));
    return std::make_unique<Fusion>(std::move(atlas), Recipe(settings), std::move(network), Task());
}

} // namespace
} // namespace waypost::fusion

std::vector<waypost::Method> waypost::fusionMethods()
{
    const Method field{.name = "field",
                       .family = "Fusion",
                       .summary = "Bayes' rule over a smooth map of each transmitter; learns from the crowd",
                       .parameters = fusion::fieldParameters(),
                       .online = true,
                       .usesCrowd = true,
                       .fit = fusion::fitFusion,
                       .load = fusion::loadFusion,
                       .tune = fusion::searchSettings,
                       .early = Settings{{"crowd-rounds", "0"}}};
    Method all = field;
    all.name = "fusion";
    all.summary = "A signal map, neighbours, a network and more, mixed: the most accurate";
    all.parameters = fusion::fusionParameters();
    all.early->set("network", 0);
    all.early->set("trend", 0);
    return {all, field};
}
