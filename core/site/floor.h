#pragma once

#include "core/base/uid.h"

#include <optional>
#include <span>
#include <string>
#include <tuple>

namespace waypost {

/// Metres between floors, until the user or the data says otherwise.
constexpr double defaultStoreyHeight = 3.7;

/// A level of the whole site. Across tables, models and projects it is known by its name.
struct Floor {
    Uid id = Uid::None; ///< None outside a project
    std::string name;   ///< as the survey wrote it
    double z = 0;

    bool operator==(const Floor&) const = default;
    /// A model carries no ids, so that the same data gives the same file.
    static auto fields(auto& self) { return std::tie(self.name, self.z); }
};

/// Whether a name needs the word "floor" before it, as "2" and "B1" do, and "Level 2" does not.
inline bool isFloorCode(std::string_view name)
{
    return name.size() <= 3;
}

inline std::optional<uint32_t> findFloor(std::span<const Floor> floors, std::string_view name)
{
    for (uint32_t index = 0; index < floors.size(); ++index) {
        if (floors[index].name == name) {
            return index;
        }
    }
    return std::nullopt;
}

} // namespace waypost
