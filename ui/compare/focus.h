#pragma once

#include "core/workspace/workbench.h"
#include "ui/charts/series_style.h"

namespace waypost::ui {

using Entry = Workbench::Entry;

QString titleOf(const Entry& entry);
SeriesStyle styleOf(const Entry& entry);

/// A range of errors, in metres.
struct ErrorRange {
    double low = 0;
    double high = 0;

    bool empty() const { return low >= high; }
    bool contains(double error) const { return !empty() && low <= error && error <= high; }
};

/// What the user is looking at, which links Compare's views.
class Focus : public QObject {
    Q_OBJECT

public:
    explicit Focus(Workbench& bench);

    Workbench& bench() const { return m_bench; }

    /// The selected entry, or else the first. Null if there is none.
    const Entry* method() const;
    /// The one that it is set against, or else the first other that has a result. It may be null.
    const Entry* rival() const;
    void selectMethod(const std::string& key);
    void selectRival(const std::string& key);

    const ErrorRange& range() const { return m_range; }
    void setRange(const ErrorRange& range);

    /// A test scan, or null for none.
    void pick(const Outcome* outcome);
    /// What became of the picked scan in this entry's run. Null if that did not test it.
    const Outcome* picked(const Entry* entry) const;

signals:
    /// The entries, their results, or the choice among them.
    void changed();
    void rangeChanged();
    /// The user has picked a scan. `changed` comes too.
    void scanPicked();

private:
    Workbench& m_bench;
    std::string m_method;
    std::string m_rival;
    ErrorRange m_range;
    std::optional<Outcome> m_picked;
};

} // namespace waypost::ui
