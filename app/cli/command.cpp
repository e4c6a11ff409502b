#include "app/cli/command.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <cmath>

namespace waypost::cli {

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
        fail("{} is \"{}\", but must be a number", name, text(name));
    }
    return value;
}

int64_t Arguments::integer(std::string_view name, int64_t otherwise, int64_t low, int64_t high) const
{
    const auto value = number(name);
    if (value && (*value != std::round(*value) || *value < low || *value > high)) {
        fail("{} is {}, but must be a whole number from {} to {}", name, text(name), low, high);
    }
    return value ? static_cast<int64_t>(*value) : otherwise;
}

} // namespace waypost::cli
