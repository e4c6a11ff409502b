#pragma once

#include "core/base/packing.h"

#include <Eigen/Core>

#include <array>
#include <span>
#include <vector>

namespace waypost::fusion {

/// One number for each cell of a tile, or for each tile of an area, row by row.
using Lanes = Eigen::Array<float, 16, 1>;
constexpr uint32_t laneCount = Lanes::SizeAtCompileTime;

/// A bit for each lane.
using LaneMask = uint16_t;
/// A byte for each lane.
struct LaneCodes : std::array<uint8_t, laneCount> {
    // These make up most of a model, so they are packed whole and not byte by byte.
    friend void read(std::string_view& in, LaneCodes& codes)
    {
        packing::readRaw(in, codes.data(), laneCount);
    }
    friend void write(std::string& out, const LaneCodes& codes)
    {
        out.append(reinterpret_cast<const char*>(codes.data()), laneCount);
    }
};

/// 1 where the mask has a bit, else 0.
inline Lanes lanesOf(LaneMask mask)
{
    static constexpr std::array<int, laneCount> bits{0x1,    0x2,    0x4,    0x8,   0x10,  0x20,
                                                     0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                                     0x1000, 0x2000, 0x4000, 0x8000};
    Lanes lanes;
#pragma GCC unroll 1 // unrolled first, the lanes would not be vectorised
    for (uint32_t lane = 0; lane < laneCount; ++lane) {
        lanes[lane] = (mask & bits[lane]) != 0 ? 1 : 0;
    }
    return lanes;
}

inline Lanes lanesOf(const LaneCodes& codes)
{
    const LaneCodes copy = codes; // which the result cannot alias
    Lanes lanes;
#pragma GCC unroll 1
    for (uint32_t lane = 0; lane < laneCount; ++lane) {
        lanes[lane] = copy[lane];
    }
    return lanes;
}

/// A share for each cell of a few tiles.
class CellShares {
public:
    struct Part {
        uint32_t tile = 0;
        Lanes shares;
    };

    std::span<const Part> parts() const { return m_parts; }
    void add(uint32_t tile, const Lanes& shares);
    void add(const CellShares& other, float weight);
    /// Drops what is negative, raises the rest to this power, and normalises.
    void sharpen(float power);
    /// Scales the shares to sum to 1, or empties them if there are none.
    void normalise();

private:
    std::vector<Part> m_parts; ///< in order of tile
};

} // namespace waypost::fusion
