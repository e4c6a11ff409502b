#pragma once

#include "core/base/random.h"
#include "core/methods/model.h"

namespace waypost::testing {

/// A grid of places under a few transmitters, with a log-distance loss and a little noise.
struct ToySite {
    SignalUnit unit = SignalUnit::Dbm;
    int side = 6;       ///< places along x, and along y
    double spacing = 3; ///< between them
    int layers = 1;
    bool layersAreFloors = true; ///< or else heights on one floor
    int transmitters = 12;
    int scansEach = 2;
    Metres corner{500'000, 4'000'000}; ///< as on a national grid, too far out for a float

    ScanTable survey(uint64_t seed) const
    {
        ScanTable table{.unit = unit, .surveys = {{.name = "toy"}}};
        for (int layer = 0; layer < (layersAreFloors ? layers : 1); ++layer) {
            table.floors.push_back({.name = std::to_string(layer), .z = layer * spacing});
        }
        Random noise(seed);
        for (int scan = 0; scan < side * side * layers * scansEach; ++scan) {
            const int place = scan / scansEach;
            const int row = place / side % side;
            const int layer = place / (side * side);
            const Position at{corner.x + place % side * spacing, corner.y + row * spacing, layer * spacing,
                              static_cast<uint32_t>(layersAreFloors ? layer : 0)};
            table.append({.position = at}, readingsAt(at, table.transmitters, noise));
        }
        return table;
    }

private:
    std::vector<Reading> readingsAt(const Position& at, Names& names, Random& noise) const
    {
        std::vector<Reading> readings;
        for (int number = 0; number < transmitters; ++number) {
            Random random(0, number);
            const double x = corner.x + random.uniform(-1, side) * spacing;
            const double y = corner.y + random.uniform(-1, side) * spacing;
            const double z = number % layers * spacing;
            const double through = layers > 1 ? 8 * std::abs(at.z - z) / spacing : 0;
            const double level =
                -45 - 30 * std::log10(1 + distance(at, {x, y, z}) / spacing) - through + noise.normal(0, 0.7);
            const uint32_t transmitter = names.intern(fmt::format("tx{:02}", number));
            if (level > -72) {
                readings.push_back(
                    {transmitter,
                     static_cast<float>(unit == SignalUnit::Dbm ? level : std::pow(10, level / 10))});
            }
        }
        return readings;
    }
};

/// The same scans, but only every `step`th keeps its position; none, if `step` is 0.
inline ScanTable partlyLabelled(ScanTable table, size_t step)
{
    for (size_t row = 0; row < table.size(); ++row) {
        if (step == 0 || row % step != 0) {
            table.scans[row].position.reset();
        }
    }
    return table;
}

/// The model's mean error on `test`, as a share of the error of always answering the centre of `test`.
inline double shareOfCentreError(const Model& model, const ScanTable& test)
{
    const auto count = static_cast<double>(test.size());
    Position centre;
    for (const Scan& scan : test.scans) {
        centre = {centre.x + scan.position->x / count, centre.y + scan.position->y / count,
                  centre.z + scan.position->z / count};
    }
    const std::vector<Fix> fixes = model.locate(test);
    double ours = 0;
    double plain = 0;
    for (size_t row = 0; row < test.size(); ++row) {
        ours += distance(fixes[row].hasPosition() ? fixes[row].position : centre, *test.scans[row].position);
        plain += distance(centre, *test.scans[row].position);
    }
    return ours / plain;
}

} // namespace waypost::testing
