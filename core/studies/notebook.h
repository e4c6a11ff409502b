#pragma once

#include "core/evaluation/sweep.h"
#include "core/studies/measures.h"
#include "core/studies/study.h"

namespace waypost {

/// Runs a study's sweeps, and turns their cells into rows, figures and verdicts.
///
/// A `where` picks the cells or rows that have all of its settings.
class Notebook {
public:
    struct Part {
        std::string name;
        double share = 1; ///< of the study's time, for the progress bar
        Sweep sweep;      ///< it is repeated once a seed
        std::vector<Measure> measures;
        std::string stage;                       ///< the setting that numbers a trial's stages, if it has any
        std::function<void(Settings&)> annotate; ///< may add to each cell's settings
    };

    Notebook(int seeds, Task task) : m_seeds(seeds), m_task(std::move(task)) {}

    void run(Part part);
    /// Puts the paper's figures, by method, beside ours.
    void cite(const Measure& measure, const Settings& where, const std::map<std::string, double>& figures);

    double value(const std::string& method, const Measure& measure, const Settings& where) const;
    /// Whether each method's value is clearly under the next one's.
    bool isRanking(const std::vector<std::string>& methods, const Measure& measure,
                   const Settings& where) const;
    void claim(QString text, bool reproduced) { m_result.claims.push_back({std::move(text), reproduced}); }

    void drawBars(const QString& title, const Measure& measure, const Settings& where);
    void drawSweep(const QString& title, const Measure& measure, const Settings& where,
                   const std::string& axis, const QString& axisLabel);
    void drawCdf(const QString& title, const Settings& where, const ErrorUnit& unit = {});
    /// The searches' best error by round, as the mean over the seeds.
    void drawConvergence(const QString& title, const Settings& where);

    const StudyResult& result() const { return m_result; }

private:
    size_t rowIndex(const std::string& method, const Measure& measure, const Settings& where) const;

    int m_seeds;
    Task m_task;
    double m_done = 0;
    std::vector<SweepCell> m_cells;
    StudyResult m_result;
};

/// By over 2%. Less is within what another seed changes.
bool isClearlyUnder(double value, double other);

} // namespace waypost
