#include "core/methods/elm/elm.h"

#include "core/methods/common/parameters.h"
#include "core/methods/common/stages.h"
#include "core/methods/elm/machine.h"
#include "core/methods/size_limits.h"
#include "core/site/places.h"

namespace waypost {
namespace {

Parameter ridgeParameter(double preset)
{
    return realParameter(
        "ridge", "ρ, which keeps the output weights small; 0 takes a fixed share of their scale", preset,
        {0, 1e6}, {1e-8, 1e-6, 1e-4, 1e-3, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 1000});
}

std::vector<Parameter> layerParameters()
{
    std::vector<double> nodeCounts;
    for (int count = 50; count <= 1000; count += 50) {
        nodeCounts.push_back(count);
    }
    return {tuned(lengthParameter("unit")), tuned(representationParameter("exponential")),
            tuned(realParameter("gain", "How sharply a node responds: more fits finer detail", 2, {0.01, 100},
                                {0.25, 0.5, 1, 2, 4, 8})),
            integerParameter("nodes", "The size of the hidden layer", 1000, {1, HiddenLayer::mostNodes},
                             nodeCounts, "nodes"),
            choiceParameter("activation", "Random sigmoid nodes, or radial ones around random scans",
                            "sigmoid", {"sigmoid", "rbf"})};
}

/// Each limit is on a matrix that is held whole.
std::optional<std::string> elmLimitPassed(const ElmVariant& variant, const TrainingSet& set,
                                          const Settings& settings)
{
    std::vector<SizeLimit> limits{
        {"transmitters", set.transmitterCount(), HiddenLayer::mostWeights, {"nodes"}}};
    if (variant.usesCrowd) {
        limits.push_back(
            {"scans", set.scans.size() + set.crowd.size(), HiddenLayer::mostActivations, {"nodes"}});
    }
    if (isClassifier(settings)) {
        limits.push_back({"surveyed points", groupByPlace(set.positions).size(), 50'000'000, {"nodes"}});
    }
    return firstPassed(limits, settings);
}

Method elmMethod(std::string name, std::string summary, const ElmVariant& variant, std::vector<Parameter> own)
{
    Method method{.name = std::move(name),
                  .family = "Extreme learning machines",
                  .summary = std::move(summary),
                  .parameters = std::move(own),
                  .online = variant.update != ElmVariant::Update::None,
                  .usesCrowd = variant.usesCrowd,
                  .keepsInputs = !variant.adaptsInputs,
                  .limitPassed = std::bind_front(elmLimitPassed, variant),
                  .load = std::bind_front(loadElm, variant)};
    std::ranges::move(layerParameters(), std::back_inserter(method.parameters));
    fitInStages(method, std::bind_front(sumElm, variant), std::bind_front(solveElm, variant),
                {"ridge", "smoothing"});
    return method;
}

} // namespace

std::vector<Method> elmMethods()
{
    using enum ElmVariant::Update;
    const Parameter ridge = tuned(ridgeParameter(1));
    const Parameter fixedRidge = ridgeParameter(0);
    const Parameter forgetting =
        realParameter("forgetting", "μ, the weight that the past keeps at each batch", 0.7, {0, 1},
                      {0.3, 0.5, 0.7, 0.9, 1});
    const Parameter omega = realParameter("omega", "ω, the size of a step towards the newest batch", 1.2,
                                          {1, 1.99}, {1, 1.2, 1.5, 1.8});
    const Parameter repeats = integerParameter("repeats", "The most steps a batch: more forget more", 3,
                                               {1, 50}, {1, 2, 3, 5, 10}, "steps");
    const Parameter tolerance = realParameter(
        "tolerance", "ε: the steps end once the weights change by less than this share", 1e-3, {1e-9, 1}, {});
    const Parameter smoothing =
        tuned(realParameter("smoothing", "λ, how firmly similar scans are held to similar positions", 0.03,
                            {0, 1000}, {1e-4, 1e-3, 0.003, 0.01, 0.03, 0.1, 0.3, 1}));
    const Parameter neighbours = graphParameter();
    const Parameter solution =
        choiceParameter("solution", "The minimum of the objective, or the paper's printed formula", "derived",
                        {"derived", "printed"});
    return {
        elmMethod("elm", "A random hidden layer, and output weights by least squares", {},
                  {ridge, formParameter()}),
        elmMethod("oselm", "An ELM that learns batch by batch", {Recursive}, {fixedRidge}),
        elmMethod("r-oselm", "An online ELM with a tuned ridge", {Recursive}, {ridge}),
        elmMethod("f-oselm", "An online ELM that forgets old batches", {Recursive}, {fixedRidge, forgetting}),
        elmMethod("fr-oselm", "An online ELM that forgets, with a tuned ridge", {Recursive},
                  {ridge, forgetting}),
        elmMethod("selm", "An ELM that also learns from scans with no position", {.usesCrowd = true},
                  {smoothing, ridge, neighbours, solution}),
        elmMethod("tmelm", "An online ELM that favours the newest batch", {Timely},
                  {ridge, omega, repeats, tolerance}),
        elmMethod("fa-oselm", "An online ELM that follows transmitters as they come and go",
                  {.update = Timely, .adaptsInputs = true}, {ridge, omega, repeats, tolerance}),
        elmMethod("crowd-elm", "SELM, TMELM and FA-OSELM together: stays current on crowd scans",
                  {.update = Timely, .adaptsInputs = true, .usesCrowd = true},
                  {smoothing, ridge, neighbours, forgetting, omega, repeats, tolerance}),
    };
}

} // namespace waypost
