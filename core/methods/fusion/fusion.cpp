#include "core/methods/fusion/fusion.h"

#include "core/methods/fusion/ensemble.h"
#include "core/methods/fusion/evidence.h"
#include "core/methods/fusion/learning.h"
#include "core/methods/fusion/settings_search.h"
#include "core/methods/part.h"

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
    Fusion(const Atlas& atlas, const Recipe& recipe, std::optional<Network> network, const Task& task)
        : m_recipe(recipe),
          m_contrast(atlas.contrast),
          m_ensemble(atlas, recipe, task, std::move(network)),
          m_evidence(std::make_shared<Part>(evidenceOf(atlas)))
    {
    }

    Fusion(const Parts& parts, const Frame& frame, const Recipe& recipe)
        : m_recipe(recipe), m_ensemble(parts, frame), m_evidence(parts.part("evidence"))
    {
        parts.read("contrast", m_contrast);
        packing::require(m_contrast.isValid());
        if (!parts.cache()) { // then the model must not depend on its file
            m_evidence = std::make_shared<Part>(m_evidence->bytes());
        }
    }

    static std::unique_ptr<Estimator> of(const Atlas& atlas, const Recipe& recipe, const FitContext& context)
    {
        return std::make_unique<Fusion>(atlas, recipe, networkFor(atlas, recipe, context), context.task);
    }

    Estimate estimate(Fingerprint scan) const override
    {
        return m_ensemble.estimate(m_contrast(scan), m_recipe);
    }
    std::pair<Estimate, Belief> estimateWithBelief(Fingerprint scan) const override
    {
        return m_ensemble.estimateWithBelief(m_contrast(scan), m_recipe);
    }
    void prefetchAround(const Position& position) const override { m_ensemble.prefetchAround(position); }

    std::unique_ptr<Estimator> updated(const TrainingSet& batch, const FitContext& context) const override
    {
        const std::optional<Atlas> next = afterUpdate(atlasIn(m_evidence->bytes(), batch.frame), batch,
                                                      m_recipe, context.task.part(0, 0.5));
        return next ? of(*next, m_recipe, context.part(0.5, 1)) : nullptr;
    }

    void save(Parts& parts) const override
    {
        parts.write("contrast", m_contrast);
        parts.add("evidence", m_evidence);
        m_ensemble.save(parts);
    }

private:
    Recipe m_recipe;
    Contrast m_contrast;
    Ensemble m_ensemble;
    std::shared_ptr<const Part> m_evidence;
};

std::unique_ptr<Estimator> fitFusion(const TrainingSet& set, const Settings& settings,
                                     const FitContext& context)
{
    const Recipe recipe(settings);
    Atlas atlas = atlasOf(set, recipe);
    if (!set.crowd.empty()) {
        if (auto next = afterUpdate(atlas, set.select({}), recipe, context.task.part(0, 0.5))) {
            atlas = std::move(*next);
        }
    }
    return Fusion::of(atlas, recipe, context.part(0.5, 1));
}

/// Model format 1 holds just the atlas and the network, so the other members are fitted again.
std::unique_ptr<Estimator> refitFusion(const Parts& parts, const Frame& frame, const Recipe& recipe)
{
    Atlas atlas;
    std::optional<Network> network;
    parts.read("atlas", atlas);
    parts.read("network", network);
    packing::require(atlas.isValid(frame) && atlas.services.size() == frame.transmitters.size() &&
                     (!network || network->isValid(frame, atlas.width)));
    return std::make_unique<Fusion>(atlas, recipe, std::move(network), Task());
}

std::unique_ptr<Estimator> loadFusion(const Parts& parts, const Frame& frame, const Settings& settings)
{
    const Recipe recipe(settings);
    return parts.contains("atlas") ? refitFusion(parts, frame, recipe)
                                   : std::make_unique<Fusion>(parts, frame, recipe);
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
