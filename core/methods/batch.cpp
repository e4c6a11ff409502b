#include "core/methods/batch.h"

namespace waypost {

std::vector<uint32_t> learnableRows(const Model& model, const ScanTable& batch)
{
    const Method& method = model.method();
    std::vector<uint32_t> rows =
        batch.rowsWhere([&](const Scan& scan) { return scan.position || method.usesCrowd; });
    std::erase_if(rows, [&](uint32_t row) { return batch.fingerprints[row].empty(); });
    if (method.online && method.keepsInputs) {
        const Fingerprints known = model.fingerprintsOf(batch);
        std::erase_if(rows, [&](uint32_t row) { return known[row].empty(); });
    }
    return rows;
}

} // namespace waypost
