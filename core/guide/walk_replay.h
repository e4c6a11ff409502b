#pragma once

#include "core/guide/sensed.h"
#include "core/site/project.h"

namespace waypost {

/// Plays a recorded walk's scans and steps on the recording's own clock.
class WalkReplay {
public:
    /// Throws an Error if the walk has no timed scan in use.
    WalkReplay(Project project, Uid walk);

    const Walk& walk() const { return m_walk; }
    /// Where the marks say that the walker is now.
    std::optional<Metres> truth() const;
    bool isOver() const { return m_played == m_sensed.size(); }

    void rewind();
    std::vector<Sensed> advance(Timestamp duration);

private:
    Walk m_walk;
    std::vector<Sensed> m_sensed;
    size_t m_played = 0;
    Timestamp m_time = 0;
};

} // namespace waypost
