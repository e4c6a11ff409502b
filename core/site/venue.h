#pragma once

#include "core/site/floor.h"
#include "core/site/ground.h"
#include "core/site/layout.h"

namespace waypost {

/// A site as a walker meets it, complete in itself: what tracking and routing need, and what a model file
/// carries. Every `floor` in it indexes `floors`.
struct Venue {
    struct Zone {
        Uid id = Uid::None; ///< None once it has been through a model file
        uint32_t floor = 0;
        std::string name;
        std::string category;
        std::string message;
        bool safe = false;
        std::vector<Metres> outline; ///< one point for a place

        bool isArea() const { return outline.size() >= 3; }
        bool operator==(const Zone&) const = default;
        static auto fields(auto& self)
        {
            return std::tie(self.floor, self.name, self.category, self.message, self.safe, self.outline);
        }
    };

    struct Link {
        std::string name;
        LinkKind kind = LinkKind::Stairs;
        std::vector<Position> landings; ///< lowest first

        bool operator==(const Link&) const = default;
        static auto fields(auto& self) { return std::tie(self.name, self.kind, self.landings); }
    };

    std::vector<Floor> floors;
    std::vector<Ground> grounds; ///< one a floor
    std::vector<Zone> zones;
    std::vector<Link> links;

    Position positionOf(Metres at, uint32_t floor) const { return {at.x, at.y, floors[floor].z, floor}; }

    /// The same venue, numbered so that its floors begin with these. They are matched by name.
    Venue startingWith(std::span<const Floor> first) const;

    bool operator==(const Venue&) const = default;
    /// For stored data.
    bool isValid() const;
    static auto fields(auto& self) { return std::tie(self.floors, self.grounds, self.zones, self.links); }
};

} // namespace waypost
