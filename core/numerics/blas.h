#pragma once

namespace waypost {

/// Keeps OpenBLAS on the calling thread. Our own loops use the cores, in blocks that do not depend on
/// their number, so the same seed gives the same bits on any machine with the same kernels.
void useSerialBlas();

} // namespace waypost
