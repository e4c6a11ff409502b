#include "core/methods/parts.h"

#include "core/base/hash.h"
#include "core/methods/part.h"

namespace waypost {
namespace {

constexpr std::string_view modelMagic = "WAYPOSTM";
constexpr uint32_t modelFormatVersion = 2;
constexpr uint64_t modelHeaderSize = modelMagic.size() + sizeof(uint32_t) + 2 * sizeof(uint64_t);

struct PartEntry {
    std::string name;
    uint64_t size = 0;
    uint64_t checksum = 0;
    uint64_t offset = 0; ///< not stored: the parts follow each other

    static auto fields(auto& self) { return std::tie(self.name, self.size, self.checksum); }
};

/// The entries of a file of `fileSize` bytes, which `read(offset, size)` gives. They fill the file exactly.
std::vector<PartEntry> directoryOf(uint64_t fileSize, auto read)
{
    const std::string start(read(0, std::min(fileSize, modelHeaderSize)));
    std::string_view header = start;
    if (!header.starts_with(modelMagic)) {
        fail("it is not a Waypost model");
    }
    header.remove_prefix(modelMagic.size());
    const auto version = packing::take<uint32_t>(header);
    packing::require(version > 0);
    if (version > modelFormatVersion) {
        fail("it is from a newer Waypost (model format {}; this release reads up to {})", version,
             modelFormatVersion);
    }
    const auto [size, checksum] = packing::take<std::pair<uint64_t, uint64_t>>(header);
    packing::require(size <= fileSize - modelHeaderSize);
    const auto bytes = read(modelHeaderSize, size);
    packing::require(stableHash(bytes) == checksum);
    std::vector<PartEntry> directory;
    unpack(bytes, directory);

    uint64_t offset = modelHeaderSize + size;
    for (PartEntry& entry : directory) {
        packing::require(entry.size <= fileSize - offset);
        entry.offset = offset;
        offset += entry.size;
    }
    packing::require(offset == fileSize);
    return directory;
}

} // namespace

Parts Parts::fromBytes(std::string_view bytes)
{
    const auto read = [&](uint64_t offset, uint64_t size) { return bytes.substr(offset, size); };
    Parts parts;
    for (const PartEntry& entry : directoryOf(bytes.size(), read)) {
        parts.addBytes(entry.name, std::string(read(entry.offset, entry.size)));
        packing::require(parts.part(entry.name)->checksum() == entry.checksum);
    }
    return parts;
}

Parts Parts::open(const Path& path, std::shared_ptr<AreaCache> cache)
{
    const auto file = std::make_shared<const SharedFile>(path);
    if (file->size() > mostModelBytes) {
        fail("it is larger than the limit of {} GiB for a model", mostModelBytes >> 30);
    }
    const auto read = [&](uint64_t offset, uint64_t size) { return file->read(offset, size); };
    Parts parts;
    parts.m_cache = std::move(cache);
    for (const PartEntry& entry : directoryOf(file->size(), read)) {
        // Otherwise damage would show only once a fix needed that area, with the older model gone.
        if (parts.m_cache) {
            const auto piece = [&](uint64_t offset, uint64_t size) {
                return read(entry.offset + offset, size);
            };
            packing::require(stableHashInPieces(entry.size, piece) == entry.checksum);
        }
        parts.add(entry.name, std::make_shared<Part>(file, entry.offset, entry.size, entry.checksum));
    }
    return parts;
}

std::string Parts::toBytes() const
{
    std::vector<PartEntry> entries;
    size_t total = 0;
    for (const auto& [name, part] : m_parts) {
        entries.push_back({name, part->size(), part->checksum()});
        total += part->size();
    }
    const std::string directory = pack(entries);
    std::string bytes(modelMagic);
    bytes += pack(modelFormatVersion, uint64_t{directory.size()}, stableHash(directory)) + directory;
    bytes.reserve(bytes.size() + total);
    for (const auto& [name, part] : m_parts) {
        bytes += part->bytes();
    }
    return bytes;
}

const std::shared_ptr<const Part>& Parts::part(std::string_view name) const
{
    const auto at = m_parts.find(name);
    packing::require(at != m_parts.end());
    return at->second;
}

void Parts::add(const std::string& name, std::shared_ptr<const Part> part)
{
    m_parts[name] = std::move(part);
}

void Parts::addBytes(const std::string& name, std::string bytes)
{
    add(name, std::make_shared<Part>(std::move(bytes)));
}

std::string Parts::bytesOf(std::string_view name) const
{
    return part(name)->bytes();
}

} // namespace waypost
