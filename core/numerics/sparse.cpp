#include "core/numerics/sparse.h"

#include "core/base/parallel.h"
#include "core/base/random.h"

#include <algorithm>

namespace waypost {
namespace {

/// An orthonormal basis of the columns' span, which may have fewer columns.
Matrix orthonormalBasis(const Matrix& columns)
{
    const Spectrum spectrum = spectrumOf(columns.transpose() * columns);
    const Eigen::Index rank = (spectrum.values.array() > 1e-14 * spectrum.values[0]).count();
    if (rank == 0) {
        return Matrix::Identity(columns.rows(), 1);
    }
    return columns * (spectrum.vectors.leftCols(rank) *
                      spectrum.values.head(rank).cwiseSqrt().cwiseInverse().asDiagonal());
}

} // namespace

Matrix multiply(const Fingerprints& a, const Matrix& b)
{
    const Matrix rowsOfB = b.transpose(); // so that each lies together
    Matrix product = Matrix::Zero(b.cols(), a.size());
    parallelBlocks(a.size(), 2048, [&](size_t begin, size_t end) {
        for (size_t row = begin; row < end; ++row) {
            for (const auto [column, value] : a[row]) {
                product.col(row) += value * rowsOfB.col(column);
            }
        }
    });
    return product.transpose();
}

Matrix multiplyTransposed(const Fingerprints& a, size_t columns, const Matrix& b)
{
    const Matrix rowsOfB = b.transpose();
    Matrix product = Matrix::Zero(b.cols(), columns);
    for (size_t row = 0; row < a.size(); ++row) {
        for (const auto [column, value] : a[row]) {
            product.col(column) += value * rowsOfB.col(row);
        }
    }
    return product.transpose();
}

Fingerprints asFeatures(const Matrix& rows)
{
    Fingerprints features;
    std::vector<Reading> row(rows.cols());
    for (Eigen::Index i = 0; i < rows.rows(); ++i) {
        for (uint32_t column = 0; column < row.size(); ++column) {
            row[column] = {column, static_cast<float>(rows(i, column))};
        }
        features.append(row);
    }
    return features;
}

Matrix solveByGradients(const std::function<Matrix(const Matrix&)>& timesA, const Vector& diagonal,
                        const Matrix& b, const Task& task)
{
    constexpr int mostSteps = 500;
    constexpr double tolerance = 1e-5;
    using PerColumn = Eigen::ArrayXd;
    const auto dots = [](const Matrix& x, const Matrix& y) -> PerColumn {
        return x.cwiseProduct(y).colwise().sum();
    };
    const auto ratios = [](const PerColumn& x, const PerColumn& y) -> Vector {
        return (y > 0).select(x / y, 0);
    };

    const Vector inverse = diagonal.cwiseInverse();
    Matrix x = Matrix::Zero(b.rows(), b.cols());
    Matrix residual = b;
    Matrix direction = inverse.asDiagonal() * residual;
    PerColumn energy = dots(residual, direction);
    const PerColumn enough = tolerance * tolerance * energy;
    for (int step = 0; step < mostSteps && (energy > enough).any(); ++step) {
        task.checkpoint();
        const Matrix turned = timesA(direction);
        const Vector length = ratios(energy, dots(direction, turned));
        x += direction * length.asDiagonal();
        residual -= turned * length.asDiagonal();
        const Matrix scaled = inverse.asDiagonal() * residual;
        const PerColumn next = dots(residual, scaled);
        direction = scaled + direction * ratios(next, energy).asDiagonal();
        energy = next;
    }
    return x;
}

Spectrum truncatedSvd(const Fingerprints& a, size_t columns, size_t rank, uint64_t seed, const Task& task)
{
    constexpr size_t spare = 8; // more vectors than are wanted make those converge faster
    constexpr int iterations = 4;
    Random random(seed);
    Matrix basis(columns, std::min(columns, rank + spare));
    std::ranges::generate_n(basis.data(), basis.size(), [&] { return random.uniform(-1, 1); });
    for (int iteration = 0; iteration < iterations; ++iteration) {
        task.checkpoint();
        basis = orthonormalBasis(multiplyTransposed(a, columns, multiply(a, basis)));
    }
    const Matrix image = multiply(a, basis);
    const Spectrum spectrum = spectrumOf(image.transpose() * image);
    const auto kept = std::min<Eigen::Index>(rank, basis.cols());
    return {spectrum.values.head(kept).cwiseMax(0).cwiseSqrt(), basis * spectrum.vectors.leftCols(kept)};
}

} // namespace waypost
