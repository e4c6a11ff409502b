// How time and memory grow from 100,000 scans to a million.

#include "tests/bench/bench.h"

#include <fmt/core.h>

namespace waypost::bench {
namespace {

void addGrowth(Table& table, const std::string& work, const std::function<Words(Site)>& words)
{
    std::vector<Cost> costs;
    for (const Site site : {Site::Campus, Site::LargeCampus}) {
        const Cost cost = costs.emplace_back(runCommand(words(site)));
        table.set(work, titleOf(site),
                  fmt::format("{}, {} MiB", timeText(cost.seconds), cost.peakBytes >> 20));
    }
    table.set(work, "Growth in time", fmt::format("{:.1f}", costs[1].seconds / costs[0].seconds));
    table.set(work, "In memory",
              fmt::format("{:.1f}",
                          static_cast<double>(costs[1].peakBytes) / static_cast<double>(costs[0].peakBytes)));
}

} // namespace

void timeScale(const Bench& bench)
{
    Table table("Scale", "Command");
    const auto add = [&](const std::string& work, const std::function<Words(Site)>& words) {
        if (bench.wants(work, Site::LargeCampus)) {
            addGrowth(table, work, words);
        }
    };
    add("`import`",
        [&](Site site) { return Words{"import", bench.fresh("new.waypost"), bench.table(site)}; });
    add("`info`", [&](Site site) { return Words{"info", bench.project(site)}; });
    for (const std::string method : {"knn", "fusion"}) {
        add(fmt::format("`train`, `{}`", method), [&](Site site) {
            return Words{"train", bench.project(site),          "--method", method,
                         "-o",    bench.modelPath(site, method)};
        });
        add(fmt::format("`locate` 1,000 scans, `{}`", method), [&](Site site) {
            return Words{"locate", bench.model(site, method), bench.testScans(site), "-o",
                         bench.fresh("out.csv")};
        });
    }
    table.print();
}

} // namespace waypost::bench
