#include "core/methods/parameter.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace waypost {

std::string Parameter::checked(std::string_view value) const
{
    if (kind == Kind::Choice) {
        std::string choice = lowerCase(trimmed(value));
        if (std::ranges::count(choices, choice) == 0) {
            fail("{} is \"{}\", but must be one of: {}", name, value, joined(choices));
        }
        return choice;
    }
    const auto number = parseNumber(trimmed(value));
    const bool whole = kind == Kind::Integer;
    if (!number || *number < low || *number > high || (whole && *number != std::round(*number))) {
        fail("{} is \"{}\", but must be a {} from {} to {}", name, value, whole ? "whole number" : "number",
             low, high);
    }
    return fmt::format("{}", *number);
}

const std::string& Settings::text(std::string_view name) const
{
    const auto at = m_values.find(name);
    if (at == m_values.end()) {
        fail("The setting {} has no value", name);
    }
    return at->second;
}

double Settings::number(std::string_view name) const
{
    const auto value = parseNumber(text(name));
    if (!value) {
        fail("{} is \"{}\", but must be a number", name, text(name));
    }
    return *value;
}

void Settings::set(const std::string& name, double value)
{
    set(name, fmt::format("{}", value));
}

void Settings::assign(std::string_view assignment)
{
    const size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        fail("\"{}\" is not a setting: write KEY=VALUE", assignment);
    }
    set(lowerCase(trimmed(assignment.substr(0, equals))), std::string(assignment.substr(equals + 1)));
}

Settings Settings::checked(std::span<const Parameter> parameters) const
{
    Settings result;
    for (const auto& [name, value] : m_values) {
        const auto parameter = std::ranges::find(parameters, name, &Parameter::name);
        if (parameter == parameters.end()) {
            std::vector<std::string> names;
            std::ranges::transform(parameters, std::back_inserter(names), &Parameter::name);
            fail("There is no setting \"{}\". The settings are: {}", name, joined(names));
        }
        result.set(name, parameter->checked(value));
    }
    return result;
}

Settings Settings::completed(std::span<const Parameter> parameters) const
{
    Settings result = *this;
    for (const Parameter& parameter : parameters) {
        result.m_values.try_emplace(parameter.name, parameter.preset);
    }
    return result;
}

} // namespace waypost
