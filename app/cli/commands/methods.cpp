#include "app/cli/commands.h"
#include "app/cli/json_output.h"
#include "core/base/text.h"
#include "core/methods/registry.h"

namespace waypost::cli {
namespace {

Json describeParameter(const Parameter& parameter)
{
    Json json{{"name", parameter.name}, {"help", parameter.help}, {"tuned", parameter.tuned}};
    if (parameter.kind == Parameter::Kind::Choice) {
        json.update({{"type", "choice"}, {"default", parameter.preset}, {"choices", parameter.choices}});
    } else {
        json.update({{"type", parameter.kind == Parameter::Kind::Integer ? "integer" : "real"},
                     {"default", Json::parse(parameter.checked(parameter.preset))},
                     {"min", parameter.low},
                     {"max", parameter.high},
                     {"unit", parameter.unit}});
    }
    return json;
}

Json describeMethod(const Method& method)
{
    Json parameters = Json::array();
    std::ranges::transform(method.parameters, std::back_inserter(parameters), describeParameter);
    return {{"name", method.name},     {"family", method.family},        {"summary", method.summary},
            {"online", method.online}, {"uses_crowd", method.usesCrowd}, {"parameters", parameters}};
}

void printParameters(const Method& method)
{
    for (const Parameter& parameter : method.parameters) {
        const std::string range =
            parameter.kind == Parameter::Kind::Choice
                ? joined(parameter.choices)
                : fmt::format("{} to {} {}", parameter.low, parameter.high, parameter.unit);
        fmt::print("  {:16}{} [{}; {}]\n", parameter.name, parameter.help, trimmed(range),
                   parameter.tuned ? "tuned" : "default " + parameter.preset);
    }
}

void runMethods(const Arguments& arguments, const Task& /*task*/)
{
    const bool one = arguments.has("NAME");
    const auto methods = one ? std::span(&methodNamed(arguments.text("NAME")), 1) : std::span(allMethods());
    if (arguments.has("--json")) {
        Json list = Json::array();
        std::ranges::transform(methods, std::back_inserter(list), describeMethod);
        printJson(list);
        return;
    }
    for (const Method& method : methods) {
        fmt::print("{:18}{}\n", method.name, method.summary);
        if (one) {
            printParameters(method);
        }
    }
}

} // namespace

Command methodsCommand()
{
    return {"methods",
            "List the methods, or one method's settings",
            {{"NAME", "NAME", "One method"}, {"--json", "", "Print JSON"}},
            runMethods};
}

} // namespace waypost::cli
