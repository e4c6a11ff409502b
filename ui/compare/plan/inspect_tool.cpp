#include "ui/compare/plan/inspect_tool.h"

namespace waypost::ui {

InspectTool::InspectTool(Focus& focus, const ArrowsLayer& arrows, const LayerBar& bar, const ScanStudy& study)
    : m_focus(focus), m_arrows(arrows), m_bar(bar), m_study(study)
{
}

QString InspectTool::hint() const
{
    const Entry* entry = m_focus.method();
    if (!entry || !entry->run) {
        return {};
    }
    if (const Answers* answers = m_study.answers()) {
        return m_bar.map() == LayerBar::Map::Belief && answers->belief.cells.empty()
                   ? tr("%1 gives no belief for this scan").arg(titleOf(*entry))
                   : tr("Click again for the point's next scan; Esc to leave");
    }
    if (const ErrorRange& range = m_focus.range(); !range.empty()) {
        const std::vector<double>& errors = entry->run->sortedErrors;
        const auto count =
            std::ranges::upper_bound(errors, range.high) - std::ranges::lower_bound(errors, range.low);
        return tr("In the range: %1 of all %2 scans. Click one to explain it").arg(count).arg(errors.size());
    }
    if (m_bar.map() == LayerBar::Map::Difference && !m_focus.rival()) {
        return tr("Tick a second method to see a difference");
    }
    return m_bar.map() == LayerBar::Map::Belief ? tr("Click a test scan to see the belief") : QString();
}

void InspectTool::click(const Pointer& pointer)
{
    std::vector<const Outcome*> outcomes = m_arrows.outcomesAt(pointer.view, pointer.screen);
    const auto picked = std::ranges::find_if(outcomes, [this](const Outcome* outcome) {
        return outcome == m_focus.picked(m_focus.method()) || outcome == m_focus.picked(m_focus.rival());
    });
    if (picked != outcomes.end()) {
        std::ranges::rotate(outcomes, picked + 1);
    }
    m_focus.pick(outcomes.empty() ? nullptr : outcomes.front());
}

bool InspectTool::key(int key)
{
    if (key != Qt::Key_Escape) {
        return false;
    }
    if (m_study.answers()) {
        m_focus.pick(nullptr);
    } else {
        m_focus.setRange({});
    }
    return true;
}

} // namespace waypost::ui
