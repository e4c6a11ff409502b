#pragma once

#include "core/site/scan_table.h"

#include <array>

namespace waypost {

enum class SplitBy : uint8_t {
    Auto, ///< the test survey if there is one, otherwise by point
    Point,
    Survey, ///< the surveys marked as test surveys
    Walk,
    Device,
    Date, ///< the latest days
    Scan, ///< at random: it flatters, because a point's scans land on both sides
};

constexpr std::array<std::string_view, 7> splitNames{"auto",   "point", "survey", "walk",
                                                     "device", "date",  "scan"};

constexpr std::string_view splitName(SplitBy by)
{
    return splitNames[static_cast<size_t>(by)];
}

/// Throws an Error that lists the names there are.
SplitBy splitNamed(std::string_view name);

struct SplitOptions {
    static constexpr int mostFolds = 100;
    static constexpr int mostSeeds = 100;

    SplitBy by = SplitBy::Auto;
    double testShare = 0.2; ///< of the points, walks, devices, dates or scans, if there is one fold
    int folds = 1;          ///< with more, each is the test part in turn
    uint64_t seed = 1;      ///< of the split and of the methods
    int seeds = 1;          ///< all is repeated with seed, seed + 1 ...

    bool operator==(const SplitOptions&) const = default;

    /// With `Auto` decided, and what has no effect on the split at its default.
    SplitOptions resolved(const ScanTable& table) const;
};

/// Rows of a table, in order. Every test scan has a position.
struct Fold {
    std::vector<uint32_t> train;
    std::vector<uint32_t> test;
    uint64_t seed = 1;
};

/// One fold for each seed and each of `folds`. Crowd scans only ever train, and not if they belong to a
/// held-out walk, device, date or survey. A new point moves at most one other to the other side.
/// Throws an Error that says what is missing if the table cannot be split this way.
std::vector<Fold> splitTable(const ScanTable& table, const SplitOptions& options = {});

} // namespace waypost
