#pragma once

#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/references.h"

namespace waypost::fusion {

/// A Gaussian process of the whole fingerprint over the whole site, floors included. It sees farther than the
/// field, which tells where a survey is thin, and it discounts readings whose errors go together.
class Trend {
public:
    /// Whether a radio survey is thin, is small enough for dense algebra, and hears enough for a
    /// fingerprint's direction alone to tell places apart.
    static bool suits(const Grid& grid, const References& references);

    Trend(const Grid& grid, const References& references, size_t transmitterCount);

    /// Over the tiles of `among`.
    CellShares belief(const Grid& grid, Fingerprint scan, const CellShares& among) const;

private:
    // With α the process's weights and S the covariance of its residuals, S⁻¹ ∝ I − VᵀV:
    Eigen::MatrixXf m_whitening; ///< V
    Eigen::MatrixXf m_weights;   ///< αS⁻¹, a row a place
    Eigen::MatrixXf m_cells; ///< a column a cell: its kernel with each place, over its fingerprint's length
};

} // namespace waypost::fusion
