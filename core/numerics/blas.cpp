#include "core/numerics/blas.h"

// cblas.h and Eigen declare some of the same names differently.
extern "C" void openblas_set_num_threads(int count);

namespace waypost {

void useSerialBlas()
{
    [[maybe_unused]] static const bool once = (openblas_set_num_threads(1), true);
}

} // namespace waypost
