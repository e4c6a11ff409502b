#pragma once

#include "core/base/packing.h"

#include <map>

namespace waypost {

/// A model file: named parts behind a directory, each with its own checksum, so that a reader can take
/// the parts that it needs. The layout is in docs/files.md.
class Parts {
public:
    /// Throws an Error if the bytes are not a model file, are damaged, or are from a newer release.
    static Parts fromBytes(std::string_view bytes);
    std::string toBytes() const;

    bool contains(std::string_view name) const { return m_parts.contains(name); }

    template <class... T>
    void write(const std::string& name, const T&... values)
    {
        m_parts[name] = pack(values...);
    }

    template <class... T>
    void read(std::string_view name, T&... values) const
    {
        const auto at = m_parts.find(name);
        packing::require(at != m_parts.end());
        unpack(at->second, values...);
    }

private:
    std::map<std::string, std::string, std::less<>> m_parts;
};

} // namespace waypost
