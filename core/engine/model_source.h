#pragma once

#include "core/methods/area_cache.h"
#include "core/methods/model.h"
#include "core/routing/router.h"

#include <mutex>

namespace waypost {

/// A model, and its router once a route is wanted. Any thread may use it.
class Edition {
public:
    explicit Edition(Model model) : m_model(std::move(model)) {}

    const Model& model() const { return m_model; }
    const Router& router() const;

private:
    Model m_model;
    mutable std::mutex m_mutex;
    mutable std::optional<Router> m_router;
};

/// A model file, followed as it is replaced. Any thread may use it, and `current` never waits for a load.
class ModelSource {
public:
    /// With no cache, a model is loaded whole.
    ModelSource(const Path& path, std::shared_ptr<AreaCache> cache);

    std::shared_ptr<const Edition> current() const;
    /// Follows this file from now on. If it throws, nothing has changed.
    void load(const Path& path);
    /// Loads the file again if it has changed. A change that cannot be loaded throws once.
    void refresh();

private:
    /// Device, inode, size and time of change. All zero for a file that is missing.
    using Stamp = std::array<int64_t, 5>;

    static Stamp stampOf(const Path& path);
    void publish(const Path& path);

    std::shared_ptr<AreaCache> m_cache;
    std::mutex m_loading; ///< guards the path and the stamp
    Path m_path;
    Stamp m_stamp{};
    mutable std::mutex m_publishing;
    std::shared_ptr<const Edition> m_current;
};

} // namespace waypost
