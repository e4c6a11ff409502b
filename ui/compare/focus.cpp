#include "ui/compare/focus.h"

#include "ui/widgets/text.h"

#include <QDateTime>

namespace waypost::ui {

QString titleOf(const Entry& entry)
{
    const QString name = qString(entry.contender.name());
    return entry.isKeptRun && !entry.run->isOwn()
               ? name + QDateTime::fromMSecsSinceEpoch(entry.run->created).toString(" · HH:mm:ss")
               : name;
}

SeriesStyle styleOf(const Entry& entry)
{
    SeriesStyle style = methodStyle(entry.contender.name());
    style.line = entry.isKeptRun ? Qt::DashDotDotLine : style.line;
    return style;
}

Focus::Focus(Workbench& bench) : m_bench(bench)
{
    connect(&bench, &Workbench::changed, this, &Focus::changed);
}

const Entry* Focus::method() const
{
    const Entry* selected = m_bench.entry(m_method);
    return selected || m_bench.entries().empty() ? selected : m_bench.entries().front();
}

const Entry* Focus::rival() const
{
    std::vector<const Entry*> others = m_bench.shown();
    std::erase(others, method());
    const auto chosen = std::ranges::find(others, m_rival, &Entry::key);
    return chosen != others.end() ? *chosen : others.empty() ? nullptr : others.front();
}

void Focus::selectMethod(const std::string& key)
{
    if (std::exchange(m_method, key) != key) {
        Q_EMIT changed();
    }
}

void Focus::selectRival(const std::string& key)
{
    if (std::exchange(m_rival, key) != key) {
        Q_EMIT changed();
    }
}

void Focus::setRange(const ErrorRange& range)
{
    m_range = range;
    Q_EMIT rangeChanged();
}

void Focus::pick(const Outcome* outcome)
{
    m_picked = outcome ? std::optional(*outcome) : std::nullopt;
    Q_EMIT changed();
    if (outcome) {
        Q_EMIT scanPicked();
    }
}

const Outcome* Focus::picked(const Entry* entry) const
{
    if (!m_picked || !entry || !entry->run) {
        return nullptr;
    }
    const auto& outcomes = entry->run->result.scoring.outcomes;
    const auto at = std::ranges::find_if(outcomes, [this](const Outcome& outcome) {
        return outcome.row == m_picked->row && outcome.fold == m_picked->fold &&
               outcome.truth == m_picked->truth;
    });
    return at == outcomes.end() ? nullptr : &*at;
}

} // namespace waypost::ui
