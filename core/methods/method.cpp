#include "core/methods/method.h"

#include "core/base/parallel.h"

namespace waypost {

std::vector<Estimate> Estimator::estimateAll(const Fingerprints& scans, const Task& task) const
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

Belief Estimator::belief(Fingerprint /*scan*/) const
{
    return {};
}

std::unique_ptr<Estimator> Estimator::updated(const TrainingSet& /*batch*/,
                                              const FitContext& /*context*/) const
{
    throw std::logic_error("An online method must implement Estimator::updated");
}

} // namespace waypost
