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

/// The scans of every source given for the option `name`, as one table. `unit` is a model's, if there is one.
/// `look` sees each source first.
ScanTable readSources(const Arguments& arguments, std::string_view name, const Task& task,
                      std::optional<SignalUnit> unit = {},
                      const std::function<void(const Source&)>& look = {});

/// "1 scan", "2 simulated scans".
std::string countedScans(size_t count, bool simulated);

/// Takes out the scans of test surveys, and tells stderr how many there were.
ScanTable withoutTestSurveys(ScanTable table);

} // namespace waypost::cli
