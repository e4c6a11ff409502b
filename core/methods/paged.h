#pragma once

#include "core/methods/area_store.h"
#include "core/site/fingerprints.h"

#include <vector>

namespace waypost {

/// A piece of a model that is either held for good, or read into an AreaCache whenever it is needed.
/// `T::bytes()` says how much memory one takes.
template <class T>
class Paged {
public:
    Paged() = default;
    explicit Paged(T value) : m_held(std::make_shared<T>(std::move(value))) {}

    /// Pieces of equal `content` are taken for each other. With no cache, it is read now and held.
    Paged(std::shared_ptr<AreaCache> cache, uint64_t content, std::function<T()> read)
    {
        if (cache) {
            m_claim = std::make_shared<const Claim>(std::move(cache), content, std::move(read));
        } else {
            m_held = std::make_shared<T>(read());
        }
    }

    std::shared_ptr<const T> get(Turn turn) const
    {
        if (m_held) {
            return m_held;
        }
        return std::static_pointer_cast<const T>(
            m_claim->cache->store().get(m_claim->key, turn, std::cref(*m_claim)));
    }

    /// Whether there was room for it.
    bool prefetch(Turn turn) const
    {
        return m_held || m_claim->cache->store().prefetch(m_claim->key, turn, std::cref(*m_claim));
    }

    /// Leaves the cache as it is.
    std::shared_ptr<const T> peek() const { return m_held ? m_held : std::make_shared<T>(m_claim->read()); }

    /// From now on it is held for good.
    void hold()
    {
        if (!m_held) {
            *this = Paged(m_claim->read());
        }
    }

    /// A copy of its own to change, held for good.
    T& edit()
    {
        if (m_held.use_count() != 1) {
            *this = Paged(*peek());
        }
        return *m_held;
    }

private:
    struct Claim {
        Claim(std::shared_ptr<AreaCache> in, uint64_t content, std::function<T()> reader)
            : cache(std::move(in)), key{content, typeid(T)}, read(std::move(reader))
        {
            cache->store().claim(key);
        }
        ~Claim() { cache->store().release(key); }
        Claim(const Claim&) = delete;
        Claim& operator=(const Claim&) = delete;

        AreaStore::Item operator()() const
        {
            const auto value = std::make_shared<const T>(read());
            return {value, value->bytes()};
        }

        std::shared_ptr<AreaCache> cache;
        AreaStore::Key key;
        std::function<T()> read;
    };

    std::shared_ptr<T> m_held;
    std::shared_ptr<const Claim> m_claim;
};

/// The memory that some vectors have taken for their items.
template <class... Item>
size_t heapBytes(const std::vector<Item>&... vectors)
{
    return (... + (vectors.capacity() * sizeof(Item)));
}

inline size_t heapBytes(const Fingerprints& rows)
{
    return rows.readings().size_bytes() + rows.size() * sizeof(uint32_t);
}

} // namespace waypost
