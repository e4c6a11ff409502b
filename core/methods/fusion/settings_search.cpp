#include "core/methods/fusion/settings_search.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/methods/fusion/ensemble.h"
#include "core/methods/tuning.h"
#include "core/site/places.h"

#include <numeric>

namespace waypost::fusion {
namespace {

constexpr size_t heldPlaces = 400;
constexpr size_t heldScans = 600; // in all the folds

/// Regression needs levels that change smoothly from place to place: light's, or those of a few
/// transmitters that are heard nearly everywhere.
bool suitsRegression(const TrainingSet& set)
{
    return set.frame.unit == SignalUnit::Linear ||
           4 * set.scans.readings().size() >= 3 * set.scans.size() * set.transmitterCount();
}

/// A walk's scans lie much closer than a survey's points, and say less each, so they need wider smoothing.
Settings startFor(const Method& method, const TrainingSet& set, const Settings& given)
{
    Settings start = given.completed(method.parameters);
    const auto walked =
        std::ranges::count_if(set.provenance, [](const Provenance& scan) { return scan.walk.has_value(); });
    const bool eachElsewhere = 2 * groupByPlace(set.positions).size() > set.positions.size();
    if (2 * walked > std::ssize(set.provenance) && eachElsewhere && !given.contains("smoothing")) {
        start.set("smoothing", "1.2");
    }
    return start;
}

class SettingsSearch {
public:
    SettingsSearch(const Method& method, std::vector<Holdout> folds, Settings given, const Settings& start,
                   const Task& task)
        : m_method(method), m_folds(std::move(folds)), m_given(std::move(given)), m_task(task.silent())
    {
        for (Holdout& fold : m_folds) {
            fold.positions.resize(std::min(fold.positions.size(), heldScans / m_folds.size()));
            std::vector<uint32_t> rows(fold.positions.size());
            std::iota(rows.begin(), rows.end(), 0);
            fold.scans = Contrast(fold.training.scans, fold.training.frame.unit)(fold.scans.select(rows));
        }
        m_best = trial(start);
    }

    const Tuning& best() const { return m_best; }

    /// Steps up through the setting's candidates, or else down, while the error falls by enough to believe.
    void climb(const std::string& name)
    {
        if (!isOpen(name)) {
            return;
        }
        std::vector<std::string> steps =
            std::ranges::find(m_method.parameters, name, &Parameter::name)->candidates;
        const double start = m_best.settings.number(name);
        for (const double direction : {1, -1}) {
            for (const std::string& step : steps) {
                if (m_best.settings.number(name) * direction >= start * direction &&
                    (*parseNumber(step) - start) * direction > 0 && !gainsBy(name, step)) {
                    break;
                }
            }
            std::ranges::reverse(steps);
        }
    }

    /// Tunes the regression as if it answered alone, and keeps it only if some share of it helps.
    void tryRegression()
    {
        const Tuning without = m_best;
        if (isOpen("regression")) {
            m_best = trial(bestWith("regression", "1"));
        }
        for (const char* name : {"regression-ridge", "regression-places", "regression-ridge", "regression"}) {
            climb(name);
        }
        if (errorOf(without) < errorOf(m_best)) {
            m_best = without;
        }
    }

private:
    static double errorOf(const Tuning& tuning) { return meanError(tuning.estimates, tuning.truths); }

    bool isOpen(const std::string& name) const
    {
        return m_best.settings.contains(name) && !m_given.contains(name);
    }

    Settings bestWith(const std::string& name, const std::string& value) const
    {
        Settings settings = m_best.settings;
        settings.set(name, value);
        return settings;
    }

    bool gainsBy(const std::string& name, const std::string& value)
    {
        Tuning next = trial(bestWith(name, value));
        // Held-out places are few, and kinder than another day or device, so a preset yields only to a clear
        // gain.
        const double least = name.starts_with("regression") ? 0 : 0.03;
        if (errorOf(next) >= (1 - least) * errorOf(m_best)) {
            return false;
        }
        m_best = std::move(next);
        return true;
    }

    Tuning trial(const Settings& settings)
    {
        const Recipe recipe = Recipe(settings).quick();
        const std::pair key(recipe.smoothing, recipe.regression > 0);
        if (m_fittedFor != key) {
            m_ensembles.assign(m_folds.size(), std::nullopt);
            parallelFor(m_folds.size(), [&](size_t fold) {
                m_ensembles[fold].emplace(atlasOf(m_folds[fold].training, recipe), recipe, m_task);
            });
            m_fittedFor = key;
        }
        Tuning tuning{settings};
        for (size_t fold = 0; fold < m_folds.size(); ++fold) {
            tuning.append({{},
                           m_ensembles[fold]->estimateAll(m_folds[fold].scans, recipe, m_task),
                           m_folds[fold].positions});
        }
        return tuning;
    }

    const Method& m_method;
    std::vector<Holdout> m_folds;
    Settings m_given;
    Task m_task;
    std::optional<std::pair<double, bool>> m_fittedFor;
    std::vector<std::optional<Ensemble>> m_ensembles; ///< one a fold
    Tuning m_best;
};

} // namespace

Tuning searchSettings(const Method& method, const TrainingSet& set, const Settings& given,
                      const FitContext& context)
{
    std::vector<Holdout> folds = holdOutFolds(set, context.seed, heldPlaces);
    if (folds.empty()) {
        return {given.completed(method.parameters)};
    }
    SettingsSearch search(method, std::move(folds), given, startFor(method, set, given), context.task);
    context.task.progress(0.2);
    search.climb("trust");
    context.task.progress(0.4);
    search.climb("smoothing");
    context.task.progress(0.9);
    if (suitsRegression(set) || given.contains("regression")) {
        search.tryRegression();
    }
    return search.best();
}

} // namespace waypost::fusion
