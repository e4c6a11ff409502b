#include "core/formats/unpack.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <utility>

namespace waypost {
namespace {

namespace fs = std::filesystem;
using Archive = std::unique_ptr<archive, decltype(&archive_read_free)>;

constexpr std::string_view gzipMagic = "\x1f\x8b";
constexpr size_t tarHeaderBytes = 512;

bool isHidden(const Path& relative)
{
    return std::ranges::any_of(relative, [](const Path& part) {
        const std::string& name = part.native();
        return (name.starts_with('.') && name != "." && name != "..") || name.starts_with("~$") ||
               name == "__MACOSX";
    });
}

class Unpacker {
public:
    Unpacker(Path source, Task task) : m_source(std::move(source)), m_task(std::move(task)) {}

    std::vector<NamedFile> runOnArchive(std::string_view bytes)
    {
        addMembers(m_source, bytes, 0);
        return std::move(m_files);
    }

    std::vector<NamedFile> run()
    {
        std::error_code ignored;
        if (fs::is_directory(m_source, ignored)) {
            // Surveys are named after their folder, which "." would hide.
            m_source = fs::canonical(m_source);
            for (const auto& entry : fs::recursive_directory_iterator(m_source)) {
                if (entry.is_regular_file() && !isHidden(entry.path().lexically_relative(m_source))) {
                    addFile(entry.path());
                }
            }
        } else {
            addFile(m_source);
        }
        std::ranges::stable_sort(m_files, {}, &NamedFile::name);
        return std::move(m_files);
    }

private:
    void requireRoom(size_t bytes) const
    {
        if (bytes > mostSourceBytes - m_held) {
            fail("{} holds more than {} GiB, the limit for one source: split it", m_source.string(),
                 mostSourceBytes >> 30);
        }
    }

    /// Counts every byte that any layer unpacks, kept or not, against the outermost bytes read so far.
    void countExpansion(size_t unpacked, size_t packedSoFar, int depth)
    {
        m_task.checkpoint();
        m_unpacked += unpacked;
        m_packedOfThisFile = depth == 0 ? packedSoFar : m_packedOfThisFile;
        if (m_unpacked >
            std::max(freeExpansionBytes, mostExpansion * (m_packedBefore + m_packedOfThisFile))) {
            fail("{} unpacks to more than {} times its size, which is the limit: if it is sound, unpack it "
                 "first",
                 m_source.string(), mostExpansion);
        }
    }

    void keep(Path name, std::string bytes)
    {
        requireRoom(bytes.size());
        if (m_files.size() == mostSourceFiles) {
            fail("{} holds more than {} files, the limit for one source", m_source.string(), mostSourceFiles);
        }
        m_held += bytes.size();
        m_files.push_back({std::move(name), std::move(bytes)});
    }

    void addFile(const Path& path)
    {
        m_task.checkpoint();
        std::error_code noSize; // a pipe has none
        if (const size_t size = fs::file_size(path, noSize); !noSize) {
            requireRoom(size);
        }
        add(path, readFile(path, mostSourceBytes + 1), 0);
        m_packedBefore += std::exchange(m_packedOfThisFile, 0);
    }

    void add(const Path& path, std::string bytes, int depth)
    {
        if (depth > deepestArchive) {
            fail("{} lies within more archives than the limit of {}", path.string(), deepestArchive);
        }
        if (bytes.starts_with(gzipMagic)) {
            add(path, gunzipped(path, bytes, depth), depth + 1);
        } else if (isWorkbook(path) || !addMembers(path, bytes, depth)) {
            keep(path, std::move(bytes));
        }
    }

    /// Not by libarchive, which skips gzip's checksum and so would pass damaged readings.
    std::string gunzipped(const Path& path, std::string& packed, int depth)
    {
        requireRoom(packed.size() + 1); // which also keeps it within zlib's 32 bits
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = static_cast<uInt>(packed.size())};
        int status = inflateInit2(&stream, MAX_WBITS + 16);
        const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
        std::string bytes;
        std::string block(size_t{1} << 16, '\0');
        while (status == Z_OK) {
            stream.next_out = reinterpret_cast<Bytef*>(block.data());
            stream.avail_out = block.size();
            status = inflate(&stream, Z_NO_FLUSH);
            const size_t count = block.size() - stream.avail_out;
            countExpansion(count, packed.size() - stream.avail_in, depth);
            requireRoom(bytes.size() + count);
            bytes.append(block, 0, count);
            if (status == Z_STREAM_END && packed.substr(packed.size() - stream.avail_in, 2) == gzipMagic) {
                status = inflateReset(&stream); // files joined end to end
            }
        }
        if (status != Z_STREAM_END) {
            fail("Cannot unpack {}: it is damaged or cut short", path.string());
        }
        return bytes;
    }

    /// False if the bytes are neither an archive nor compressed.
    bool addMembers(const Path& path, std::string_view bytes, int depth)
    {
        const Archive reader(archive_read_new(), archive_read_free);
        // Not every format: some tables pass for mtree. Not every filter: some run other programs.
        for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                                   archive_read_support_format_empty, archive_read_support_format_raw,
                                   archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                                   archive_read_support_filter_zstd}) {
            support(reader.get());
        }
        int status = archive_read_open_memory(reader.get(), bytes.data(), bytes.size());
        archive_entry* entry = nullptr;
        while (status >= ARCHIVE_WARN &&
               (status = archive_read_next_header(reader.get(), &entry)) >= ARCHIVE_WARN) {
            if (status == ARCHIVE_EOF) {
                return !bytes.empty();
            }
            const bool single = archive_format(reader.get()) == ARCHIVE_FORMAT_RAW;
            if (single && archive_filter_code(reader.get(), 0) == ARCHIVE_FILTER_NONE) {
                return false;
            }
            const char* spelled = archive_entry_pathname(entry);
            const Path member = Path(spelled ? spelled : "unnamed").relative_path();
            countExpansion(tarHeaderBytes, archive_filter_bytes(reader.get(), -1), depth);
            if (single || (archive_entry_filetype(entry) == AE_IFREG && !isHidden(member))) {
                add(single ? path : path / member, memberBytes(path, reader, entry, depth), depth + 1);
            } else if (archive_filter_code(reader.get(), 0) != ARCHIVE_FILTER_NONE) {
                // In a compressed stream, to skip a member is to unpack it.
                forEachBlock(path, reader, depth, [](std::string_view) {});
            }
        }
        failToUnpack(path, reader);
    }

    std::string memberBytes(const Path& path, const Archive& reader, archive_entry* entry, int depth)
    {
        const auto declared = static_cast<size_t>(std::max<la_int64_t>(0, archive_entry_size(entry)));
        requireRoom(declared);
        std::string bytes;
        bytes.reserve(std::min(declared, freeExpansionBytes)); // it may be a lie
        forEachBlock(path, reader, depth, [&](std::string_view block) {
            requireRoom(bytes.size() + block.size());
            bytes += block;
        });
        return bytes;
    }

    void forEachBlock(const Path& path, const Archive& reader, int depth,
                      const std::function<void(std::string_view)>& take)
    {
        std::string block(size_t{1} << 16, '\0');
        while (const la_ssize_t count = archive_read_data(reader.get(), block.data(), block.size())) {
            if (count < 0) {
                failToUnpack(path, reader);
            }
            countExpansion(count, archive_filter_bytes(reader.get(), -1), depth);
            take({block.data(), static_cast<size_t>(count)});
        }
    }

    [[noreturn]] static void failToUnpack(const Path& path, const Archive& reader)
    {
        const char* cause = archive_error_string(reader.get());
        fail("Cannot unpack {}: {}", path.string(), cause ? trimmed(cause) : "it is damaged or cut short");
    }

    Path m_source;
    Task m_task;
    std::vector<NamedFile> m_files;
    size_t m_held = 0;
    size_t m_unpacked = 0;
    size_t m_packedBefore = 0;
    size_t m_packedOfThisFile = 0;
};

} // namespace

std::vector<NamedFile> unpackFiles(const Path& path, const Task& task)
{
    return Unpacker(path, task).run();
}

std::vector<NamedFile> unpackArchive(const NamedFile& archive, const Task& task)
{
    return Unpacker(archive.name, task).runOnArchive(archive.bytes);
}

bool isWorkbook(const Path& name)
{
    return lowerCase(name.extension().string()) == ".xlsx";
}

} // namespace waypost
