#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace waypost {

/// Distinct names, numbered in order of arrival.
class Names {
public:
    Names() = default;
    explicit Names(const std::vector<std::string>& names);

    /// The name's number, new if need be.
    uint32_t intern(std::string_view name);
    std::optional<uint32_t> find(std::string_view name) const;

    const std::string& operator[](size_t index) const { return m_names[index]; }
    const std::vector<std::string>& all() const { return m_names; }
    size_t size() const { return m_names.size(); }
    bool operator==(const Names& other) const { return m_names == other.m_names; }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::vector<std::string> m_names;
    std::unordered_map<std::string, uint32_t, Hash, std::equal_to<>> m_numbers;
};

} // namespace waypost
