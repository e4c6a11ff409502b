#include "core/studies/notebook.h"

namespace waypost {
namespace {

bool hasSettings(const Settings& settings, const Settings& where)
{
    return std::ranges::includes(settings.values(), where.values());
}

StudyFigure::Curve& curveOf(StudyFigure& figure, const std::string& method)
{
    const auto known = std::ranges::find(figure.curves, method, &StudyFigure::Curve::method);
    return known != figure.curves.end() ? *known : figure.curves.emplace_back(StudyFigure::Curve{method});
}

} // namespace

bool isClearlyUnder(double value, double other)
{
    return value < 0.98 * other;
}

void Notebook::run(Part part)
{
    part.sweep.repeats = m_seeds;
    const double from = std::exchange(m_done, m_done + part.share);
    std::vector<SweepCell> cells = runSweep(part.sweep, m_task.part(from, m_done));
    std::ranges::stable_sort(cells, {}, &SweepCell::stage);
    for (SweepCell& cell : cells) {
        cell.at.set("part", part.name);
        if (!part.stage.empty()) {
            cell.at.set(part.stage, std::to_string(cell.stage));
        }
        if (part.annotate) {
            part.annotate(cell.at);
        }
        for (const Measure& measure : part.measures) {
            m_result.rows.push_back(
                {cell.contender, measure.name, measure.unit, measure.of(cell.result), {}, cell.at});
        }
        m_cells.push_back(std::move(cell));
    }
}

void Notebook::cite(const Measure& measure, const Settings& where,
                    const std::map<std::string, double>& figures)
{
    for (const auto& [method, figure] : figures) {
        m_result.rows[rowIndex(method, measure, where)].paper = figure;
    }
}

double Notebook::value(const std::string& method, const Measure& measure, const Settings& where) const
{
    return m_result.rows[rowIndex(method, measure, where)].value;
}

bool Notebook::isRanking(const std::vector<std::string>& methods, const Measure& measure,
                         const Settings& where) const
{
    const auto isOutOfOrder = [&](const std::string& method, const std::string& next) {
        return !isClearlyUnder(value(method, measure, where), value(next, measure, where));
    };
    return std::ranges::adjacent_find(methods, isOutOfOrder) == methods.end();
}

void Notebook::drawBars(const QString& title, const Measure& measure, const Settings& where)
{
    drawSweep(title, measure, where, {}, {});
    m_result.figures.back().kind = StudyFigure::Kind::Bars;
}

void Notebook::drawSweep(const QString& title, const Measure& measure, const Settings& where,
                         const std::string& axis, const QString& axisLabel)
{
    StudyFigure figure{StudyFigure::Kind::Sweep, title, axisLabel, measure.label};
    for (const StudyRow& row : m_result.rows) {
        if (row.metric == measure.name && hasSettings(row.settings, where)) {
            StudyFigure::Curve& curve = curveOf(figure, row.method);
            curve.x.push_back(axis.empty() ? 0 : row.settings.number(axis));
            curve.y.push_back(row.value);
            curve.paper.push_back(row.paper.value_or(NAN));
        }
    }
    m_result.figures.push_back(std::move(figure));
}

void Notebook::drawCdf(const QString& title, const Settings& where, const ErrorUnit& unit)
{
    StudyFigure figure{StudyFigure::Kind::Cdf, title, {}, unit.symbol.c_str()};
    for (const SweepCell& cell : m_cells) {
        if (hasSettings(cell.at, where)) {
            std::ranges::transform(cell.result.scoring.sortedErrors(),
                                   std::back_inserter(curveOf(figure, cell.contender).y),
                                   [&](double error) { return error * unit.perMetre; });
        }
    }
    m_result.figures.push_back(std::move(figure));
}

void Notebook::drawConvergence(const QString& title, const Settings& where)
{
    StudyFigure figure{StudyFigure::Kind::Course, title, Study::tr("Round"),
                       Study::tr("Best held-out RMSE (m)")};
    for (const SweepCell& cell : m_cells) {
        if (!hasSettings(cell.at, where)) {
            continue;
        }
        StudyFigure::Curve& curve = curveOf(figure, cell.contender);
        const auto& searches = cell.result.convergence;
        for (size_t round = 0; round < std::ranges::min(searches, {}, std::ranges::size).size(); ++round) {
            curve.x.push_back(static_cast<double>(round + 1));
            curve.y.push_back(0);
            for (const std::vector<double>& search : searches) {
                curve.y.back() += search[round] / static_cast<double>(searches.size());
            }
        }
    }
    m_result.figures.push_back(std::move(figure));
}

size_t Notebook::rowIndex(const std::string& method, const Measure& measure, const Settings& where) const
{
    const auto row = std::ranges::find_if(m_result.rows, [&](const StudyRow& candidate) {
        return candidate.method == method && candidate.metric == measure.name &&
               hasSettings(candidate.settings, where);
    });
    if (row == m_result.rows.end()) {
        fail("The study did not measure {} of {}", measure.name, method);
    }
    return row - m_result.rows.begin();
}

} // namespace waypost
