#pragma once

#include "core/formats/read_options.h"
#include "core/formats/unpack.h"
#include "core/site/project.h"

// Where a message can be answered by an option, it ends with the flag in brackets: "... (--signal)".

namespace waypost {

struct Column {
    std::string name;
    ColumnRole role = ColumnRole::Ignore;
    std::string example;
};

/// Rows that gave no scan, for one reason.
struct Refusal {
    std::string reason;
    size_t rows = 0;
    std::string first; ///< the file, line and value of the first
};

/// A drawing that lies with a survey.
struct PlanBeside {
    Path file;
    std::string floor;
};

struct Source {
    ScanTable table;
    size_t rowsTaken = 0;
    std::vector<Refusal> refusals;
    std::vector<std::string> warnings;

    bool namesFloors = true;  ///< false if it has one floor only for want of a word on floors
    bool givesHeights = true; ///< false if z only follows from the floor
    std::vector<PlanBeside> plans;
    std::optional<Project> site; ///< if the source is a project: all of it but its scans

    // How it was read, for a preview.
    std::vector<Column> columns; ///< of the first table
    std::vector<std::string> sheets;
    NotHeard notHeard;

    size_t rowsRefused() const;
};

/// The scans of a project, or of a survey file, folder or archive. Throws if it gives none.
Source readSource(const Path& path, const ReadOptions& options = {}, const Task& task = {});

/// Reads what `unpackFiles(path)` gave. If it throws, `source` still says how far it got.
void readFiles(const Path& path, std::span<const NamedFile> files, const ReadOptions& options, Source& source,
               const Task& task = {});

/// Whether a file of this name is read when it lies in a folder or an archive.
bool hasSurveyEnding(const Path& name);

/// Whether a file's name marks it as the test part of a download, as validationData.csv and tst01rss.csv do.
bool isNamedAsTest(std::string_view name);

} // namespace waypost
