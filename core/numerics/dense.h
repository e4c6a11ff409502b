#pragma once

#include "core/base/task.h"

#include <Eigen/Core>

#include <span>
#include <vector>

namespace waypost {

using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
/// One row a scan, or a transmitter.
using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline std::span<float> rowOf(Rows& rows, size_t row)
{
    return {rows.data() + row * rows.cols(), static_cast<size_t>(rows.cols())};
}

/// A symmetric product of tall matrices, summed a few thousand rows at a time on all cores.
///
/// A small one is in double precision, since clean data can use a very small ridge. A large one is in
/// single precision, which is twice as fast.
class ProductSum {
public:
    /// The most rows worth passing at once.
    static constexpr size_t chunk = 4096;

    /// For `rows` rows in all, of `width` columns.
    ProductSum(size_t rows, size_t width);

    /// Adds AᵀA.
    void add(const Eigen::Ref<const Rows>& a);
    /// Adds AᵀB. Only the whole sum need be symmetric.
    void add(const Eigen::Ref<const Rows>& a, const Eigen::Ref<const Rows>& b);
    Matrix total() const;

private:
    template <class Add>
    void addStripes(Eigen::Index rows, Add addTo);

    Eigen::Index m_width;
    // Lower triangles, one for each stripe of a chunk. Only one of the lists is in use.
    std::vector<Eigen::MatrixXf> m_singles;
    std::vector<Matrix> m_doubles;
};

/// Solves (K + ρI)X = B for a symmetric K that is positive semi-definite but for rounding. If ρ is too
/// small to cover that rounding, it is raised until it does.
class RidgedSolver {
public:
    RidgedSolver(const Matrix& k, double ridge);

    Matrix solve(Matrix b) const;

private:
    Matrix m_factor; ///< Cholesky's, in the lower triangle
};

/// The eigenvectors of a symmetric matrix, as columns, from the greatest eigenvalue down.
struct Spectrum {
    Vector values;
    Matrix vectors;
};
Spectrum spectrumOf(const Matrix& symmetric);

/// A symmetric matrix as it is stored: its lower triangle, by columns.
std::vector<double> lowerTriangleOf(const Matrix& symmetric);
/// Throws unless `triangle` is finite and of this size.
Matrix symmetricFrom(std::span<const double> triangle, Eigen::Index size);

} // namespace waypost
