#include "core/numerics/optimisers/pursuit.h"

#include <boost/math/tools/minima.hpp>

namespace waypost {
namespace {

/// Brent's search finds the bottom of one valley, so a coarse look along the axis chooses the valley.
void descendAlong(size_t dimension, Pursuit& pursuit, size_t budget)
{
    constexpr int looks = 8;
    constexpr int bitsOfPrecision = 16;
    const double low = pursuit.search().low[dimension];
    const double high = pursuit.search().high[dimension];
    const auto left = [&] { return budget - pursuit.best().curve.size(); };
    const auto valueAt = [&](double x) {
        std::array spot{Candidate{pursuit.best().at}};
        spot[0].at[dimension] = x;
        pursuit.evaluate(spot);
        pursuit.endRound(budget);
        return spot[0].value;
    };

    const double step = (high - low) / looks;
    for (int look = 0; look < looks && left() > 0; ++look) {
        valueAt(low + (look + 0.5) * step);
    }
    if (left() > 1) {
        const double x = pursuit.best().at[dimension];
        std::uintmax_t steps = left() - 1;
        boost::math::tools::brent_find_minima(valueAt, std::max(low, x - step), std::min(high, x + step),
                                              bitsOfPrecision, steps);
    }
}

} // namespace

void descendByBrent(Pursuit& pursuit)
{
    const size_t budget = pursuit.search().population * pursuit.search().rounds;
    std::array middle{pursuit.spread([](size_t, size_t) { return 0.5; }).front()};
    pursuit.evaluate(middle);
    pursuit.endRound(budget);
    for (bool isGaining = true; isGaining;) {
        const double before = pursuit.best().value;
        for (size_t dimension = 0; dimension < pursuit.dimensions(); ++dimension) {
            descendAlong(dimension, pursuit, budget);
        }
        isGaining = pursuit.dimensions() > 1 && before - pursuit.best().value > 1e-6 * std::abs(before);
    }
}

} // namespace waypost
