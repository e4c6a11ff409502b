#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

namespace waypost {

/// Numbers from 0, joined into groups (union-find).
class Partition {
public:
    explicit Partition(size_t count) : m_parents(count) { std::iota(m_parents.begin(), m_parents.end(), 0); }

    /// The lowest number in its group.
    uint32_t groupOf(uint32_t member)
    {
        while (m_parents[member] != member) {
            member = m_parents[member] = m_parents[m_parents[member]];
        }
        return member;
    }

    void join(uint32_t a, uint32_t b)
    {
        a = groupOf(a);
        b = groupOf(b);
        m_parents[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<uint32_t> m_parents;
};

} // namespace waypost
