#pragma once

#include "core/methods/fusion/grid.h"
#include "core/methods/fusion/references.h"
#include "core/methods/paged.h"

namespace waypost::fusion {

/// A Gaussian process of the whole fingerprint over the whole site, floors included. It sees farther than the
/// field, which tells where a survey is thin, and it discounts readings whose errors go together.
class Trend {
public:
    /// Whether a radio survey is thin, is small enough for dense algebra, and hears enough for a
    /// fingerprint's direction alone to tell places apart.
    static bool suits(const Grid& grid, const References& references, const Stations& stations);

    Trend() = default;
    Trend(const Grid& grid, const References& references, size_t transmitterCount);

    /// Over the tiles of `among`.
    CellShares belief(const Grid& grid, Fingerprint scan, const CellShares& among, Turn turn) const;

    /// For stored data: checks it, and works out the rest, or leaves that to `cache` if there is one.
    void restore(const Grid& grid, size_t transmitterCount, const std::shared_ptr<AreaCache>& cache);
    static auto fields(auto& self)
    {
        return std::tie(self.m_places, self.m_whitening, self.m_weights, self.m_lengths);
    }

private:
    /// A matrix in 16 bits a number.
    struct Columns {
        Columns() = default;
        explicit Columns(const Eigen::MatrixXf& matrix);
        /// The product with a sparse vector.
        Eigen::VectorXf operator*(Fingerprint features) const;
        bool hasColumns(size_t count) const;
        static auto fields(auto& self) { return std::tie(self.codes, self.scales); }

        Eigen::MatrixX<int16_t> codes;
        Eigen::VectorXf scales; ///< by column
    };

    /// A column for each cell of a tile: its kernel with each place.
    struct TileKernels {
        Eigen::Matrix<float, Eigen::Dynamic, laneCount> cells;

        size_t bytes() const { return cells.size() * sizeof(float); }
    };

    void pageKernels(const Grid& grid, const std::shared_ptr<AreaCache>& cache);

    std::vector<Position> m_places;
    // With α the process's weights and S the covariance of its residuals, S⁻¹ ∝ I − VᵀV:
    Columns m_whitening; ///< V
    Columns m_weights;   ///< αS⁻¹, a row a place
    // By open tile:
    std::vector<Lanes> m_lengths; ///< of each cell's fingerprint
    std::vector<uint32_t> m_tiles;
    std::vector<Paged<TileKernels>> m_kernels; ///< bulky, and quick to work out, so not stored
};

} // namespace waypost::fusion
