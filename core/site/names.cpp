#include "core/site/names.h"

namespace waypost {

Names::Names(const std::vector<std::string>& names)
{
    for (const std::string& name : names) {
        intern(name);
    }
}

uint32_t Names::intern(std::string_view name)
{
    if (const auto known = find(name)) {
        return *known;
    }
    return m_numbers.emplace(m_names.emplace_back(name), m_numbers.size()).first->second;
}

std::optional<uint32_t> Names::find(std::string_view name) const
{
    const auto at = m_numbers.find(name);
    return at == m_numbers.end() ? std::nullopt : std::optional(at->second);
}

} // namespace waypost
