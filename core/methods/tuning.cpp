#include "core/methods/tuning.h"

#include "core/base/text.h"
#include "core/numerics/optimiser.h"

namespace waypost {
namespace {

/// Tries settings on the same folds, each only once, and keeps the best.
class Tuner {
public:
    Tuner(const Method& method, std::vector<Holdout> folds, const Settings& start, const FitContext& context)
        : m_method(method), m_folds(std::move(folds)), m_context(context)
    {
        errorWith(start);
    }

    const Tuning& best() const { return m_best; }
    double bestError() const { return m_errors.at(m_best.settings.values()); }

    double errorWith(const Settings& settings)
    {
        const auto [known, isNew] = m_errors.try_emplace(settings.values());
        if (isNew) {
            Tuning trial{settings};
            for (const Holdout& fold : m_folds) {
                trial.append(trySettings(m_method, fold, settings, m_context));
            }
            known->second = meanError(trial.estimates, trial.truths);
            if (m_errors.size() == 1 || known->second < bestError()) {
                m_best = std::move(trial);
            }
        }
        return known->second;
    }

    /// Whether the best settings are better still with this one changed, which they then are.
    bool gainsBy(const Parameter& parameter, const std::string& value)
    {
        const double before = bestError();
        return errorWith(bestWith(parameter, value)) < before;
    }

    /// Undoes a change that made no difference: a search must not pick at random what it cannot judge.
    void restorePreset(const Parameter& parameter)
    {
        const Settings plain = bestWith(parameter, parameter.preset);
        if (errorWith(plain) == bestError()) {
            m_best.settings = plain;
        }
    }

private:
    Settings bestWith(const Parameter& parameter, const std::string& value) const
    {
        Settings settings = m_best.settings;
        settings.set(parameter.name, value);
        return settings;
    }

    const Method& m_method;
    std::vector<Holdout> m_folds;
    const FitContext& m_context;
    std::map<Settings::Values, double> m_errors;
    Tuning m_best;
};

double candidateNumber(const std::string& candidate)
{
    return parseNumber(candidate).value();
}

void tryAll(Tuner& tuner, const Parameter& parameter)
{
    for (const std::string& candidate : parameter.candidates) {
        tuner.gainsBy(parameter, candidate);
    }
}

/// Steps up through the candidates, or else down, while the error falls.
void climb(Tuner& tuner, const Parameter& parameter)
{
    if (parameter.kind == Parameter::Kind::Choice) {
        tryAll(tuner, parameter);
        return;
    }
    const auto now = [&] { return tuner.best().settings.number(parameter.name); };
    std::vector<std::string> steps = parameter.candidates;
    std::ranges::sort(steps, {}, candidateNumber);
    for (const double direction : {1, -1}) {
        for (const std::string& step : steps) {
            if (direction * (candidateNumber(step) - now()) > 0 && !tuner.gainsBy(parameter, step)) {
                break;
            }
        }
        std::ranges::reverse(steps);
    }
}

void sweepUntilSettled(Tuner& tuner, std::span<const Parameter> open,
                       void (*improve)(Tuner&, const Parameter&), const FitContext& context)
{
    constexpr size_t mostPasses = 3;
    for (size_t step = 0, unchanged = 0; step < mostPasses * open.size() && unchanged < open.size(); ++step) {
        const double before = tuner.bestError();
        improve(tuner, open[step % open.size()]);
        unchanged = tuner.bestError() < before ? 1 : unchanged + 1;
        context.task.progress(static_cast<double>(step + 1) / static_cast<double>(mostPasses * open.size()));
    }
}

/// The value at `share` of the way through a parameter's candidates. Two digits are as much as held-out
/// places can tell, and let a search that has converged reuse its trials.
std::string valueAtShare(const Parameter& parameter, double share)
{
    const std::vector<std::string>& candidates = parameter.candidates;
    if (parameter.kind == Parameter::Kind::Choice) {
        const auto index = static_cast<size_t>(share * static_cast<double>(candidates.size()));
        return candidates[std::min(index, candidates.size() - 1)];
    }
    const auto [first, last] = std::ranges::minmax(candidates, {}, candidateNumber);
    const double low = candidateNumber(first);
    const double high = candidateNumber(last);
    double value =
        parameter.logarithmic && low > 0 ? low * std::pow(high / low, share) : std::lerp(low, high, share);
    value = std::clamp(candidateNumber(fmt::format("{:.2g}", value)), low, high);
    return fmt::format("{}", parameter.kind == Parameter::Kind::Integer ? std::round(value) : value);
}

void optimiseSettings(Tuner& tuner, Optimiser optimiser, std::span<const Parameter> open,
                      const FitContext& context)
{
    const Settings start = tuner.best().settings;
    const auto errorAt = [&](std::span<const double> shares) {
        Settings settings = start;
        for (size_t i = 0; i < open.size(); ++i) {
            settings.set(open[i].name, valueAtShare(open[i], shares[i]));
        }
        return tuner.errorWith(settings);
    };
    // Each evaluation is a whole fit, so the population is small.
    minimise(optimiser, errorAt,
             {.low = std::vector(open.size(), 0.0),
              .high = std::vector(open.size(), 1.0),
              .population = 10,
              .rounds = 12,
              .seed = context.seed,
              .task = context.task,
              .onRound = context.onRound});
    for (const Parameter& parameter : open) {
        tuner.restorePreset(parameter);
    }
}

/// One fold, as a rule. But a crowd often comes with so few labelled scans that a fifth of them would
/// choose among its many settings by luck.
std::vector<Holdout> tuningFolds(const Method& method, const TrainingSet& set, uint64_t seed)
{
    const size_t enoughScans = method.usesCrowd && set.crowd.size() > 4 * set.scans.size() ? 150 : 1;
    std::vector<Holdout> folds;
    for (uint32_t fold = 0, scans = 0; fold < holdoutFolds && scans < enoughScans; ++fold) {
        if (auto holdout = holdOutPlaces(set, seed, fold); holdout && !holdout->scans.empty()) {
            scans += holdout->scans.size();
            folds.push_back(std::move(*holdout));
        }
    }
    return folds;
}

/// Runs `search` over the parameters that have candidates, are not given, and that `isOpen` accepts.
Tuning tuneOpen(const Method& method, const TrainingSet& set, const Settings& given,
                const FitContext& context, bool (*isOpen)(const Parameter&),
                const std::function<void(Tuner&, std::span<const Parameter>)>& search)
{
    std::vector<Holdout> folds = tuningFolds(method, set, context.seed);
    if (folds.empty()) {
        return {given.completed(method.parameters)};
    }
    std::vector<Parameter> open;
    std::ranges::copy_if(method.parameters, std::back_inserter(open), [&](const Parameter& parameter) {
        return !parameter.candidates.empty() && !given.contains(parameter.name) && isOpen(parameter);
    });
    Tuner tuner(method, std::move(folds), given.completed(method.parameters), context);
    if (!open.empty()) {
        search(tuner, open);
    }
    return tuner.best();
}

} // namespace

double meanError(std::span<const Estimate> estimates, std::span<const Position> truths)
{
    double total = 0;
    for (size_t row = 0; row < truths.size(); ++row) {
        total += distance(estimates[row].position, truths[row]);
    }
    return total / static_cast<double>(truths.size());
}

Tuning trySettings(const Method& method, const Holdout& holdout, const Settings& settings,
                   const FitContext& context)
{
    const auto estimator = method.fit(holdout.training, settings, {context.seed, context.task.silent()});
    return {settings, estimator->estimateAll(holdout.scans, context.task.silent()), holdout.positions};
}

Tuning searchCandidates(const Method& method, const TrainingSet& set, const Settings& given,
                        const FitContext& context)
{
    return tuneOpen(
        method, set, given, context, [](const Parameter& parameter) { return parameter.tuned; },
        [&](Tuner& tuner, std::span<const Parameter> open) {
            sweepUntilSettled(tuner, open, climb, context);
        });
}

std::vector<std::string> tunerNames()
{
    std::vector<std::string> names{"grid"};
    names.insert(names.end(), optimiserNames.begin(), optimiserNames.end());
    return names;
}

Tuning searchWith(std::string_view tuner, const Method& method, const TrainingSet& set, const Settings& given,
                  const FitContext& context)
{
    const std::string name =
        Parameter{.name = "The tuner", .kind = Parameter::Kind::Choice, .choices = tunerNames()}.checked(
            tuner);
    const auto* const optimiser = std::ranges::find(optimiserNames, name);
    return tuneOpen(
        method, set, given, context,
        [](const Parameter& parameter) {
            return parameter.tuned || parameter.kind != Parameter::Kind::Choice;
        },
        [&](Tuner& trials, std::span<const Parameter> open) {
            if (optimiser == optimiserNames.end()) {
                sweepUntilSettled(trials, open, tryAll, context);
            } else {
                optimiseSettings(trials, static_cast<Optimiser>(optimiser - optimiserNames.begin()), open,
                                 context);
            }
        });
}

} // namespace waypost
