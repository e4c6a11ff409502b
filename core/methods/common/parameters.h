#pragma once

#include "core/methods/method.h"
#include "core/numerics/levels.h"

// Short ways to describe a parameter, and the parameters that several families share.

namespace waypost {

struct Range {
    double low = 0;
    double high = 0;
};

/// It is logarithmic if its candidates, in rising order, span a factor of more than 20.
Parameter realParameter(std::string name, std::string help, double preset, Range range,
                        const std::vector<double>& candidates, std::string unit = {});
Parameter integerParameter(std::string name, std::string help, int preset, Range range,
                           const std::vector<double>& candidates, std::string unit = {});
Parameter choiceParameter(std::string name, std::string help, std::string preset,
                          std::vector<std::string> choices);
/// The same, but chosen on held-out places unless the user gives it.
Parameter tuned(Parameter parameter);

/// The setting as the enumerator at its place among the parameter's choices.
template <class Enum>
Enum chosen(const Parameter& parameter, const Settings& settings)
{
    const std::string choice = parameter.checked(settings.text(parameter.name));
    return static_cast<Enum>(std::ranges::find(parameter.choices, choice) - parameter.choices.begin());
}

Parameter representationParameter(std::string preset);
Parameter lengthParameter(std::string preset);
/// The scale that those two settings ask for, with the range of the labelled scans.
LevelScale levelScale(const TrainingSet& set, const Settings& settings);

/// How many neighbours each scan has in a graph.
Parameter graphParameter();

/// An optimiser's `population` and `rounds`.
std::vector<Parameter> searchParameters(int population, int rounds);

Parameter formParameter();
bool isClassifier(const Settings& settings);

} // namespace waypost
