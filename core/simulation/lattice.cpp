#include "core/simulation/lattice.h"

#include "core/base/hash.h"
#include "core/base/packing.h"

namespace waypost {
namespace {

constexpr double latticePitch = 14;
constexpr int latticeReach = 4; // cells: farther ones are below the sensitivity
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
    RadioSite site{.channel = {.exponent = 3.5}}; // with no walls to cross, the exponent includes them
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

} // namespace waypost
