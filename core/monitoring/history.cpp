#include "core/monitoring/history.h"

#include "core/methods/batch.h"
#include "core/methods/registry.h"
#include "core/methods/training.h"

namespace waypost {
namespace {

/// A period's scans by their use.
struct PeriodScans {
    ScanTable learnedFirst;
    ScanTable judged;
    bool isTest = false; ///< whether `judged` is never to be learned
};

PeriodScans sortOut(const ScanTable& period, bool isFirst)
{
    const auto inTest = [&](const Scan& scan) { return period.surveys[scan.survey].test; };
    const bool isTest = isFirst || std::ranges::any_of(period.scans, inTest);
    const auto isJudged = [&](const Scan& scan) { return isTest ? inTest(scan) : scan.position.has_value(); };
    return {period.select(period.rowsWhere(std::not_fn(isJudged))), period.select(period.rowsWhere(isJudged)),
            isTest};
}

/// A model that keeps learning, by whichever means its method has.
class Learner {
public:
    Learner(Model model, ScanTable learned) : m_model(std::move(model)), m_learned(std::move(learned)) {}

    /// Learning waits until the model is wanted, so that each period costs one update.
    void teach(const ScanTable& batch)
    {
        const std::vector<uint32_t> rows = learnableRows(m_model, batch);
        if (m_waiting) {
            m_waiting->append(batch.select(rows));
        } else if (!rows.empty()) {
            m_waiting = batch.select(rows);
        }
    }

    const Model& model(const Task& task)
    {
        if (m_waiting && m_model.method().online) {
            m_model = m_model.updated(*m_waiting, task);
        } else if (m_waiting) {
            m_learned.append(*m_waiting);
            const Model::Description& last = m_model.description();
            m_model = train(m_model.method(), m_learned, {last.settings, last.seed}, task).model;
        }
        m_hasLearned = m_hasLearned || m_waiting.has_value();
        m_waiting.reset();
        return m_model;
    }

    /// Whether `model` has given any but the first.
    bool hasLearned() const { return m_hasLearned; }

private:
    Model m_model;
    ScanTable m_learned;
    std::optional<ScanTable> m_waiting;
    bool m_hasLearned = false;
};

/// With each crowd scan where the model puts it, unless it is outside.
ScanTable withCrowdPlaced(ScanTable table, const Model& model, const Task& task)
{
    const std::vector<uint32_t> rows = table.rowsWhere([](const Scan& scan) { return !scan.position; });
    const std::vector<Fix> fixes = model.locate(table.select(rows), task);
    for (size_t i = 0; i < rows.size(); ++i) {
        if (fixes[i].status == FixStatus::Ok) {
            Position& at = table.scans[rows[i]].position.emplace(fixes[i].position);
            at.floor = findFloor(table.floors, model.floors()[at.floor].name).value();
        }
    }
    return table;
}

} // namespace

size_t PeriodReport::countOf(fusion::Change change) const
{
    return std::ranges::count(transmitters, change, &TransmitterChange::change);
}

double PeriodReport::staleShare() const
{
    return static_cast<double>(std::ranges::count_if(squares, &Staleness::isStale)) /
           static_cast<double>(std::max<size_t>(squares.size(), 1));
}

void monitor(const ScanTable& table, const MonitorOptions& options,
             const std::function<void(PeriodReport)>& onPeriod, const Task& task)
{
    const std::vector<Period> periods = periodsOf(table, options.by);
    if (periods.size() < 2) {
        fail("There is only one period: add a later survey, or crowd scans from another day");
    }
    const double step = 1 / static_cast<double>(periods.size());
    const ScanTable first = sortOut(table.select(periods[0].rows), true).learnedFirst;
    const Model frozen =
        train(methodNamed(options.method), first, {options.settings, options.seed}, task.part(0, step)).model;
    Learner learner(frozen, first);
    ChangeFinder changes(first);
    const auto learn = [&](ScanTable batch) {
        for (Scan& scan : batch.scans) {
            scan.position = options.crowdOnly ? std::nullopt : scan.position;
        }
        learner.teach(batch);
        return batch;
    };

    for (size_t index = 0; index < periods.size(); ++index) {
        task.progress(step * static_cast<double>(std::max<size_t>(index, 1)));
        const ScanTable all = table.select(periods[index].rows);
        PeriodScans scans = sortOut(all, index == 0);
        const ScanTable learned = index > 0 ? learn(std::move(scans.learnedFirst)) : table.select({});
        const Model updated = learner.model(task.silent());
        PeriodReport report{periods[index].name, periods[index].time, all.size(),
                            scoreModel(frozen, scans.judged, task.silent())};
        report.updated =
            learner.hasLearned() ? scoreModel(updated, scans.judged, task.silent()) : report.frozen;
        if (index > 0) {
            const ScanTable placed = withCrowdPlaced(all, updated, task.silent());
            report.transmitters = changes.transmitters(placed);
            report.squares = changes.staleness(placed);
        }
        changes.resurvey(learned);
        if (!scans.isTest) {
            changes.resurvey(learn(std::move(scans.judged)));
        }
        onPeriod(std::move(report));
    }
}

} // namespace waypost
