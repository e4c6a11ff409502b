#pragma once

#include "core/base/files.h"
#include "core/base/packing.h"

#include <map>
#include <memory>

namespace waypost {

class AreaCache;
class Part;

/// A model file: named parts behind a directory, each with its own checksum, so that a reader can take
/// the parts that it needs. The layout is in docs/files.md.
class Parts {
public:
    /// Throws an Error if the bytes are not a model file, are damaged, or are from a newer release.
    static Parts fromBytes(std::string_view bytes);
    /// Holds just the directory. The file stays open for as long as any of its parts is held.
    static Parts open(const Path& path, std::shared_ptr<AreaCache> cache);
    std::string toBytes() const;

    /// Where areas go that are read as they are needed. Null if they are all to be read at once.
    const std::shared_ptr<AreaCache>& cache() const { return m_cache; }

    bool contains(std::string_view name) const { return m_parts.contains(name); }
    /// Throws an Error if there is no such part.
    const std::shared_ptr<const Part>& part(std::string_view name) const;
    void add(const std::string& name, std::shared_ptr<const Part> part);

    template <class... T>
    void write(const std::string& name, const T&... values)
    {
        addBytes(name, pack(values...));
    }

    template <class... T>
    void read(std::string_view name, T&... values) const
    {
        unpack(bytesOf(name), values...);
    }

private:
    void addBytes(const std::string& name, std::string bytes);
    std::string bytesOf(std::string_view name) const;

    std::map<std::string, std::shared_ptr<const Part>, std::less<>> m_parts;
    std::shared_ptr<AreaCache> m_cache;
};

} // namespace waypost
