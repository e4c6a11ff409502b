#include "core/methods/fusion/scan_block.h"

#include "core/base/packing.h"
#include "core/methods/paged.h"

namespace waypost::fusion {

PoweredScan::PoweredScan(Fingerprint scan)
    : m_features(scan.empty() ? 1 : size_t{scan.back().transmitter} + 2)
{
    for (const Reading& reading : scan) {
        m_sum += aboveSilence(reading.level) * aboveSilence(reading.level);
    }
    m_sum = std::sqrt(m_sum);
    for (const auto [transmitter, level] : scan) {
        m_features[transmitter] = aboveSilence(level) * aboveSilence(level) / m_sum;
    }
}

ScanBlock::ScanBlock(const References& references, std::span<const uint32_t> rows, const Position& centre)
{
    std::vector<uint32_t> heard;
    std::vector<uint32_t> before;
    for (const uint32_t row : rows) {
        heard.clear();
        std::ranges::transform(references.scans[row], std::back_inserter(heard), &Reading::transmitter);
        before.swap(m_transmitters);
        m_transmitters.clear();
        std::ranges::set_union(before, heard, std::back_inserter(m_transmitters));
    }
    m_transmitters.shrink_to_fit();
    m_levels.resize(m_transmitters.size());
    for (uint32_t lane = 0; lane < rows.size(); ++lane) {
        m_x[lane] = static_cast<float>(references.positions[rows[lane]].x - centre.x);
        m_y[lane] = static_cast<float>(references.positions[rows[lane]].y - centre.y);
        m_weights[lane] = references.weights[rows[lane]];
        size_t entry = 0;
        for (const auto [transmitter, level] : references.scans[rows[lane]]) {
            while (m_transmitters[entry] != transmitter) {
                ++entry;
            }
            m_levels[entry][lane] = static_cast<uint8_t>(std::min(2 * aboveSilence(level) + 0.5F, 255.F));
        }
    }
    measure();
}

void ScanBlock::restore(size_t transmitterCount)
{
    packing::require((m_x.abs() + m_y.abs() < farthest).all() && (m_weights >= leastReferenceWeight).all() &&
                     (m_weights <= 1).all() && m_levels.size() == m_transmitters.size() &&
                     areTransmitters(m_transmitters, transmitterCount));
    measure();
}

void ScanBlock::measure()
{
    Lanes squares = Lanes::Zero();
    for (const LaneCodes& codes : m_levels) {
        squares += lanesOf(codes).square();
    }
    m_sums = squares.sqrt() / 2;
    m_scales = 0.25F / m_sums.max(0.5F);
}

Lanes ScanBlock::distancesTo(const PoweredScan& scan) const
{
    Lanes overlaps = Lanes::Zero();
    // Listing the shared transmitters first spares a branch that could not be predicted.
    std::array<std::pair<uint32_t, float>, 32> shared;
    for (uint32_t entry = 0; entry < m_transmitters.size();) {
        size_t count = 0;
        for (const size_t end = std::min(entry + shared.size(), m_transmitters.size()); entry < end;
             ++entry) {
            const float feature = scan[m_transmitters[entry]];
            shared[count] = {entry, feature};
            count += static_cast<size_t>(feature > 0);
        }
        for (const auto& [known, feature] : std::span(shared).first(count)) {
            overlaps += (m_scales * lanesOf(m_levels[known]).square()).min(feature);
        }
    }
    return (1 - 2 * overlaps / (m_sums + scan.sum()).max(0.5F)).max(0);
}

std::vector<Reading> ScanBlock::features(uint32_t lane) const
{
    std::vector<Reading> features(m_transmitters.size());
    size_t count = 0;
    for (size_t entry = 0; entry < m_transmitters.size(); ++entry) {
        const float code = m_levels[entry][lane];
        features[count] = {m_transmitters[entry], m_scales[lane] * code * code};
        count += code > 0 ? 1 : 0;
    }
    features.resize(count);
    return features;
}

Position ScanBlock::position(uint32_t lane, const Position& centre) const
{
    return {centre.x + m_x[lane], centre.y + m_y[lane], centre.z, centre.floor};
}

size_t ScanBlock::heapBytes() const
{
    return waypost::heapBytes(m_transmitters, m_levels);
}

} // namespace waypost::fusion
