#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <tuple>
#include <vector>

namespace waypost {

enum class SignalUnit : uint8_t {
    Dbm,
    Linear, ///< light: positive, proportional to the power received
};

constexpr std::string_view unitName(SignalUnit unit)
{
    return unit == SignalUnit::Dbm ? "dbm" : "linear";
}

/// One transmitter heard. "Not heard" is the absence of a reading, never a number.
struct Reading {
    uint32_t transmitter = 0;
    float level = 0;

    bool operator==(const Reading&) const = default;
    static auto fields(auto& self) { return std::tie(self.transmitter, self.level); }
};

/// What one scan heard, in order of transmitter, each once.
using Fingerprint = std::span<const Reading>;

/// Puts readings in a fingerprint's order. Of a transmitter heard twice, the strongest reading stays.
void sortReadings(std::vector<Reading>& readings);

/// Many fingerprints, as compressed sparse rows.
class Fingerprints {
public:
    size_t size() const { return m_ends.size(); }
    bool empty() const { return m_ends.empty(); }
    /// All rows, end to end.
    std::span<const Reading> readings() const { return m_readings; }

    Fingerprint operator[](size_t row) const
    {
        const size_t start = row == 0 ? 0 : m_ends[row - 1];
        return {m_readings.data() + start, m_ends[row] - start};
    }

    void append(Fingerprint fingerprint);
    /// For a million scans, growing by steps takes longer than filling.
    void reserve(size_t rows, size_t readings);
    Fingerprints select(std::span<const uint32_t> rows) const;
    /// Whether every row is in order, finite, and within this many transmitters. For stored data.
    bool isValid(size_t transmitterCount) const;

    bool operator==(const Fingerprints&) const = default;
    static auto fields(auto& self) { return std::tie(self.m_readings, self.m_ends); }

private:
    std::vector<Reading> m_readings;
    std::vector<uint32_t> m_ends;
};

/// Carries fingerprints from one numbering of the transmitters to another.
class Renumbering {
public:
    static constexpr uint32_t dropped = UINT32_MAX;

    /// `numbers[old]` is the new number, or `dropped`.
    explicit Renumbering(std::vector<uint32_t> numbers) : m_numbers(std::move(numbers)) {}

    /// The result is valid until the next call.
    Fingerprint operator()(Fingerprint fingerprint);
    Fingerprints operator()(const Fingerprints& fingerprints);

private:
    std::vector<uint32_t> m_numbers;
    std::vector<Reading> m_row;
};

} // namespace waypost
