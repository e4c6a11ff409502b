#pragma once

#include "core/guide/stage.h"
#include "core/methods/model.h"
#include "core/routing/router.h"

namespace waypost {

/// One simulated try of "Find my car".
struct Trip {
    std::string bay;
    Position car;   ///< where it really stands
    Position start; ///< of the way back
    Position end;   ///< where the walker really stood when the guide said "arrived", or they gave up
    bool hasArrived = false;
    double seconds = 0;
    int reroutes = 0;

    static constexpr double goodEnough = 5; ///< metres

    double miss() const { return horizontalDistance(end, car); }
    bool isFound() const { return hasArrived && end.floor == car.floor && miss() <= goodEnough; }
};

class TripPlanner {
public:
    /// Throws an Error if the venue has no bays, or there is no stage.
    TripPlanner(Router router, std::shared_ptr<const Stage> stage);

    /// Each trip parks in a random bay by the model's own fix, starts afresh at a random place on any floor,
    /// and walks back by the dot alone. The seed decides the result.
    std::vector<Trip> simulate(const Model& model, size_t count, uint64_t seed, const Task& task = {}) const;

private:
    /// A bay, and a start from which it can be reached.
    Trip draw(Random& random) const;

    Router m_router;
    std::shared_ptr<const Stage> m_stage;
    std::vector<size_t> m_bays;
};

} // namespace waypost
