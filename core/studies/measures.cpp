#include "core/studies/measures.h"

#include "core/evaluation/metrics.h"
#include "core/studies/study.h"

namespace waypost {

Measure meanErrorMeasure(const ErrorUnit& unit)
{
    return {"mean", unit.symbol, Study::tr("Mean error (%1)").arg(unit.symbol.c_str()),
            [unit](const TrialResult& result) { return unit.perMetre * metricsOf(result.scoring).mean; }};
}

Measure rmseMeasure()
{
    return {"rmse", "m", Study::tr("RMSE (m)"),
            [](const TrialResult& result) { return metricsOf(result.scoring).rmse; }};
}

Measure withinMeasure(double distance, const ErrorUnit& unit)
{
    return {fmt::format("within_{}{}", distance, unit.symbol), "%",
            Study::tr("Within %L1 %2 (%)").arg(distance).arg(unit.symbol.c_str()),
            [metres = distance / unit.perMetre](const TrialResult& result) {
                return 100 * shareWithin(result.scoring, metres);
            }};
}

Measure learningTimeMeasure()
{
    return {"learn_seconds", "s", Study::tr("Time to learn (s)"),
            [](const TrialResult& result) { return result.costs.tuneSeconds + result.costs.trainSeconds; }};
}

} // namespace waypost
