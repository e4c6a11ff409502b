#include "core/tracking/tracking.h"

namespace waypost {

std::vector<Fix> track(const Model& model, const ScanTable& table, Tracking /*tracking*/, const Task& task)
{
    return model.locate(table, task);
}

} // namespace waypost
