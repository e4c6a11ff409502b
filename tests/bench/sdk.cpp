// Calls through libwaypost, as an app makes them.

#include "core/formats/source.h"
#include "tests/bench/bench.h"

#include <waypost.hpp>

namespace waypost::bench {
namespace {

/// In the order of a walk through the site, as a cache would meet them: floor by floor, in strips.
std::vector<sdk::Scan> scansToPush(const ScanTable& table)
{
    constexpr double stripWidth = 30;
    std::vector<uint32_t> rows = table.rowsWhere([](const Scan& scan) { return scan.position.has_value(); });
    std::ranges::stable_sort(rows, {}, [&](uint32_t row) {
        const Position at = table.scans[row].position.value_or(Position());
        return std::tuple(at.floor, std::floor(at.y / stripWidth), at.x);
    });
    std::vector<sdk::Scan> scans;
    for (const uint32_t row : rows) {
        sdk::Scan& scan = scans.emplace_back();
        for (const auto [transmitter, level] : table.fingerprints[row]) {
            scan.push_back({table.transmitters[transmitter], level});
        }
    }
    return scans;
}

/// The mean over all the scans, so that loading an area counts.
double secondsPerFix(const Path& model, const std::vector<sdk::Scan>& scans, const sdk::Options& options)
{
    constexpr int64_t interval = 2000;
    sdk::Engine engine(model, options);
    int64_t time = 0;
    const double all = typicalSeconds([&] {
        for (const sdk::Scan& scan : scans) {
            engine.pushScan(scan, time += interval);
        }
    });
    return all / static_cast<double>(scans.size());
}

void addFixes(Table& table, const Bench& bench, Site site)
{
    const Path model = bench.model(site);
    const std::vector<sdk::Scan> scans = scansToPush(readSource(bench.testScans(site)).table);
    const sdk::Options paged{.cacheBytes = file_size(model) / 4};
    const auto add = [&](const char* call, double seconds) {
        table.set(call, titleOf(site), timeText(seconds));
    };
    add("Open the model", typicalSeconds([&] { const sdk::Engine engine(model); }));
    add("Open it with a cache a quarter of its size",
        typicalSeconds([&] { const sdk::Engine engine(model, paged); }));
    add("A fix", secondsPerFix(model, scans, {}));
    add("A fix with that cache", secondsPerFix(model, scans, paged));
    add("A tracked fix", secondsPerFix(model, scans, {.track = true}));
}

void timeRoutes(const Bench& bench)
{
    sdk::Engine engine(bench.input("car-park.wpm", [&](const Path& path) {
        runCommand({"train", bench.sample("car-park"), "-o", path});
    }));
    const waypost_position corner{19, 81, 0, "Level 1"};
    const double start = processSeconds();
    engine.routeTo("3H42", false, &corner);
    const double first = processSeconds() - start;
    fmt::print("A route across the car park and up two levels takes {}, and the first {}. A search of its "
               "zones takes {}.\n\n",
               timeText(typicalSeconds([&] { engine.routeTo("3H42", false, &corner); })), timeText(first),
               timeText(typicalSeconds([&] { engine.search("2C", [](const waypost_zone&) {}); })));
}

} // namespace

void timeSdk(const Bench& bench)
{
    Table table("The SDK", "Call");
    for (const Site site : Bench::sites(Site::LargeCampus)) {
        if (bench.wants({}, site)) {
            addFixes(table, bench, site);
        }
    }
    table.print();
    timeRoutes(bench);
}

} // namespace waypost::bench
