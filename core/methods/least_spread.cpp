#include "core/methods/least_spread.h"

namespace waypost {
namespace {

constexpr const char* leastSpreadPart = "least-spread";

class LeastSpread : public Estimator {
public:
    LeastSpread(std::unique_ptr<Estimator> inner, double least) : m_inner(std::move(inner)), m_least(least) {}

    Estimate estimate(Fingerprint scan) const override { return widened(m_inner->estimate(scan)); }

    std::vector<Estimate> estimateAll(const Fingerprints& scans, const Task& task) const override
    {
        std::vector<Estimate> estimates = m_inner->estimateAll(scans, task);
        for (Estimate& estimate : estimates) {
            estimate = widened(estimate);
        }
        return estimates;
    }

    std::pair<Estimate, Belief> estimateWithBelief(Fingerprint scan) const override
    {
        auto [estimate, belief] = m_inner->estimateWithBelief(scan);
        return {widened(estimate), std::move(belief)};
    }

    void prefetchAround(const Position& position) const override { m_inner->prefetchAround(position); }

    std::vector<std::optional<Position>> transmitterPositions() const override
    {
        return m_inner->transmitterPositions();
    }

    std::unique_ptr<Estimator> updated(const TrainingSet& batch, const FitContext& context) const override
    {
        std::unique_ptr<Estimator> next = m_inner->updated(batch, context);
        return next ? withLeastSpread(std::move(next), m_least) : nullptr;
    }

    void save(Parts& parts) const override
    {
        parts.write(leastSpreadPart, m_least);
        m_inner->save(parts);
    }

private:
    Estimate widened(Estimate estimate) const
    {
        estimate.spread = std::max(estimate.spread, m_least);
        return estimate;
    }

    std::unique_ptr<Estimator> m_inner;
    double m_least;
};

} // namespace

std::unique_ptr<Estimator> withLeastSpread(std::unique_ptr<Estimator> estimator, double least)
{
    return std::make_unique<LeastSpread>(std::move(estimator), least);
}

std::unique_ptr<Estimator> withLeastSpread(std::unique_ptr<Estimator> estimator, const Parts& parts)
{
    double least = 0;
    if (parts.contains(leastSpreadPart)) {
        parts.read(leastSpreadPart, least);
        packing::require(least >= 0 && least < 1e30);
    }
    return withLeastSpread(std::move(estimator), least);
}

} // namespace waypost
