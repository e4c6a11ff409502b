#pragma once

#include "core/methods/method.h"

namespace waypost {

/// The same estimator, but that no estimate's spread is less than `least`. That lasts through updates.
std::unique_ptr<Estimator> withLeastSpread(std::unique_ptr<Estimator> estimator, double least);

/// The same, with the least spread that was saved in `parts`. Format 1 has none.
std::unique_ptr<Estimator> withLeastSpread(std::unique_ptr<Estimator> estimator, const Parts& parts);

} // namespace waypost
