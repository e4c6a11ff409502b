#pragma once

#include "core/site/fingerprints.h"

#include <set>

namespace waypost::fusion {

/// Groups the transmitters that scans hear together. Where Wi-Fi and BLE are scanned apart, each is a group,
/// and a scan of one says nothing of the other's silence.
class Radios {
public:
    explicit Radios(const Fingerprints& scans);

    /// Nothing if none of those scans heard it.
    std::optional<uint32_t> of(uint32_t transmitter) const
    {
        return transmitter < m_radios.size() ? m_radios[transmitter] : std::nullopt;
    }
    std::set<uint32_t> heardIn(std::span<const Reading> readings) const;

private:
    std::vector<std::optional<uint32_t>> m_radios;
};

} // namespace waypost::fusion
