#include "core/methods/common/parameters.h"

namespace waypost {

Parameter realParameter(std::string name, std::string help, double preset, Range range,
                        const std::vector<double>& candidates, std::string unit)
{
    Parameter parameter{.name = std::move(name),
                        .help = std::move(help),
                        .preset = fmt::format("{}", preset),
                        .low = range.low,
                        .high = range.high,
                        .logarithmic = !candidates.empty() && candidates.front() > 0 &&
                                       candidates.back() > 20 * candidates.front(),
                        .unit = std::move(unit)};
    for (const double candidate : candidates) {
        parameter.candidates.push_back(fmt::format("{}", candidate));
    }
    return parameter;
}

Parameter integerParameter(std::string name, std::string help, int preset, Range range,
                           const std::vector<double>& candidates, std::string unit)
{
    Parameter parameter =
        realParameter(std::move(name), std::move(help), preset, range, candidates, std::move(unit));
    parameter.kind = Parameter::Kind::Integer;
    return parameter;
}

Parameter choiceParameter(std::string name, std::string help, std::string preset,
                          std::vector<std::string> choices)
{
    return {.name = std::move(name),
            .help = std::move(help),
            .kind = Parameter::Kind::Choice,
            .preset = std::move(preset),
            .choices = choices,
            .candidates = std::move(choices)};
}

Parameter tuned(Parameter parameter)
{
    parameter.tuned = true;
    return parameter;
}

Parameter representationParameter(std::string preset)
{
    return choiceParameter("representation",
                           "How a level counts: exponential and powed favour strong signals",
                           std::move(preset), {"positive", "exponential", "powed"});
}

Parameter lengthParameter(std::string preset)
{
    return choiceParameter("length", "Unit length cancels a device's gain, but needs many transmitters",
                           std::move(preset), {"raw", "unit"});
}

LevelScale levelScale(const TrainingSet& set, const Settings& settings)
{
    return {set.scans, set.frame.unit, chosen<Representation>(representationParameter({}), settings),
            settings.text("length") == "unit"};
}

Parameter graphParameter()
{
    return integerParameter("neighbours", "How many similar scans each is joined to in the graph", 10,
                            {1, 100}, {3, 6, 10, 20, 40}, "scans");
}

std::vector<Parameter> searchParameters(int population, int rounds)
{
    return {integerParameter("population", "How many candidates the optimiser tries each round", population,
                             {3, 1000}, {}, "candidates"),
            integerParameter("rounds", "How long the optimiser searches", rounds, {1, 1000}, {}, "rounds")};
}

Parameter formParameter()
{
    return choiceParameter("form", "Answer with any position, or with one of the surveyed points",
                           "regression", {"regression", "classification"});
}

bool isClassifier(const Settings& settings)
{
    return settings.contains("form") && settings.text("form") == "classification";
}

} // namespace waypost
