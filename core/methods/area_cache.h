#pragma once

#include <cstddef>
#include <memory>

namespace waypost {

class AreaStore;

/// Holds the areas that models from `Model::open` have read, within a budget of memory. Areas are known by
/// their content, so one that a newer model file leaves unchanged is not read again. The first to go are
/// those that no open model has, then those that have waited longest for a fix.
/// Any number of models and threads may share one. No fix depends on the budget.
class AreaCache {
public:
    struct Usage {
        size_t bytes = 0;     ///< held now; never over the budget
        size_t peakBytes = 0; ///< the most ever held
        size_t hits = 0;      ///< areas that a fix found here
        size_t loads = 0;     ///< areas read from a file, for a fix or ahead of one
    };

    explicit AreaCache(size_t budgetBytes);
    ~AreaCache();
    AreaCache(const AreaCache&) = delete;
    AreaCache& operator=(const AreaCache&) = delete;

    Usage usage() const;

    /// For the methods.
    AreaStore& store() { return *m_store; }

private:
    std::unique_ptr<AreaStore> m_store;
};

} // namespace waypost
