#pragma once

#include "core/formats/unpack.h"

#include <archive.h>
#include <archive_entry.h>

namespace waypost::testing {

/// A zip of the files. Its user links libarchive.
inline std::string zipOf(const std::vector<NamedFile>& files)
{
    std::string zip;
    const auto append = [](archive*, void* bytes, const void* block, size_t size) -> la_ssize_t {
        static_cast<std::string*>(bytes)->append(static_cast<const char*>(block), size);
        return static_cast<la_ssize_t>(size);
    };
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(writer, &zip, nullptr, append, nullptr);
    for (const NamedFile& file : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, file.name.c_str());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(writer, entry);
        archive_write_data(writer, file.bytes.data(), file.bytes.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return zip;
}

} // namespace waypost::testing
