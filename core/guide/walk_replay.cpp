#include "core/guide/walk_replay.h"

#include "core/site/project_scans.h"

namespace waypost {

WalkReplay::WalkReplay(Project project, Uid walk) : m_walk(project.walks.at(walk))
{
    project.scans.eraseIf([walk](const StoredScan& scan) { return scan.walk != walk; });
    const ScanTable table = scanTable(project);
    const auto journeys = journeysOf(table);
    if (journeys.empty()) {
        fail("The walk {} has no timed scan in use, so it cannot be replayed", m_walk.name);
    }
    m_sensed = sensedOn(table, journeys.front());
    rewind();
}

std::optional<Metres> WalkReplay::truth() const
{
    return m_walk.marks.empty()
               ? std::nullopt
               : m_walk.at(std::clamp(m_time, m_walk.marks.front().time, m_walk.marks.back().time));
}

void WalkReplay::rewind()
{
    m_played = 0;
    m_time = timeOf(m_sensed.front());
}

std::vector<Sensed> WalkReplay::advance(Timestamp duration)
{
    m_time += duration;
    std::vector<Sensed> due;
    for (; !isOver() && timeOf(m_sensed[m_played]) <= m_time; ++m_played) {
        due.push_back(m_sensed[m_played]);
    }
    return due;
}

} // namespace waypost
