#include "core/methods/example_shelves.h"

#include "core/methods/part.h"

#include <algorithm>

namespace waypost {
namespace {

constexpr uint32_t transmittersPerShelf = 8;

/// Strongest first.
std::vector<Reading> leadersOf(Fingerprint features)
{
    std::vector<Reading> leaders(std::min<size_t>(4, features.size()));
    std::ranges::partial_sort_copy(features, leaders, std::greater(), &Reading::level, &Reading::level);
    return leaders;
}

size_t shelvesFor(size_t transmitterCount)
{
    return (transmitterCount + transmittersPerShelf - 1) / transmittersPerShelf;
}

std::string shelfPartName(size_t number)
{
    return fmt::format("shelf {}", number);
}

} // namespace

size_t ExampleShelves::Shelf::bytes() const
{
    return sizeof(Shelf) + heapBytes(examples) + heapBytes(led);
}

std::span<const std::pair<uint32_t, uint32_t>> ExampleShelves::Shelf::ledBy(uint32_t leader) const
{
    return std::ranges::equal_range(led, leader, {}, &std::pair<uint32_t, uint32_t>::first);
}

ExampleShelves::Shelf ExampleShelves::shelfIn(std::string_view bytes, size_t transmitterCount)
{
    Shelf shelf;
    unpack(bytes, shelf.examples);
    packing::require(shelf.examples.isValid(transmitterCount));
    for (uint32_t example = 0; example < shelf.examples.size(); ++example) {
        for (const Reading& leader : leadersOf(shelf.examples[example])) {
            shelf.led.emplace_back(leader.transmitter, example);
        }
    }
    std::ranges::sort(shelf.led);
    shelf.led.shrink_to_fit();
    return shelf;
}

ExampleShelves::ExampleShelves(const Parts& parts, size_t transmitterCount) : m_cache(parts.cache())
{
    parts.read("shelves", m_isKnown, m_shelvesLed);
    const size_t count = shelvesFor(m_isKnown.size());
    packing::require(m_isKnown.size() <= transmitterCount && m_shelvesLed.size() == m_isKnown.size());
    for (const std::vector<uint32_t>& shelves : m_shelvesLed) {
        packing::require(std::ranges::all_of(shelves, [&](uint32_t shelf) { return shelf < count; }));
    }
    for (size_t number = 0; number < count; ++number) {
        const std::shared_ptr<const Part>& part = parts.part(shelfPartName(number));
        m_shelves.emplace_back(m_cache, part->checksum(),
                               [part, transmitterCount] { return shelfIn(part->bytes(), transmitterCount); });
    }
}

void ExampleShelves::save(Parts& parts) const
{
    parts.write("shelves", m_isKnown, m_shelvesLed);
    for (size_t number = 0; number < m_shelves.size(); ++number) {
        parts.write(shelfPartName(number), m_shelves[number].peek()->examples);
    }
}

bool ExampleShelves::any(Fingerprint features, const std::function<bool(Fingerprint)>& isClose) const
{
    const Turn turn = m_cache ? m_cache->store().latestTurn() : Turn();
    const auto isOnShelf = [&](uint32_t leader, uint32_t number) {
        const std::shared_ptr<const Shelf> shelf = m_shelves[number].get(turn);
        return std::ranges::any_of(shelf->ledBy(leader),
                                   [&](const auto& led) { return isClose(shelf->examples[led.second]); });
    };
    return std::ranges::any_of(leadersOf(features), [&](Reading reading) {
        const uint32_t leader = reading.transmitter;
        const uint32_t own = leader / transmittersPerShelf; // the likeliest
        return knows(leader) &&
               (isOnShelf(leader, own) || std::ranges::any_of(m_shelvesLed[leader], [&](uint32_t number) {
                    return number != own && isOnShelf(leader, number);
                }));
    });
}

size_t ExampleShelves::rivalsOf(Fingerprint features) const
{
    const uint32_t leader = std::ranges::max(features, {}, &Reading::level).transmitter;
    return knows(leader) ? m_shelves[leader / transmittersPerShelf].peek()->ledBy(leader).size() : 0;
}

void ExampleShelves::add(Fingerprint features)
{
    m_isKnown.resize(std::max<size_t>(m_isKnown.size(), features.back().transmitter + 1));
    m_shelvesLed.resize(m_isKnown.size());
    while (m_shelves.size() < shelvesFor(m_isKnown.size())) {
        m_shelves.emplace_back(Shelf());
    }
    for (const Reading& feature : features) {
        m_isKnown[feature.transmitter] = 1;
    }
    const std::vector<Reading> leaders = leadersOf(features);
    const uint32_t number = leaders.front().transmitter / transmittersPerShelf;
    Shelf& shelf = m_shelves[number].edit();
    for (const Reading& leader : leaders) {
        const std::pair<uint32_t, uint32_t> led(leader.transmitter, shelf.examples.size());
        shelf.led.insert(std::ranges::upper_bound(shelf.led, led), led);
        if (std::vector<uint32_t>& shelves = m_shelvesLed[leader.transmitter];
            std::ranges::find(shelves, number) == shelves.end()) {
            shelves.push_back(number);
        }
    }
    shelf.examples.append(features);
}

void ExampleShelves::holdAll()
{
    for (Paged<Shelf>& shelf : m_shelves) {
        shelf.hold();
    }
    m_cache.reset();
}

} // namespace waypost
