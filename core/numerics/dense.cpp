#include "core/numerics/dense.h"

#include "core/base/packing.h"
#include "core/base/parallel.h"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

namespace waypost {
namespace {

constexpr size_t stripeCount = 4;
constexpr Eigen::Index leastStripe = 256;

/// The rows as they are if they are in the sum's precision, or else a copy that is.
template <class Sum, class Block>
auto inPrecisionOf(const Sum& /*sum*/, const Block& rows)
{
    if constexpr (std::is_same_v<typename Sum::Scalar, float>) {
        return rows;
    } else {
        return rows.template cast<double>().eval();
    }
}

} // namespace

ProductSum::ProductSum(size_t rows, size_t width) : m_width(static_cast<Eigen::Index>(width))
{
    constexpr size_t mostDoubleWork = 1'500'000'000;
    if (rows * width * width <= mostDoubleWork) {
        m_doubles.resize(stripeCount);
    } else {
        m_singles.resize(stripeCount);
    }
}

template <class Add>
void ProductSum::addStripes(Eigen::Index rows, Add addTo)
{
    const size_t stripe = std::max<size_t>(leastStripe, (rows + stripeCount - 1) / stripeCount);
    const auto addAll = [&](auto& sums) {
        parallelBlocks(rows, stripe, [&](size_t begin, size_t end) {
            auto& sum = sums[begin / stripe];
            if (sum.size() == 0) {
                sum.setZero(m_width, m_width);
            }
            addTo(sum, begin, end - begin);
        });
    };
    m_doubles.empty() ? addAll(m_singles) : addAll(m_doubles);
}

void ProductSum::add(const Eigen::Ref<const Rows>& a)
{
    addStripes(a.rows(), [&](auto& sum, size_t first, size_t count) {
        const auto stripe = inPrecisionOf(sum, a.middleRows(first, count));
        sum.template selfadjointView<Eigen::Lower>().rankUpdate(stripe.transpose());
    });
}

void ProductSum::add(const Eigen::Ref<const Rows>& a, const Eigen::Ref<const Rows>& b)
{
    constexpr Eigen::Index panel = 128;
    addStripes(a.rows(), [&](auto& sum, size_t first, size_t count) {
        const auto left = inPrecisionOf(sum, a.middleRows(first, count));
        const auto right = inPrecisionOf(sum, b.middleRows(first, count));
        for (Eigen::Index column = 0; column < m_width; column += panel) {
            const Eigen::Index below = m_width - column;
            const Eigen::Index across = std::min(panel, below);
            sum.block(column, column, below, across).noalias() +=
                left.rightCols(below).transpose() * right.middleCols(column, across);
        }
    });
}

Matrix ProductSum::total() const
{
    Matrix total = Matrix::Zero(m_width, m_width);
    const auto addAll = [&](const auto& sums) {
        for (const auto& sum : sums) {
            if (sum.size() > 0) {
                total.triangularView<Eigen::Lower>() += sum.template cast<double>();
            }
        }
    };
    addAll(m_singles);
    addAll(m_doubles);
    total.triangularView<Eigen::StrictlyUpper>() = total.transpose();
    return total;
}

RidgedSolver::RidgedSolver(const Matrix& k, double ridge)
{
    const double rounding = 1e-9 * k.diagonal().cwiseAbs().mean() + 1e-30;
    for (int attempt = 0; attempt < 12; ++attempt) {
        m_factor = k;
        m_factor.diagonal().array() += ridge;
        if (Eigen::LLT<Eigen::Ref<Matrix>>(m_factor).info() == Eigen::Success &&
            m_factor.diagonal().allFinite()) {
            return;
        }
        ridge = 30 * std::max(ridge, rounding);
    }
    fail("The equations of this fit have no solution");
}

Matrix RidgedSolver::solve(Matrix b) const
{
    parallelBlocks(b.cols(), 256, [&](size_t begin, size_t end) {
        auto columns = b.middleCols(begin, end - begin);
        m_factor.triangularView<Eigen::Lower>().solveInPlace(columns);
        m_factor.triangularView<Eigen::Lower>().transpose().solveInPlace(columns);
    });
    return b;
}

Spectrum spectrumOf(const Matrix& symmetric)
{
    const Eigen::SelfAdjointEigenSolver<Matrix> solver(symmetric);
    return {solver.eigenvalues().reverse(), solver.eigenvectors().rowwise().reverse()};
}

std::vector<double> lowerTriangleOf(const Matrix& symmetric)
{
    std::vector<double> triangle;
    for (Eigen::Index column = 0; column < symmetric.cols(); ++column) {
        triangle.insert(triangle.end(), symmetric.col(column).begin() + column, symmetric.col(column).end());
    }
    return triangle;
}

Matrix symmetricFrom(std::span<const double> triangle, Eigen::Index size)
{
    packing::require(std::ssize(triangle) == size * (size + 1) / 2);
    Matrix symmetric(size, size);
    auto next = triangle.begin();
    for (Eigen::Index column = 0; column < size; ++column) {
        for (Eigen::Index row = column; row < size; ++row) {
            symmetric(row, column) = symmetric(column, row) = *next++;
        }
    }
    packing::require(symmetric.allFinite());
    return symmetric;
}

} // namespace waypost
