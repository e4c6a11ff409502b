#pragma once

#include "core/base/error.h"
#include "core/base/uid.h"

#include <algorithm>
#include <iterator>
#include <memory>
#include <vector>

namespace waypost {

/// A set of records with an `id`, in order of id, which is the order of their making.
///
/// Copies share their chunks until one of them writes. So a copy of a million records is cheap, may be
/// read on another thread, and is compared with the original in time that follows what changed.
template <class Record>
class Records {
    using Chunk = std::vector<Record>;
    using Chunks = std::vector<std::shared_ptr<Chunk>>;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Record;
        using difference_type = std::ptrdiff_t;
        using pointer = const Record*;
        using reference = const Record&;

        Iterator() = default;
        explicit Iterator(typename Chunks::const_iterator chunk) : m_chunk(chunk) {}

        reference operator*() const { return (**m_chunk)[m_index]; }
        pointer operator->() const { return &**this; }
        bool operator==(const Iterator&) const = default;

        Iterator& operator++()
        {
            if (++m_index == (*m_chunk)->size()) {
                skipChunk();
            }
            return *this;
        }

        Iterator operator++(int)
        {
            const Iterator old = *this;
            ++*this;
            return old;
        }

    private:
        friend Records;

        void skipChunk()
        {
            ++m_chunk;
            m_index = 0;
        }

        typename Chunks::const_iterator m_chunk;
        size_t m_index = 0;
    };

    Iterator begin() const { return Iterator(m_chunks.begin()); }
    Iterator end() const { return Iterator(m_chunks.end()); }
    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool contains(Uid id) const { return find(id) != nullptr; }

    /// Null if there is none. Any write invalidates the pointer.
    const Record* find(Uid id) const
    {
        if (empty()) {
            return nullptr;
        }
        const Chunk& chunk = *m_chunks[chunkOf(id)];
        const auto at = std::ranges::lower_bound(chunk, id, {}, &Record::id);
        return at != chunk.end() && at->id == id ? &*at : nullptr;
    }

    const Record& at(Uid id) const
    {
        const Record* record = find(id);
        if (!record) {
            fail("The project has no record {}", static_cast<int64_t>(id));
        }
        return *record;
    }

    /// Adds the record, or replaces the one with its id. A record with no id gets a new one.
    Uid put(Record record)
    {
        const Uid id = record.id = record.id == Uid::None ? newUid() : record.id;
        if (empty() || (m_chunks.back()->size() >= chunkSize && m_chunks.back()->back().id < id)) {
            m_chunks.push_back(std::make_shared<Chunk>());
            m_chunks.back()->push_back(std::move(record));
            ++m_size;
            return id;
        }
        const size_t index = chunkOf(id);
        Chunk& chunk = ownChunk(index);
        const auto at = std::ranges::lower_bound(chunk, id, {}, &Record::id);
        if (at != chunk.end() && at->id == id) {
            *at = std::move(record);
            return id;
        }
        chunk.insert(at, std::move(record));
        ++m_size;
        if (chunk.size() >= 2 * chunkSize) {
            const auto middle = chunk.begin() + chunkSize;
            auto upper = std::make_shared<Chunk>(std::move_iterator(middle), std::move_iterator(chunk.end()));
            chunk.erase(middle, chunk.end());
            m_chunks.insert(m_chunks.begin() + index + 1, std::move(upper));
        }
        return id;
    }

    /// Calls `change(Record&)` on the record with this id.
    void modify(Uid id, const auto& change)
    {
        Record record = at(id);
        change(record);
        put(std::move(record));
    }

    /// Calls `change(Record&)` on each record that `matches`.
    void modifyIf(const auto& matches, const auto& change)
    {
        for (const Record& record : Records(*this)) {
            if (matches(record)) {
                modify(record.id, change);
            }
        }
    }

    void erase(Uid id)
    {
        if (!contains(id)) {
            return;
        }
        const size_t index = chunkOf(id);
        Chunk& chunk = ownChunk(index);
        chunk.erase(std::ranges::lower_bound(chunk, id, {}, &Record::id));
        --m_size;
        if (chunk.empty()) {
            m_chunks.erase(m_chunks.begin() + index);
        }
    }

    void eraseIf(const auto& matches)
    {
        for (size_t index = 0; index < m_chunks.size(); ++index) {
            if (std::ranges::any_of(*m_chunks[index], matches)) {
                m_size -= std::erase_if(ownChunk(index), matches);
            }
        }
        std::erase_if(m_chunks, [](const auto& chunk) { return chunk->empty(); });
    }

    /// Calls `visit(const Record* before, const Record* after)` for each id whose record differs between
    /// this and `other`. The side that lacks the record is null.
    void compare(const Records& other, const auto& visit) const
    {
        Iterator before = begin();
        Iterator after = other.begin();
        while (before != end() || after != other.end()) {
            if (after == other.end() || (before != end() && before->id < after->id)) {
                visit(&*before++, static_cast<const Record*>(nullptr));
            } else if (before == end() || after->id < before->id) {
                visit(static_cast<const Record*>(nullptr), &*after++);
            } else if (&*before == &*after) {
                before.skipChunk();
                after.skipChunk();
            } else {
                if (*before != *after) {
                    visit(&*before, &*after);
                }
                ++before;
                ++after;
            }
        }
    }

    bool operator==(const Records& other) const
    {
        if (m_size != other.m_size) {
            return false;
        }
        bool same = true;
        compare(other, [&](const Record*, const Record*) { same = false; });
        return same;
    }

private:
    static constexpr size_t chunkSize = 128;

    size_t chunkOf(Uid id) const
    {
        const auto endsBefore = [id](const auto& chunk) { return chunk->back().id < id; };
        return std::partition_point(m_chunks.begin(), m_chunks.end() - 1, endsBefore) - m_chunks.begin();
    }

    Chunk& ownChunk(size_t index)
    {
        // Reading the count orders nothing. Dropping a copy does: it follows the reads of every past holder.
        const bool isShared = std::shared_ptr(m_chunks[index]).use_count() > 2;
        if (isShared) {
            m_chunks[index] = std::make_shared<Chunk>(*m_chunks[index]);
        }
        return *m_chunks[index];
    }

    Chunks m_chunks; // none is empty
    size_t m_size = 0;
};

} // namespace waypost
