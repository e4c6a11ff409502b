#pragma once

#include "core/base/task.h"

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace waypost {

enum class Optimiser : uint8_t {
    Brent, ///< parabolic steps along each axis in turn
    Gwo,   ///< grey wolves
    Igwo,  ///< improved: an even start, a slow decay, and leaders weighted by their errors
    Cgwo,  ///< chaotic: a logistic start, a cosine decay, and Cauchy mutation of the leader
    Ga,    ///< a genetic algorithm
    Foa,   ///< fruit flies
};

constexpr std::array<std::string_view, 6> optimiserNames{"brent", "gwo", "igwo", "cgwo", "ga", "foa"};

/// NaN counts as worse than any number.
using Objective = std::function<double(std::span<const double> at)>;

struct Search {
    std::vector<double> low; ///< the corners of the box to search, one entry a dimension
    std::vector<double> high;
    size_t population = 100;
    /// To Brent's search a round is one evaluation. It stops once it has converged, or has made as many
    /// as a population would.
    size_t rounds = 50;
    uint64_t seed = 1;
    bool concurrent = false; ///< the objective may run on several threads at once
    Task task;
    std::function<void(double best)> onRound; ///< may be empty
};

struct Minimum {
    std::vector<double> at;
    double value = 0;
    std::vector<double> curve; ///< the least value so far, after each round
};

/// The best spot that the optimiser visits. It never evaluates outside the box.
Minimum minimise(Optimiser optimiser, const Objective& objective, const Search& search);

} // namespace waypost
