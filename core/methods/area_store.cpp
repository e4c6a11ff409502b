#include "core/methods/area_store.h"

#include "core/base/error.h"

namespace waypost {
namespace {

AreaStore::Item itemFrom(const AreaStore::Reader& read)
{
    try {
        return read();
    } catch (const Error& error) {
        fail("Cannot read an area of the model: {}", error.what());
    }
}

} // namespace

AreaCache::AreaCache(size_t budgetBytes) : m_store(std::make_unique<AreaStore>(budgetBytes)) {}

AreaCache::~AreaCache() = default;

AreaCache::Usage AreaCache::usage() const
{
    return m_store->usage();
}

AreaCache::Usage AreaStore::usage() const
{
    const std::scoped_lock lock(m_mutex);
    return m_usage;
}

Turn AreaStore::fixTurn()
{
    const std::scoped_lock lock(m_mutex);
    return {.fix = ++m_latest.fix};
}

Turn AreaStore::latestTurn() const
{
    const std::scoped_lock lock(m_mutex);
    return {.fix = m_latest.fix};
}

Turn AreaStore::prefetchTurn()
{
    const std::scoped_lock lock(m_mutex);
    return {m_latest.fix - latestFixes, ++m_latest.prefetch};
}

void AreaStore::claim(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[key];
    rerank(key, entry, entry.claims + 1, entry.used);
}

void AreaStore::release(const Key& key)
{
    const std::scoped_lock lock(m_mutex);
    Entry& entry = m_entries[key];
    rerank(key, entry, entry.claims - 1, entry.used);
    if (entry.claims == 0 && !entry.item.value) {
        m_entries.erase(key);
    }
}

std::shared_ptr<const void> AreaStore::get(const Key& key, Turn turn, const Reader& read)
{
    {
        const std::scoped_lock lock(m_mutex);
        if (Entry& entry = m_entries.at(key); entry.item.value) {
            ++m_usage.hits;
            rerank(key, entry, entry.claims, std::max(entry.used, turn));
            return entry.item.value;
        }
    }
    const Item item = itemFrom(read);
    keep(key, turn, item);
    return item.value;
}

bool AreaStore::prefetch(const Key& key, Turn turn, const Reader& read)
{
    {
        const std::scoped_lock lock(m_mutex);
        Entry& entry = m_entries.at(key);
        if (entry.item.value) {
            rerank(key, entry, entry.claims, std::max(entry.used, turn));
            return true;
        }
        if (!hasRoom(entry.item.bytes, turn)) {
            return false;
        }
    }
    return keep(key, turn, itemFrom(read));
}

void AreaStore::rerank(const Key& key, Entry& entry, size_t claims, Turn used)
{
    auto node = m_held.extract(rankOf(key, entry));
    entry.claims = claims;
    entry.used = used;
    if (node) {
        node.value() = rankOf(key, entry);
        m_held.insert(std::move(node));
    }
}

bool AreaStore::hasRoom(size_t bytes, Turn turn) const
{
    size_t room = m_budget - m_usage.bytes;
    for (const auto& [isClaimed, used, key] : m_held) {
        if (room >= bytes || (isClaimed && used >= turn)) {
            break;
        }
        room += m_entries.at(key).item.bytes;
    }
    return room >= bytes;
}

bool AreaStore::keep(const Key& key, Turn turn, const Item& item)
{
    const std::scoped_lock lock(m_mutex);
    ++m_usage.loads;
    Entry& entry = m_entries.at(key);
    if (entry.item.value) { // another thread was quicker
        rerank(key, entry, entry.claims, std::max(entry.used, turn));
        return true;
    }
    entry.item.bytes = item.bytes;
    if (!hasRoom(item.bytes, turn)) {
        return false;
    }
    while (m_budget - m_usage.bytes < item.bytes) {
        evictOne();
    }
    entry.item = item;
    entry.used = turn;
    m_held.insert(rankOf(key, entry));
    m_usage.bytes += item.bytes;
    m_usage.peakBytes = std::max(m_usage.peakBytes, m_usage.bytes);
    return true;
}

void AreaStore::evictOne()
{
    const auto at = m_entries.find(std::get<Key>(*m_held.begin()));
    m_held.erase(m_held.begin());
    m_usage.bytes -= at->second.item.bytes;
    at->second.item.value.reset();
    if (at->second.claims == 0) {
        m_entries.erase(at);
    }
}

} // namespace waypost
