#pragma once

#include "core/numerics/dense.h"
#include "core/site/fingerprints.h"

// Algebra on `Fingerprints` as sparse rows, in which a reading's transmitter is its column.

namespace waypost {

/// A·B.
Matrix multiply(const Fingerprints& a, const Matrix& b);
/// Aᵀ·B, where A has `columns` columns.
Matrix multiplyTransposed(const Fingerprints& a, size_t columns, const Matrix& b);

/// Dense rows in the sparse form, as a NeighbourIndex takes them.
Fingerprints asFeatures(const Matrix& rows);

/// Solves A·X = B by conjugate gradients, for a symmetric positive definite A that is given by its
/// product with a matrix, and by its diagonal or something close to it.
Matrix solveByGradients(const std::function<Matrix(const Matrix&)>& timesA, const Vector& diagonal,
                        const Matrix& b, const Task& task);

/// The leading right singular vectors, as columns, and their singular values, by subspace iteration.
Spectrum truncatedSvd(const Fingerprints& a, size_t columns, size_t rank, uint64_t seed, const Task& task);

} // namespace waypost
