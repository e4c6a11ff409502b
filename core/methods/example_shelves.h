#pragma once

#include "core/methods/paged.h"
#include "core/methods/parts.h"
#include "core/site/fingerprints.h"

namespace waypost {

/// Rows of features, found by their leaders: their few strongest transmitters, one of which any two scans
/// share that are at all alike. They lie on shelves, by strongest transmitter, and a search seldom takes
/// down more than one.
class ExampleShelves {
public:
    ExampleShelves() = default;
    /// If the parts have a cache, a shelf is read only when it is needed.
    ExampleShelves(const Parts& parts, size_t transmitterCount);
    void save(Parts& parts) const;

    bool empty() const { return m_shelves.empty(); }
    /// Whether any example has it.
    bool knows(uint32_t transmitter) const
    {
        return transmitter < m_isKnown.size() && m_isKnown[transmitter] != 0;
    }
    /// Whether `isClose` holds for any example that shares a leader with `features`.
    bool any(Fingerprint features, const std::function<bool(Fingerprint)>& isClose) const;
    /// How many examples of its shelf the strongest of `features` leads.
    size_t rivalsOf(Fingerprint features) const;

    /// `features` must not be empty.
    void add(Fingerprint features);
    /// Reads every shelf, so that they no longer depend on a file.
    void holdAll();

private:
    struct Shelf {
        Fingerprints examples;
        std::vector<std::pair<uint32_t, uint32_t>> led; ///< each leader with each of its examples, in order

        size_t bytes() const;
        std::span<const std::pair<uint32_t, uint32_t>> ledBy(uint32_t leader) const;
    };

    static Shelf shelfIn(std::string_view bytes, size_t transmitterCount);

    // By transmitter:
    std::vector<uint8_t> m_isKnown;
    std::vector<std::vector<uint32_t>> m_shelvesLed; ///< those with an example that it leads

    std::vector<Paged<Shelf>> m_shelves;
    std::shared_ptr<AreaCache> m_cache;
};

} // namespace waypost
