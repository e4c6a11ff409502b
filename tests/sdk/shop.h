#pragma once

#include "core/methods/registry.h"
#include "core/methods/training.h"
#include "core/site/venue.h"
#include "tests/support/toy_site.h"

#include <waypost.hpp>

namespace waypost::testing {

constexpr ToySite shopSite{.corner = {0, 0}};

/// 17 m square, with a wall along x = 7.5 that is open above y = 13. The crèche is the south-west corner.
inline Venue shopVenue()
{
    Ground ground({-1, -1}, 0.1, 170, 170);
    for (int row = 0; row < ground.rows(); ++row) {
        for (int column = 0; column < ground.columns(); ++column) {
            ground.setOpen({column, row}, column != 85 || row >= 140);
        }
    }
    return {{{.name = "0"}},
            {ground},
            {{.name = "Crèche",
              .category = "care",
              .message = "<b>x</b>",
              .safe = true,
              .outline = {{-1, -1}, {5, -1}, {5, 5}, {-1, 5}}},
             {.name = "Till", .outline = {{12, 3}}}}};
}

inline Model shopModel(std::string_view method)
{
    return train(methodNamed(method), shopSite.survey(1)).model.withVenue(shopVenue());
}

inline sdk::Scan sdkScan(const ScanTable& table, size_t row)
{
    sdk::Scan scan;
    for (const Reading reading : table.fingerprints[row]) {
        scan.push_back({table.transmitters[reading.transmitter], reading.level});
    }
    return scan;
}

/// A scan that no model has seen, at one of the grid's places.
inline sdk::Scan shopScanAt(Metres at)
{
    static const ScanTable table = shopSite.survey(2);
    return sdkScan(table, table.rowsWhere([&](const Scan& scan) { return scan.position->xy() == at; }).at(0));
}

} // namespace waypost::testing
