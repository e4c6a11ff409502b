#pragma once

#include "core/tracking/evidence.h"

#include <complex>

namespace waypost::tracking {

/// Finds which way steps lead on the plan, by comparing the path that they count with that of the fixes.
class Compass {
public:
    void add(const Step& step);
    void add(const Evidence& evidence);

    /// The degrees to add to a step's heading: `surveyed`, unless this walk shows otherwise, as it does with
    /// the phone in a pocket. None while nothing shows it, or if the steps lead nowhere.
    std::optional<double> north(std::optional<double> surveyed) const;

private:
    // Spots are y + ix, so that a clockwise turn is a factor. Each path counts from its own recent mean.
    std::complex<double> m_counted;
    std::complex<double> m_seen;
    std::optional<Metres> m_lastFix;
    // Sums over the scans, weighted so that |product| is the concentration of a von Mises law for north.
    std::complex<double> m_product;
    double m_squares = 0;
};

} // namespace waypost::tracking
