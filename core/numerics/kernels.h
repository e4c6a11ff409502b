#pragma once

#include "core/site/fingerprints.h"

// The inner loops over floats, vectorised. Each gives the same bits wherever its data lies in memory.

namespace waypost {

/// sums += Σ level · (the transmitter's row of `rows`), each row as long as `sums`.
void addWeightedRows(Fingerprint features, const float* rows, std::span<float> sums);

/// The transmitter's row of `rows` += level · values, for each feature.
void addToRows(Fingerprint features, std::span<const float> values, float* rows);

/// products[transmitter] = values · (the transmitter's row of `rows`), for each feature.
void dotWithRows(Fingerprint features, const float* rows, std::span<const float> values, float* products);

/// x ← exp(factor · x), to 3 parts in 10⁷. Exponents are held within ±40, which keeps products of the
/// results clear of the slow subnormal numbers.
void exponentiate(std::span<float> values, float factor = 1);

/// x ← 1 / (1 + exp(−x)) − ½.
void centredSigmoid(std::span<float> values);

float dotProduct(std::span<const float> a, const float* b);

} // namespace waypost
