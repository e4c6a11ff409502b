#include "core/engine/model_source.h"

#include <sys/stat.h>

#include <utility>

namespace waypost {

const Router& Edition::router() const
{
    const std::scoped_lock lock(m_mutex);
    return m_router ? *m_router : m_router.emplace(m_model.venue());
}

ModelSource::ModelSource(const Path& path, std::shared_ptr<AreaCache> cache) : m_cache(std::move(cache))
{
    load(path);
}

std::shared_ptr<const Edition> ModelSource::current() const
{
    const std::scoped_lock lock(m_publishing);
    return m_current;
}

void ModelSource::load(const Path& path)
{
    const std::scoped_lock lock(m_loading);
    const Stamp stamp = stampOf(path); // before reading, so that a change meanwhile is seen later
    publish(path);
    m_path = std::filesystem::absolute(path);
    m_stamp = stamp;
}

void ModelSource::refresh()
{
    const std::scoped_lock lock(m_loading);
    if (const Stamp stamp = stampOf(m_path); stamp != Stamp{} && std::exchange(m_stamp, stamp) != stamp) {
        publish(m_path);
    }
}

ModelSource::Stamp ModelSource::stampOf(const Path& path)
{
    struct stat file{};
    ::stat(path.c_str(), &file);
    return {static_cast<int64_t>(file.st_dev), static_cast<int64_t>(file.st_ino), file.st_size,
            file.st_mtim.tv_sec, file.st_mtim.tv_nsec};
}

void ModelSource::publish(const Path& path)
{
    auto next = std::make_shared<const Edition>(m_cache ? Model::open(path, m_cache) : Model::load(path));
    if (const auto last = current()) {
        requireSameUnit(last->model().description().frame.unit, next->model().description().frame.unit);
    }
    const std::scoped_lock lock(m_publishing);
    m_current.swap(next); // the old one is freed after the lock
}

} // namespace waypost
