#include "core/engine/crowd_queue.h"

#include <nlohmann/json.hpp>

namespace waypost {
namespace {

std::string crowdLine(const LiveScan& scan)
{
    // Floats, so that a level prints as it was given.
    using Json = nlohmann::basic_json<std::map, std::vector, std::string, bool, int64_t, uint64_t, float>;
    constexpr Timestamp hour = 3'600'000;
    Json levels = Json::object();
    for (const Heard& heard : scan.heard) {
        levels[heard.transmitter] = std::max(heard.level, levels.value(heard.transmitter, heard.level));
    }
    const Json line{{"t", scan.time / hour * hour},
                    {"s", {{scan.unit == SignalUnit::Dbm ? "wifi" : "linear", levels}}}};
    return line.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

} // namespace

void CrowdQueue::add(const LiveScan& scan)
{
    std::string line = crowdLine(scan);
    if (line.size() > batchBytes) {
        return;
    }
    const std::scoped_lock lock(m_mutex);
    m_bytes += line.size();
    m_lines.push_back(std::move(line));
    while (m_bytes > mostBytes) {
        takeOldest();
    }
}

std::string CrowdQueue::takeBatch()
{
    const std::scoped_lock lock(m_mutex);
    std::string batch;
    while (!m_lines.empty() && batch.size() + m_lines.front().size() <= batchBytes) {
        batch += takeOldest();
    }
    return batch;
}

std::string CrowdQueue::takeOldest()
{
    std::string line = std::move(m_lines.front());
    m_lines.pop_front();
    m_bytes -= line.size();
    return line;
}

} // namespace waypost
