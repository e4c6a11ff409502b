#pragma once

#include "core/methods/fusion/baseline.h"

namespace waypost {

struct TransmitterChange {
    std::string transmitter;
    fusion::Change change = fusion::Change::None;
    double reach = 0; ///< the share of the scanned floor over which it was, or now is, heard
    double shift = 0; ///< if it has moved: the mean change of its level, in dB
};

/// A square of floor, and how much of what is heard there differs from the map.
struct Staleness {
    /// Past this share the square is worth surveying again.
    static constexpr double limit = 0.4;

    Position at;        ///< the mean of its scans
    double changed = 0; ///< a share of the signal, with strong transmitters counting most

    bool isStale() const { return changed >= limit; }
};

/// Compares later scans with a site's surveys. Every table must share the first survey's numbering.
class ChangeFinder {
public:
    explicit ChangeFinder(const ScanTable& firstSurvey);

    /// Since the first survey: lost, then new, then moved, each by reach. Scans with no position are ignored.
    std::vector<TransmitterChange> transmitters(const ScanTable& later) const;
    /// Against the latest survey of each square.
    std::vector<Staleness> staleness(const ScanTable& later) const;
    /// The scans that have a position replace the map in their squares.
    void resurvey(const ScanTable& survey);

private:
    fusion::References referencesOf(const ScanTable& table) const;

    fusion::Contrast m_contrast;
    fusion::References m_map;
    double m_square;
    fusion::Baseline m_first;
};

} // namespace waypost
