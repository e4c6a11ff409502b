#pragma once

#include "core/site/live_scan.h"

#include <QString>

#include <memory>
#include <optional>

namespace waypost {

enum class LineFormat {
    Levels, ///< `id=dBm id=dBm ...`, a scan a line
    EspAt,  ///< Espressif's AT firmware, which is asked for each scan
    Light,  ///< `led/photodiode=value ...`, many lines a scan
};

/// Makes scans of the lines that a serial device sends.
class LineReader {
public:
    struct Result {
        std::optional<LiveScan> scan;
        QByteArray command; ///< to send to the device
    };

    virtual ~LineReader() = default;

    /// What sets the device going.
    virtual QByteArray firstCommand() const { return {}; }
    /// `line` is trimmed and not empty. Throws an Error if it cannot be read; the next line may be fine.
    virtual Result read(const QString& line, Timestamp now) = 0;
};

/// For a port that was opened at `now`. A light scan is the trimmed mean of `lightLines` lines.
std::unique_ptr<LineReader> makeLineReader(LineFormat format, int lightLines, Timestamp now);

} // namespace waypost
