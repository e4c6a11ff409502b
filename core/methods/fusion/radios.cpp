#include "core/methods/fusion/radios.h"

#include "core/base/partition.h"

namespace waypost::fusion {

Radios::Radios(const Fingerprints& scans)
{
    for (const Reading& reading : scans.readings()) {
        m_radios.resize(std::max<size_t>(m_radios.size(), reading.transmitter + 1));
        m_radios[reading.transmitter] = reading.transmitter;
    }
    Partition groups(m_radios.size());
    for (size_t row = 0; row < scans.size(); ++row) {
        for (const Reading& reading : scans[row]) {
            groups.join(scans[row].front().transmitter, reading.transmitter);
        }
    }
    for (std::optional<uint32_t>& radio : m_radios) {
        radio = radio ? std::optional(groups.groupOf(*radio)) : std::nullopt;
    }
}

std::set<uint32_t> Radios::heardIn(std::span<const Reading> readings) const
{
    std::set<uint32_t> heard;
    for (const Reading& reading : readings) {
        if (const auto radio = of(reading.transmitter)) {
            heard.insert(*radio);
        }
    }
    return heard;
}

} // namespace waypost::fusion
