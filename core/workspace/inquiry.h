#pragma once

#include "core/site/project.h"
#include "core/workspace/job.h"

#include <utility>

namespace waypost {

/// Whether a pass over all of its scans or points would hold up the window.
inline bool isLarge(const Project& project)
{
    return project.scans.size() + project.points.size() > 8000;
}

/// A question that takes a pass over the project, and is asked again whenever that changes.
///
/// A small project answers at once. A large one answers in the background, and of the questions asked
/// meanwhile only the last comes next, so that a stream of changes neither piles up nor starves the view.
class Inquiry {
public:
    /// Calls `use(work(project))`. `work` must own all that it uses.
    template <class Work, class Use>
    void ask(const Project& project, const Work& work, const Use& use)
    {
        m_next = nullptr;
        if (!isLarge(project)) {
            m_job.cancel();
            use(work(project));
        } else if (m_job.isRunning()) {
            m_next = [this, project, work, use] { ask(project, work, use); };
        } else {
            m_job.start([project, work](const Task&) { return work(project); },
                        [this, use](auto&& answer) {
                            use(std::forward<decltype(answer)>(answer));
                            if (const auto next = std::exchange(m_next, nullptr)) {
                                next();
                            }
                        });
        }
    }

private:
    Job m_job;
    std::function<void()> m_next;
};

} // namespace waypost
