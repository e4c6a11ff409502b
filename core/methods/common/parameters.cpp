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
                        .logarithmic = range.low > 0 && range.high > 30 * range.low,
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

Parameter formParameter()
{
    return choiceParameter("form", "Answer with any position, or with one of the surveyed points",
                           "regression", {"regression", "classification"});
}

bool isClassifier(const Settings& settings)
{
    return settings.text("form") == "classification";
}

} // namespace waypost
