#pragma once

#include "core/methods/registry.h"
#include "core/numerics/blas.h"
#include "tests/support/testing.h"
#include "tests/support/toy_site.h"

namespace waypost::testing {

/// With the presets for the rest: nothing is tuned.
inline std::unique_ptr<Estimator> fitted(std::string_view name, const TrainingSet& set,
                                         const Settings& settings = {})
{
    useSerialBlas();
    const Method& method = methodNamed(name);
    return method.fit(set, settings.checked(method.parameters).completed(method.parameters), {});
}

inline Settings operator+(Settings settings, const Settings& more)
{
    for (const auto& [name, value] : more.values()) {
        settings.set(name, value);
    }
    return settings;
}

/// The greatest distance between two estimators' answers.
inline double widestGap(const Estimator& a, const Estimator& b, const Fingerprints& scans)
{
    double widest = 0;
    for (size_t row = 0; row < scans.size(); ++row) {
        const double gap = distance(a.estimate(scans[row]).position, b.estimate(scans[row]).position);
        widest = gap <= widest ? widest : std::isnan(gap) ? Bounds::far : gap;
    }
    return widest;
}

} // namespace waypost::testing
