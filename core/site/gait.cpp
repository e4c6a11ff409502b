#include "core/site/gait.h"

#include <complex>

namespace waypost {

bool Gait::isValid() const
{
    return std::isfinite(north.value_or(0)) && stride > 0 && stride < 10;
}

Gait gaitOf(const ScanTable& table)
{
    // With y + ix for a spot, a clockwise turn and a stretch are one factor: Σ conj(counted)·walked / Σ
    // |counted|².
    std::complex<double> product;
    double squares = 0;
    for (const Walk& walk : table.walks) {
        auto step = walk.steps.begin();
        for (size_t mark = 0; mark < walk.marks.size(); ++mark) {
            std::complex<double> counted;
            for (; step != walk.steps.end() && step->time <= walk.marks[mark].time; ++step) {
                counted += std::polar<double>(step->length, step->heading * radiansPerDegree);
            }
            if (mark > 0) {
                const Metres walked = walk.marks[mark].at - walk.marks[mark - 1].at;
                product += std::conj(counted) * std::complex(walked.y, walked.x);
                squares += std::norm(counted);
            }
        }
    }
    const Gait gait{std::arg(product) / radiansPerDegree, std::abs(product) / squares};
    return gait.isValid() ? gait : Gait{};
}

} // namespace waypost
