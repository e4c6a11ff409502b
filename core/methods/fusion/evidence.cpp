#include "core/methods/fusion/evidence.h"

#include "core/site/places.h"

#include <unordered_map>

namespace waypost::fusion {
namespace {

// A number is written seven bits to a byte, lowest first; the top bit says that more follow.

void putNumber(std::string& out, uint32_t number)
{
    for (; number >= 0x80; number >>= 7) {
        out.push_back(static_cast<char>(number | 0x80));
    }
    out.push_back(static_cast<char>(number));
}

uint32_t takeNumber(std::string_view& in)
{
    uint32_t number = 0;
    for (int shift = 0;; shift += 7) {
        packing::require(shift < 32);
        const uint32_t byte = packing::take<uint8_t>(in);
        number |= (byte & 0x7f) << shift;
        if (byte < 0x80) {
            return number;
        }
    }
}

/// References as small numbers: surveys repeat their places, levels and weights over and over.
class CodedReferences {
public:
    CodedReferences() = default;

    explicit CodedReferences(const DatedReferences& references)
    {
        Places places = groupByPlace(references.positions);
        m_places = std::move(places.positions);
        std::unordered_map<uint32_t, uint32_t> numbers; // by a value's bits
        const auto putValue = [&](float value) {
            const auto [at, isNew] = numbers.try_emplace(std::bit_cast<uint32_t>(value), m_values.size());
            if (isNew) {
                m_values.push_back(value);
            }
            putNumber(m_numbers, at->second);
        };
        for (size_t row = 0; row < references.size(); ++row) {
            putNumber(m_numbers, places.ofScan[row]);
            putValue(references.weights[row]);
            putNumber(m_numbers, references.steps[row]);
            putNumber(m_numbers, references.scans[row].size());
            uint32_t previous = 0;
            for (const auto [transmitter, level] : references.scans[row]) {
                putNumber(m_numbers, transmitter - previous);
                putValue(level);
                previous = transmitter;
            }
        }
    }

    DatedReferences decoded() const
    {
        std::string_view in = m_numbers;
        const auto takeFrom = [&](const auto& items) {
            const uint32_t number = takeNumber(in);
            packing::require(number < items.size());
            return items[number];
        };
        DatedReferences references;
        std::vector<Reading> readings;
        while (!in.empty()) {
            references.positions.push_back(takeFrom(m_places));
            references.weights.push_back(takeFrom(m_values));
            references.steps.push_back(takeNumber(in));
            readings.clear();
            for (uint32_t left = takeNumber(in), transmitter = 0; left > 0; --left) {
                transmitter += takeNumber(in);
                readings.push_back({transmitter, takeFrom(m_values)});
            }
            references.scans.append(readings);
        }
        return references;
    }

    static auto fields(auto& self) { return std::tie(self.m_places, self.m_values, self.m_numbers); }

private:
    std::vector<Position> m_places;
    std::vector<float> m_values; ///< levels and weights
    /// For each reference: its place, weight, step and count of readings; then for each of those, the step
    /// from the last transmitter, and the level.
    std::string m_numbers;
};

} // namespace

std::string evidenceOf(const Atlas& atlas)
{
    return pack(atlas.contrast, atlas.width, atlas.step, CodedReferences(atlas.survey),
                CodedReferences(atlas.crowd), atlas.services);
}

Atlas atlasIn(std::string_view evidence, const Frame& frame)
{
    Atlas atlas;
    CodedReferences survey;
    CodedReferences crowd;
    unpack(evidence, atlas.contrast, atlas.width, atlas.step, survey, crowd, atlas.services);
    atlas.survey = survey.decoded();
    atlas.crowd = crowd.decoded();
    packing::require(atlas.isValid(frame));
    return atlas;
}

} // namespace waypost::fusion
