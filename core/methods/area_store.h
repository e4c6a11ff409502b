#pragma once

#include "core/methods/area_cache.h"

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <typeindex>

namespace waypost {

/// One fix, or one round of prefetching. What it loads pushes out only what lesser turns used.
struct Turn {
    uint64_t fix = 0;
    uint64_t prefetch = 0; ///< 0 for a fix

    auto operator<=>(const Turn&) const = default;
};

/// The inside of an AreaCache. Methods use it through Paged.
class AreaStore {
public:
    struct Key {
        uint64_t content = 0; ///< a hash
        std::type_index type;

        auto operator<=>(const Key&) const = default;
    };

    struct Item {
        std::shared_ptr<const void> value;
        size_t bytes = 0;
    };
    using Reader = std::function<Item()>;

    explicit AreaStore(size_t budgetBytes) : m_budget(budgetBytes) {}

    AreaCache::Usage usage() const;

    Turn fixTurn();
    /// For more work on the latest fix.
    Turn latestTurn() const;
    /// It ranks below the latest few fixes, and above all else.
    Turn prefetchTurn();

    /// An open model has this content. What none has is stale.
    void claim(const Key& key);
    void release(const Key& key);

    // These take a claimed key, and call `read` with no lock held.
    /// It is kept if there is room.
    std::shared_ptr<const void> get(const Key& key, Turn turn, const Reader& read);
    /// Whether there was room.
    bool prefetch(const Key& key, Turn turn, const Reader& read);

private:
    struct Entry {
        size_t claims = 0;
        Turn used;
        Item item; ///< its size is remembered after its value has gone
    };
    using Rank = std::tuple<bool, Turn, Key>; ///< first, whether it is claimed

    static Rank rankOf(const Key& key, const Entry& entry) { return {entry.claims > 0, entry.used, key}; }
    void rerank(const Key& key, Entry& entry, size_t claims, Turn used);
    bool hasRoom(size_t bytes, Turn turn) const;
    bool keep(const Key& key, Turn turn, const Item& item);
    void evictOne();

    static constexpr uint64_t latestFixes = 4;

    size_t m_budget;
    mutable std::mutex m_mutex;
    AreaCache::Usage m_usage;
    Turn m_latest{.fix = latestFixes};
    std::map<Key, Entry> m_entries; ///< claimed or held
    std::set<Rank> m_held;          ///< the first to go is first
};

} // namespace waypost
