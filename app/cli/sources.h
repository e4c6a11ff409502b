#pragma once

#include "app/cli/command.h"
#include "core/formats/source.h"

// For every command that takes a SOURCE.

namespace waypost::cli {

/// SOURCE, and SOURCE...
Option sourceArgument();
Option sourceArguments();

/// A command's own options, then the reader's flags.
std::vector<Option> withReaderFlags(std::vector<Option> options);

ReadOptions readOptions(const Arguments& arguments);

/// Tells stderr of refused rows and warnings.
void reportReading(const Source& source);

/// `readSource`, then `reportReading`.
Source readAndReport(const Path& path, const ReadOptions& options, const Task& task);

/// What sources are to agree with, where they leave it open.
struct KnownSite {
    std::optional<SignalUnit> unit;
    std::vector<Floor> floors;
};

/// The scans of every source given for the option `name`, as one table. `look` sees each source first.
ScanTable readSources(const Arguments& arguments, std::string_view name, const Task& task,
                      const KnownSite& site = {}, const std::function<void(const Source&)>& look = {});

/// The same, for the project's model to locate: less the offsets of the devices that it has calibrated.
ScanTable readSourcesFor(const Project& project, const Arguments& arguments, std::string_view name,
                         const Task& task);

/// "1 scan", "2 simulated scans".
std::string countedScans(size_t count, bool simulated);

/// Takes out the scans of test surveys, and tells stderr how many there were.
ScanTable withoutTestSurveys(ScanTable table);

} // namespace waypost::cli
