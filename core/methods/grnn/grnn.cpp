#include "core/methods/grnn/grnn.h"

#include "core/methods/common/parameters.h"
#include "core/methods/grnn/held_out_error.h"
#include "core/methods/tuning.h"
#include "core/numerics/optimiser.h"

namespace waypost {
namespace {

constexpr Range sigmaRange{1e-3, 1};

class Grnn : public Estimator {
public:
    Grnn(RadioMap map, const Settings& settings) : m_map(std::move(map)), m_sigma(settings.number("sigma")) {}

    Estimate estimate(Fingerprint scan) const override
    {
        // Weights count from the nearest scan's, so that they cannot all underflow.
        const double twiceVariance = 2 * m_sigma * m_sigma;
        const std::vector<Neighbour> near =
            m_map.nearlyNearest(scan, static_cast<float>(HeldOutError::negligible * twiceVariance));
        const double least = near.front().distance;
        std::vector<Vote> votes;
        votes.reserve(near.size());
        for (const auto [distance, row] : near) {
            votes.push_back({row, std::exp((least - distance) * (least + distance) / twiceVariance)});
        }
        return m_map.ballot().mean(votes);
    }

    void save(Parts& parts) const override { m_map.save(parts); }

private:
    RadioMap m_map;
    double m_sigma;
};

RadioMap grnnMap(const TrainingSet& set, const Settings& settings)
{
    const LevelScale scale = levelScale(set, settings);
    return {scale, scale(set.scans), set.positions, Metric::Euclidean};
}

/// Sets σ to the best that the optimiser finds, and returns its error.
double searchSigma(Optimiser optimiser, const HeldOutError& error, Settings& settings,
                   const FitContext& context)
{
    // The populations search σ itself, as published. Brent's search does better on its logarithm.
    const bool isBrent = optimiser == Optimiser::Brent;
    Search search{.low = {isBrent ? std::log(sigmaRange.low) : sigmaRange.low},
                  .high = {isBrent ? std::log(sigmaRange.high) : sigmaRange.high},
                  .seed = context.seed,
                  .concurrent = true,
                  .task = context.task,
                  .onRound = context.onRound};
    if (!isBrent) {
        search.population = settings.integer("population");
        search.rounds = settings.integer("rounds");
    }
    const auto sigmaAt = [&](std::span<const double> at) { return isBrent ? std::exp(at[0]) : at[0]; };
    const Minimum best =
        minimise(optimiser, [&](std::span<const double> at) { return error(sigmaAt(at)); }, search);
    settings.set("sigma", fmt::format("{:.4g}", sigmaAt(best.at)));
    return best.value;
}

/// Chooses the scale, each at its own best σ, and only then runs the method's own optimiser.
Settings grnnSettings(Optimiser optimiser, const Method& method, const TrainingSet& set,
                      const Settings& given, const FitContext& context)
{
    const FitContext quiet{context.seed, context.task.silent()};
    const bool isSigmaOpen = !given.contains("sigma");
    Settings best = given.completed(method.parameters);
    std::optional<HeldOutError> bestCurve;
    double least = 0;
    const auto consider = [&](Settings settings) {
        HeldOutError error(grnnMap(set, settings), set, quiet);
        const double value = isSigmaOpen ? searchSigma(Optimiser::Brent, error, settings, quiet)
                                         : error(settings.number("sigma"));
        if (!bestCurve || value < least) {
            least = value;
            best = std::move(settings);
            bestCurve = std::move(error);
        }
    };
    consider(best);
    for (const Parameter& parameter : method.parameters) {
        for (const std::string& choice : parameter.choices) {
            if (!given.contains(parameter.name) && choice != parameter.preset) {
                Settings settings = best;
                settings.set(parameter.name, choice);
                consider(settings);
            }
        }
    }
    if (isSigmaOpen) {
        searchSigma(optimiser, *bestCurve, best, context);
    }
    return best;
}

Tuning tuneGrnn(Optimiser optimiser, const Method& method, const TrainingSet& set, const Settings& given,
                const FitContext& context)
{
    const bool isOnePlace =
        std::ranges::count(set.positions, set.positions.front()) == std::ssize(set.positions);
    const Settings settings =
        isOnePlace ? given : grnnSettings(optimiser, method, set, given, context.part(0, 0.9));
    return searchCandidates(method, set, settings, context.part(0.9, 1));
}

Method grnnMethod(std::string name, std::string_view finder, Optimiser optimiser)
{
    Method method{
        .name = std::move(name),
        .family = "General regression networks",
        .summary =
            fmt::format("A Gaussian-weighted mean of the surveyed scans, its width found by {}", finder),
        .parameters = {tuned(realParameter("sigma", "σ, the width of the Gaussian, on inputs from 0 to 1",
                                           0.1, sigmaRange, {0.003, 0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1})),
                       tuned(lengthParameter("raw")), tuned(representationParameter("positive"))},
        .fit =
            [](const TrainingSet& set, const Settings& settings, const FitContext& context) {
                context.task.checkpoint();
                return std::make_unique<Grnn>(grnnMap(set, settings), settings);
            },
        .load =
            [](const Parts& parts, const Frame& frame, const Settings& settings) {
                return std::make_unique<Grnn>(RadioMap(parts, frame), settings);
            },
        .tune = std::bind_front(tuneGrnn, optimiser)};
    if (optimiser != Optimiser::Brent) {
        std::ranges::move(searchParameters(100, 50), std::back_inserter(method.parameters));
    }
    return method;
}

} // namespace

std::vector<Method> grnnMethods()
{
    return {grnnMethod("grnn", "Brent's search", Optimiser::Brent),
            grnnMethod("igwo-grnn", "improved grey wolves", Optimiser::Igwo),
            grnnMethod("gwo-grnn", "grey wolves", Optimiser::Gwo),
            grnnMethod("cgwo-grnn", "chaotic grey wolves", Optimiser::Cgwo),
            grnnMethod("ga-grnn", "a genetic algorithm", Optimiser::Ga),
            grnnMethod("foa-grnn", "fruit flies", Optimiser::Foa)};
}

} // namespace waypost
