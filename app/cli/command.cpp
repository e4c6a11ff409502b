#include "app/cli/command.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace waypost::cli {

Option reading(Option option)
{
    option.file = Option::File::Read;
    return option;
}

Option writing(Option option)
{
    option.file = Option::File::Written;
    return option;
}

size_t Arguments::countOf(std::initializer_list<std::string_view> names) const
{
    return std::ranges::count_if(names, [this](std::string_view name) { return has(name); });
}

const std::vector<std::string>& Arguments::all(std::string_view name) const
{
    static const std::vector<std::string> none;
    const auto at = m_values.find(name);
    return at == m_values.end() ? none : at->second;
}

std::string Arguments::text(std::string_view name, std::string_view otherwise) const
{
    return has(name) ? all(name).back() : std::string(otherwise);
}

std::optional<double> Arguments::number(std::string_view name) const
{
    const auto value = parseNumber(text(name));
    if (has(name) && !value) {
        fail("{} is \"{}\", but must be a number, such as 2 or 0.5", name, text(name));
    }
    return value;
}

std::optional<double> Arguments::positive(std::string_view name) const
{
    const auto value = number(name);
    if (value && *value <= 0) {
        fail("{} is {}, but must be above 0", name, text(name));
    }
    return value;
}

int64_t Arguments::integer(std::string_view name, int64_t otherwise, int64_t low, int64_t high) const
{
    const auto value = parseNumber(text(name));
    if (has(name) && (!value || *value != std::round(*value) || *value < low || *value > high)) {
        fail("{} is {}, but must be a whole number from {} to {}", name, text(name), low, high);
    }
    return value ? static_cast<int64_t>(*value) : otherwise;
}

} // namespace waypost::cli
