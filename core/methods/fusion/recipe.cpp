#include "core/methods/fusion/recipe.h"

#include "core/methods/common/parameters.h"

namespace waypost::fusion {

Recipe::Recipe(const Settings& settings)
    : smoothing(settings.number("smoothing")),
      trust(settings.number("trust")),
      crowdRounds(settings.integer("crowd-rounds")),
      memory(settings.integer("memory"))
{
    if (settings.contains("neighbours")) {
        neighbours = settings.number("neighbours");
        network = settings.number("network");
        trend = settings.number("trend");
        regression = settings.number("regression");
        regressionPlaces = settings.integer("regression-places");
        regressionRidge = settings.number("regression-ridge");
    }
}

Recipe Recipe::quick() const
{
    Recipe recipe = *this;
    recipe.network = recipe.trend = 0;
    return recipe;
}

std::vector<Parameter> fieldParameters()
{
    return {tuned(realParameter("smoothing", "How far a place speaks for its surroundings", 0.42, {0.1, 5},
                                {0.2, 0.3, 0.42, 0.6, 0.85, 1.2, 1.7}, "point spacings")),
            tuned(realParameter("trust", "How far readings count as independent evidence", 0.35, {0.01, 2},
                                {0.04, 0.1, 0.35, 1})),
            integerParameter("crowd-rounds", "How often a crowd is placed and learned from; 0 ignores it", 3,
                             {0, 20}, {0, 1, 3, 5}),
            integerParameter("memory", "How many crowd scans each patch of floor keeps; the newest stay", 40,
                             {1, 1000}, {10, 20, 40, 80}, "scans")};
}

std::vector<Parameter> fusionParameters()
{
    std::vector<Parameter> parameters = fieldParameters();
    parameters.insert(
        parameters.end(),
        {realParameter("neighbours", "The weight of the nearest scans, beside the field's 1", 1, {0, 10},
                       {0, 0.5, 1, 2, 4}),
         realParameter("network", "The weight of the neural network, beside the field's 1; radio only", 0.8,
                       {0, 10}, {0, 0.4, 0.8, 1.6}),
         realParameter("trend",
                       "The weight of the site-wide trend, beside the field's 1; thin radio surveys only",
                       1.5, {0, 10}, {0, 0.75, 1.5, 3}),
         tuned(realParameter("regression", "The share of a fix that comes from kernel regression", 0, {0, 1},
                             {0, 0.25, 0.5, 0.75, 0.9, 1})),
         tuned(integerParameter("regression-places", "How many places the regression draws on", 64, {4, 512},
                                {32, 64, 128}, "places")),
         tuned(realParameter("regression-ridge", "The noise that the regression allows for", 1e-3, {1e-9, 10},
                             {1e-8, 1e-7, 1e-6, 1e-5, 1e-4, 1e-3, 3e-3, 1e-2, 0.1}))});
    return parameters;
}

} // namespace waypost::fusion
