#pragma once

#include "core/formats/source.h"

namespace waypost {

constexpr size_t mostFloors = 500;
constexpr size_t mostSurveys = 10'000;

/// All that a file says of a scan beside its readings.
struct ScanFacts {
    std::optional<Metres> at;
    std::optional<double> z;
    std::string floor;
    std::string building;
    std::string device;
    std::optional<Timestamp> time;
    uint32_t survey = 0;
    std::optional<uint32_t> walk;

    bool operator==(const ScanFacts&) const = default;
};

/// Where every layout hands in its scans, so that they all arrive at the same table.
class Collector {
public:
    Collector(Source& source, const ReadOptions& options) : m_source(source), m_options(options) {}

    Source& source() { return m_source; }
    const ReadOptions& options() const { return m_options; }

    /// Throws if another file of the source is in another unit.
    void setUnit(SignalUnit unit, std::string_view file);
    uint32_t transmitter(std::string_view id) { return m_source.table.transmitters.intern(id); }
    uint32_t survey(const Survey& survey);
    uint32_t walk(uint32_t survey, const std::string& name);

    void add(const ScanFacts& facts, std::vector<Reading> readings);
    void refuse(std::string_view reason, std::string_view file, size_t line, std::string_view detail);
    /// Says each thing once.
    void warn(std::string text);

    /// Settles the floors and their heights.
    void finish();

private:
    void floorsFromHeights();
    void warnOfWholePositions();

    Source& m_source;
    const ReadOptions& m_options;
    std::optional<SignalUnit> m_unit;
    Names m_floors;
    Names m_surveys;
    Names m_walks;
};

} // namespace waypost
