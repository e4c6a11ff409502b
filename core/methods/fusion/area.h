#pragma once

#include "core/methods/fusion/area_field.h"
#include "core/methods/fusion/recipe.h"
#include "core/methods/fusion/scan_block.h"

namespace waypost::fusion {

/// All that the field, the neighbours and the regression know of one area of the grid. It names no other
/// area and none of the site's rows, so its bytes change only if the evidence near it does.
struct Area {
    AreaField field;
    std::vector<ScanBlock> scans; ///< the references in it, for the neighbours
    Fingerprints placeMeans;      ///< above silence, for the regression
    std::vector<Position> places;

    /// Throws an Error if the bytes are not a sound area.
    static Area fromBytes(std::string_view bytes, size_t transmitterCount);
    /// In memory.
    size_t bytes() const;
    static auto fields(auto& self) { return std::tie(self.field, self.scans, self.placeMeans, self.places); }
};

/// An area that a fix draws on.
struct PickedArea {
    uint32_t number = 0;
    std::shared_ptr<const Area> content;
};

/// One for each of the grid's areas, with what the recipe's members need. The grid is of the stations.
std::vector<Area> fitAreas(const Grid& grid, const References& references, const Stations& stations,
                           size_t transmitterCount, const Recipe& recipe, const Task& task);

} // namespace waypost::fusion
