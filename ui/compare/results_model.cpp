#include "ui/compare/results_model.h"

#include "ui/compare/tables.h"
#include "ui/compare/wording.h"
#include "ui/widgets/theme.h"

#include <QApplication>

namespace waypost::ui {
namespace {

QVariant alignmentOfResult(int column)
{
    return QVariant::fromValue(Qt::AlignVCenter |
                               (column == ResultsModel::Name ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace

ResultsModel::ResultsModel(Workbench& bench, Session& session) : m_bench(bench), m_session(session)
{
    connect(&bench, &Workbench::changed, this, &ResultsModel::refresh);
    refresh();
}

int ResultsModel::rowOf(const Entry* entry) const
{
    const auto at = entry ? std::ranges::find(m_keys, entry->key) : m_keys.end();
    return at == m_keys.end() ? -1 : static_cast<int>(at - m_keys.begin());
}

void ResultsModel::setDistance(double metres)
{
    m_distance = metres;
    announceData();
}

bool ResultsModel::awaitsRetraining(const Entry& entry) const
{
    return !entry.isKeptRun && entry.ticked && entry.work == Entry::Work::None && m_bench.experiment() &&
           (!entry.run || entry.isEarly || m_bench.isStale(entry));
}

QString ResultsModel::verdict() const
{
    if (m_behind.size() < 2) {
        return {};
    }
    const std::vector<const Entry*> entries = m_bench.entries();
    const auto winner = std::ranges::find(entries, m_ranked.front(), &Entry::run);
    const QString best = winner == entries.end() ? QString() : titleOf(**winner);
    if (!std::ranges::all_of(m_behind, &std::optional<Interval>::has_value)) {
        return tr("Too few test points to say whether %1 is clearly best.").arg(best);
    }
    const bool isTied =
        std::any_of(m_behind.begin() + 1, m_behind.end(), [](auto gap) { return gap->contains(0); });
    return (isTied ? tr("≈ marks no clear difference from %1.") : tr("%1 is clearly best.")).arg(best);
}

int ResultsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_keys.size());
}

int ResultsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ResultsModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return role == Qt::TextAlignmentRole ? alignmentOfResult(section) : QVariant();
    }
    const LengthUnit& unit = m_session.unit();
    const std::array<std::pair<QString, QString>, ColumnCount> headings{{
        {tr("Error in %1").arg(unit.symbol), tr("The distance in 3-D from the truth to the fix")},
        {tr("Mean"), tr("The mean error. Rest on a figure for its 95% interval")},
        {tr("Median"), tr("Half of the scans err by less")},
        {tr("P75"), tr("75% of the scans err by less")},
        {tr("P95"), tr("95% of the scans err by less")},
        {tr("RMSE"), tr("The root of the mean squared error")},
        {tr("IPIN"), tr("P75 of the horizontal error plus 15 m for each floor missed")},
        {tr("Floor"), tr("The share of scans put on the right floor")},
        {tr("Within"), tr("The share of scans within %1").arg(unit.format(m_distance))},
        {tr("Radius"), tr("The share of scans inside their fix's radius, which aims at 90%")},
        {tr("No fix"), tr("Scans with no known transmitter. Each is charged the error of a blind guess")},
        {tr("Behind"), tr("How much greater the mean error is than the best")},
        {tr("Tune"), tr("The time spent on held-out places")},
        {tr("Train"), tr("The time of the final fit")},
        {tr("Per fix"), tr("The median time to locate one scan")},
        {tr("Size"), tr("The size of the model's file")},
        {},
    }};
    return role == Qt::DisplayRole ? headings.at(section).first : headings.at(section).second;
}

QVariant ResultsModel::data(const QModelIndex& index, int role) const
{
    const Entry* entry = entryAt(index.row());
    if (!entry) {
        return {};
    }
    const int column = index.column();
    const bool isFigure = column != Name && column != Action && entry->run;
    switch (role) {
    case Qt::DisplayRole:
        return column == Name ? titleOf(*entry) : isFigure ? figureText(*entry->run, column) : QString();
    case sortRole:
        if (column == Name) {
            return titleOf(*entry);
        }
        return isFigure ? std::fmin(figure(*entry->run, column), HUGE_VAL) : HUGE_VAL;
    case Qt::CheckStateRole:
        return column == Name ? QVariant(entry->ticked ? Qt::Checked : Qt::Unchecked) : QVariant();
    case Qt::DecorationRole:
        return decoration(*entry, column);
    case Qt::ToolTipRole:
        return plainToolTip(toolTip(*entry, column));
    case Qt::TextAlignmentRole:
        return alignmentOfResult(column);
    case Qt::ForegroundRole:
        return isFigure && (!entry->ticked || m_bench.isStale(*entry))
                   ? QApplication::palette().color(QPalette::Disabled, QPalette::Text)
                   : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(isFigure && entry->isEarly);
        font.setBold(column == Mean && m_ranked.size() > 1 && entry->run == m_ranked.front());
        return font;
    }
    default:
        return {};
    }
}

bool ResultsModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role == Qt::CheckStateRole) {
        m_bench.setTicked(m_keys.at(index.row()), value.toInt() == Qt::Checked);
    }
    return role == Qt::CheckStateRole;
}

Qt::ItemFlags ResultsModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
}

void ResultsModel::refresh()
{
    std::vector<std::string> keys;
    std::ranges::transform(m_bench.entries(), std::back_inserter(keys), &Entry::key);
    if (keys != m_keys) {
        beginResetModel();
        m_keys = std::move(keys);
        endResetModel();
    }
    judge();
    announceData();
}

void ResultsModel::judge()
{
    Runs ranked;
    for (const Entry* entry : m_bench.shown()) {
        if (!m_bench.isStale(*entry)) {
            ranked.push_back(entry->run);
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& run) { return run->metrics.mean; });
    if (ranked == m_ranked) {
        return;
    }
    m_ranked = std::move(ranked);
    m_behind.clear();
    m_job.start(
        [runs = m_ranked](const Task& task) {
            std::vector<std::optional<Interval>> behind;
            for (const auto& run : runs) {
                task.checkpoint();
                behind.push_back(differenceInterval(run->result.scoring, runs.front()->result.scoring));
            }
            return behind;
        },
        [this](std::vector<std::optional<Interval>> behind) {
            m_behind = std::move(behind);
            announceData();
        });
}

void ResultsModel::announceData()
{
    if (!m_keys.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, Name, Name);
    Q_EMIT verdictChanged();
}

std::optional<Interval> ResultsModel::behindBest(const Run& run) const
{
    for (size_t rank = 1; rank < m_behind.size(); ++rank) {
        if (m_ranked[rank].get() == &run) {
            return m_behind[rank];
        }
    }
    return std::nullopt;
}

double ResultsModel::figure(const Run& run, int column) const
{
    const Metrics& metrics = run.metrics;
    const Costs& costs = run.result.costs;
    if (column >= TuneTime) {
        const std::array values{costs.tuneSeconds, costs.trainSeconds, costs.fixSeconds, costs.modelBytes};
        return costs.modelBytes > 0 ? values.at(column - TuneTime) : NAN;
    }
    switch (column) {
    case Within:
        return shareWithin(run.result.scoring, m_distance);
    case RadiusHit:
        return metrics.radiusHit.value_or(NAN);
    case NoFix:
        return static_cast<double>(metrics.withoutFix);
    case Behind:
        return std::ranges::count(m_ranked, &run, &Runs::value_type::get) > 0
                   ? metrics.mean - m_ranked.front()->metrics.mean
                   : NAN;
    default:
        return std::array{metrics.mean, metrics.median, metrics.p75,     metrics.p95,
                          metrics.rmse, metrics.ipin,   metrics.floorHit}
            .at(column - Mean);
    }
}

QString ResultsModel::figureText(const Run& run, int column) const
{
    const double value = figure(run, column);
    if (std::isnan(value) || column == NoFix) {
        return formatNumber(value);
    }
    if (column >= TuneTime) {
        return column == Size ? formatBytes(static_cast<size_t>(value)) : formatSeconds(value);
    }
    if (column == FloorHit || column == Within || column == RadiusHit) {
        return formatShare(value);
    }
    const auto gap = behindBest(run);
    const bool isTied = (column == Mean || column == Behind) && gap && gap->contains(0);
    return (isTied ? "≈" : "") + Wording::length(value, m_session.unit());
}

QString ResultsModel::toolTip(const Entry& entry, int column) const
{
    QStringList lines{entry.failure};
    if (column == Action) {
        lines << (entry.work != Entry::Work::None ? tr("Cancel")
                  : awaitsRetraining(entry)       ? tr("Train again")
                                                  : "");
    } else if (const auto& run = entry.run) {
        const LengthUnit& unit = m_session.unit();
        const auto interval = column == Mean     ? run->meanInterval
                              : column == P75    ? run->p75Interval
                              : column == Behind ? behindBest(*run)
                                                 : std::nullopt;
        if (interval) {
            lines
                << tr("95% interval: %1 to %2").arg(unit.format(interval->low), unit.format(interval->high));
        }
        if (column == Name) {
            lines << Wording::settings(run->result.settings.front()) << Wording::split(run->split);
        }
        if (m_bench.isStale(entry)) {
            lines << tr("Stale: the scans, the split or the settings have changed since");
        } else if (entry.isEarly) {
            lines << tr("From a quick, early model");
        }
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QVariant ResultsModel::decoration(const Entry& entry, int column) const
{
    if (column == Name) {
        return swatchOf(styleOf(entry));
    }
    if (column != Action || (entry.work == Entry::Work::None && !awaitsRetraining(entry))) {
        return {};
    }
    return icon(entry.work != Entry::Work::None ? "x"
                : entry.failure.isEmpty()       ? "arrow-clockwise"
                                                : "exclamation-triangle");
}

} // namespace waypost::ui
