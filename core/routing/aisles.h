#pragma once

#include "core/routing/network.h"

namespace waypost {

/// A venue's ways when every parking bay holds a car.
class Aisles {
public:
    Aisles(const Venue& venue, const Task& task);

    /// From one spot of `whole`, the venue's own network, to another, entering a bay only to start or to end
    /// there. Empty if the venue has no bays, if the two are a few steps apart, or if the aisles do not lead
    /// there.
    std::vector<Leg> legsBetween(const Network& whole, const Position& from, const Position& to,
                                 const RouteOptions& options) const;

private:
    std::optional<Network> m_network;
};

} // namespace waypost
