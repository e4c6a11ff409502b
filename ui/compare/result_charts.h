#pragma once

#include "core/evaluation/sweep.h"
#include "ui/charts/chart.h"
#include "ui/compare/focus.h"
#include "ui/widgets/text.h"

#include <QCoreApplication>

namespace waypost::ui {

/// A finished sweep over one axis.
struct SweepResult {
    Parameter parameter;
    std::vector<SweepCell> cells;
    std::vector<Metrics> metrics; ///< one a cell
    std::shared_ptr<const Experiment> experiment;
    std::string command;
};

/// The workbench's ticked results as charts. Stale ones are faded.
class ResultCharts {
    Q_DECLARE_TR_FUNCTIONS(ResultCharts)

public:
    ResultCharts(const Workbench& bench, LengthUnit unit) : m_bench(bench), m_unit(std::move(unit)) {}

    Chart cdf() const;
    Chart boxes() const;
    /// Mean error against `costOf(const Costs&)`.
    Chart costs(const QString& label, double (*costOf)(const Costs&)) const;
    Chart convergence() const;
    Chart sweep(const SweepResult* sweep) const;

private:
    SeriesStyle fadedIfStale(const Entry& entry) const;
    std::vector<double> inUnit(std::vector<double> metres) const;
    QString errorLabel(const QString& what) const;
    /// A chart may be exported, so it says for itself if its data is simulated.
    QString marked(const QString& label) const;
    static QString markedIf(bool simulated, const QString& label);

    const Workbench& m_bench;
    LengthUnit m_unit;
};

} // namespace waypost::ui
