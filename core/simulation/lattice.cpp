#include "core/simulation/lattice.h"

#include "core/base/hash.h"
#include "core/base/packing.h"

namespace waypost {
namespace {

constexpr RadioChannel latticeChannel{.exponent = 3.5}; // with no walls to cross, the exponent includes them
constexpr int latticeReach = 4;                         // cells: farther ones are below the sensitivity
constexpr double slabDepth = 0.3;
constexpr double mountingHeight = 2.7;

RadioTransmitter transmitterInCell(double column, double row, double storey)
{
    Random random(stableHash(pack(column, row, storey)));
    return {simulatedAddress(random),
            "Simulated",
            {(column + random.uniform(0.15, 0.85)) * latticePitch,
             (row + random.uniform(0.15, 0.85)) * latticePitch,
             storey * defaultStoreyHeight + mountingHeight},
            random.uniform(-40, -34)};
}

} // namespace

RadioSite latticeAround(const Position& at)
{
    RadioSite site{.channel = latticeChannel};
    const double storey = std::floor((at.z + slabDepth) / defaultStoreyHeight);
    site.slabs = {storey * defaultStoreyHeight - slabDepth, (storey + 1) * defaultStoreyHeight - slabDepth};
    for (int up = -1; up <= 1; ++up) {
        for (int north = -latticeReach; north <= latticeReach; ++north) {
            for (int east = -latticeReach; east <= latticeReach; ++east) {
                site.transmitters.push_back(transmitterInCell(std::floor(at.x / latticePitch) + east,
                                                              std::floor(at.y / latticePitch) + north,
                                                              storey + up));
            }
        }
    }
    return site;
}

RadioSite latticeBlock(int side, int storeys)
{
    RadioSite site{.channel = latticeChannel};
    for (int storey = 0; storey < storeys; ++storey) {
        site.slabs.push_back(storey * defaultStoreyHeight - slabDepth);
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                site.transmitters.push_back(transmitterInCell(column, row, storey));
            }
        }
    }
    return site;
}

} // namespace waypost
