#include "core/methods/method.h"

#include "core/base/parallel.h"

namespace waypost {

std::vector<Estimate> estimateEach(const Fingerprints& scans, const Task& task,
                                   const std::function<Estimate(Fingerprint)>& estimate)
{
    std::vector<Estimate> estimates(scans.size());
    parallelBlocks(scans.size(), 16, [&](size_t begin, size_t end) {
        task.checkpoint();
        for (size_t row = begin; row < end; ++row) {
            estimates[row] = estimate(scans[row]);
        }
    });
    return estimates;
}

std::vector<Estimate> Estimator::estimateAll(const Fingerprints& scans, const Task& task) const
{
    return estimateEach(scans, task, [this](Fingerprint scan) { return estimate(scan); });
}

std::pair<Estimate, Belief> Estimator::estimateWithBelief(Fingerprint scan) const
{
    return {estimate(scan), {}};
}

std::unique_ptr<Estimator> Estimator::updated(const TrainingSet& /*batch*/,
                                              const FitContext& /*context*/) const
{
    throw std::logic_error("An online method must implement Estimator::updated");
}

void Tuning::append(const Tuning& fold)
{
    estimates.insert(estimates.end(), fold.estimates.begin(), fold.estimates.end());
    truths.insert(truths.end(), fold.truths.begin(), fold.truths.end());
}

} // namespace waypost
