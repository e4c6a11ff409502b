#include "core/evaluation/sweep.h"

#include "core/methods/registry.h"

namespace waypost {
namespace {

std::vector<Settings> combinationsOf(const std::vector<Axis>& axes, Axis::Target target)
{
    std::vector<Settings> combinations(1);
    for (const Axis& axis : axes) {
        if (axis.target != target) {
            continue;
        }
        if (axis.values.empty()) {
            fail("The sweep has no values of {}", axis.name);
        }
        std::vector<Settings> extended;
        for (const Settings& combination : combinations) {
            for (const std::string& value : axis.values) {
                extended.push_back(combination);
                extended.back().set(axis.name, value);
            }
        }
        combinations = std::move(extended);
    }
    return combinations;
}

struct SweepEntrant {
    Contender contender;
    Settings at;
};

/// Each contender at each combination of the method axes. A bad value fails here, before any work.
std::vector<SweepEntrant> entrantsOf(const Sweep& sweep)
{
    std::vector<SweepEntrant> entrants;
    for (const Settings& at : combinationsOf(sweep.axes, Axis::Target::Method)) {
        for (Contender contender : sweep.contenders) {
            const auto& parameters = methodNamed(contender.method).parameters;
            for (const auto& [name, value] : at.values()) {
                if (std::ranges::count(parameters, name, &Parameter::name) > 0) {
                    contender.settings.set(name, value);
                }
            }
            contender.settings = contender.settings.checked(parameters);
            entrants.push_back({std::move(contender), at});
        }
    }
    return entrants;
}

} // namespace

std::vector<SweepCell> runSweep(const Sweep& sweep, const Task& task)
{
    const std::vector<SweepEntrant> entrants = entrantsOf(sweep);
    const std::vector<Settings> dataSettings = combinationsOf(sweep.axes, Axis::Target::Data);
    const double step = 1.0 / static_cast<double>(dataSettings.size() * entrants.size() * sweep.repeats);
    double done = 0;

    std::vector<SweepCell> cells;
    for (const Settings& data : dataSettings) {
        const size_t firstCell = cells.size();
        for (int repeat = 0; repeat < sweep.repeats; ++repeat) {
            task.progress(done);
            const Trial trial = sweep.trial(data, repeat);
            size_t cell = firstCell;
            for (auto [contender, at] : entrants) {
                for (const auto& [name, value] : data.values()) {
                    at.set(name, value);
                }
                std::vector<TrialResult> results = runTrial(contender, trial, task.part(done, done + step));
                done += step;
                for (size_t stage = 0; stage < results.size(); ++stage, ++cell) {
                    if (cell == cells.size()) {
                        cells.push_back({contender.name(), at, stage});
                    }
                    cells[cell].result.append(std::move(results[stage]));
                }
            }
        }
    }
    return cells;
}

} // namespace waypost
