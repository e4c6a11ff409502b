#include "core/site/fingerprints.h"

#include <algorithm>
#include <cmath>

namespace waypost {
namespace {

bool isInOrder(Fingerprint readings)
{
    return std::ranges::adjacent_find(readings, std::greater_equal(), &Reading::transmitter) ==
           readings.end();
}

} // namespace

void sortReadings(std::vector<Reading>& readings)
{
    if (isInOrder(readings)) {
        return;
    }
    std::ranges::sort(readings, [](Reading a, Reading b) {
        return std::tie(a.transmitter, b.level) < std::tie(b.transmitter, a.level);
    });
    readings.erase(std::ranges::unique(readings, {}, &Reading::transmitter).begin(), readings.end());
}

void Fingerprints::append(Fingerprint fingerprint)
{
    m_readings.insert(m_readings.end(), fingerprint.begin(), fingerprint.end());
    m_ends.push_back(m_readings.size());
}

void Fingerprints::reserve(size_t rows, size_t readings)
{
    m_ends.reserve(rows);
    m_readings.reserve(readings);
}

Fingerprints Fingerprints::select(std::span<const uint32_t> rows) const
{
    size_t readings = 0;
    for (const uint32_t row : rows) {
        readings += (*this)[row].size();
    }
    Fingerprints selected;
    selected.reserve(rows.size(), readings);
    for (const uint32_t row : rows) {
        selected.append((*this)[row]);
    }
    return selected;
}

bool Fingerprints::isValid(size_t transmitterCount) const
{
    if (!std::ranges::is_sorted(m_ends) || (empty() ? 0 : m_ends.back()) != m_readings.size()) {
        return false;
    }
    for (size_t row = 0; row < size(); ++row) {
        if (!isInOrder((*this)[row])) {
            return false;
        }
    }
    return std::ranges::all_of(m_readings, [&](Reading reading) {
        return reading.transmitter < transmitterCount && std::isfinite(reading.level);
    });
}

Fingerprint Renumbering::operator()(Fingerprint fingerprint)
{
    m_row.clear();
    for (const auto [transmitter, level] : fingerprint) {
        if (m_numbers[transmitter] != dropped) {
            m_row.push_back({m_numbers[transmitter], level});
        }
    }
    sortReadings(m_row);
    return m_row;
}

Fingerprints Renumbering::operator()(const Fingerprints& fingerprints)
{
    Fingerprints renumbered;
    for (size_t row = 0; row < fingerprints.size(); ++row) {
        renumbered.append((*this)(fingerprints[row]));
    }
    return renumbered;
}

} // namespace waypost
