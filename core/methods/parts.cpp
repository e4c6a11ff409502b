#include "core/methods/parts.h"

#include "core/base/hash.h"

namespace waypost {
namespace {

constexpr std::string_view modelMagic = "WAYPOSTM";
constexpr uint32_t modelFormatVersion = 2;

struct PartEntry {
    std::string name;
    uint64_t size = 0;
    uint64_t checksum = 0;

    static auto fields(auto& self) { return std::tie(self.name, self.size, self.checksum); }
};

std::string_view takeChecked(std::string_view& in, uint64_t size, uint64_t checksum)
{
    const std::string_view bytes = in.substr(0, size);
    packing::require(bytes.size() == size && stableHash(bytes) == checksum);
    in.remove_prefix(size);
    return bytes;
}

} // namespace

Parts Parts::fromBytes(std::string_view bytes)
{
    if (!bytes.starts_with(modelMagic)) {
        fail("it is not a Waypost model");
    }
    bytes.remove_prefix(modelMagic.size());
    const auto version = packing::take<uint32_t>(bytes);
    packing::require(version > 0);
    if (version > modelFormatVersion) {
        fail("it is from a newer Waypost (model format {}; this release reads up to {})", version,
             modelFormatVersion);
    }
    const auto [size, checksum] = packing::take<std::pair<uint64_t, uint64_t>>(bytes);
    std::vector<PartEntry> directory;
    unpack(takeChecked(bytes, size, checksum), directory);

    Parts parts;
    for (const PartEntry& entry : directory) {
        parts.m_parts.emplace(entry.name, takeChecked(bytes, entry.size, entry.checksum));
    }
    packing::require(bytes.empty());
    return parts;
}

std::string Parts::toBytes() const
{
    std::vector<PartEntry> entries;
    size_t total = 0;
    for (const auto& [name, part] : m_parts) {
        entries.push_back({name, part.size(), stableHash(part)});
        total += part.size();
    }
    const std::string directory = pack(entries);
    std::string bytes(modelMagic);
    bytes += pack(modelFormatVersion, uint64_t{directory.size()}, stableHash(directory)) + directory;
    bytes.reserve(bytes.size() + total);
    for (const auto& [name, part] : m_parts) {
        bytes += part;
    }
    return bytes;
}

} // namespace waypost
