// Each command from start to exit.

#include "tests/bench/bench.h"
#include "tests/support/testing.h"

namespace waypost::bench {
namespace {

/// `words` may prepare files, which is not timed.
struct SiteCommand {
    std::string name;
    Site largest;
    std::function<Words(Site)> words;
};

std::vector<SiteCommand> siteCommands(const Bench& b)
{
    using enum Site;
    const auto onProject = [&b](const Words& words) {
        return [&b, words](Site site) {
            Words all = words;
            all.insert(all.begin() + 1, b.project(site));
            return all;
        };
    };
    const auto onModel = [&b](const char* command, const Path& output) {
        return [&b, command, output](Site site) {
            return Words{command, b.model(site), b.testScans(site), "-o", output};
        };
    };
    return {
        {"`import`", Campus,
         [&b](Site site) { return Words{"import", b.fresh("new.waypost"), b.table(site)}; }},
        {"`import`, merging a project", Campus,
         [&b](Site site) { return Words{"import", b.copyOf(b.sample("office")), b.project(site)}; }},
        {"`export`", Campus, onProject({"export", "-o", b.fresh("out.csv")})},
        {"`info`", Campus, onProject({"info"})},
        {"`surveys`", Campus, onProject({"surveys"})},
        {"`calibrate`", Campus, onProject({"calibrate", "--dry-run"})},
        {"`train`", Campus, onProject({"train", "-o", b.fresh("out.wpm")})},
        {"`locate`, the test survey", Campus, onModel("locate", b.fresh("out.csv"))},
        {"`update`, with the test survey", Campus, onModel("update", b.fresh("out.wpm"))},
        {"`compare`, five methods", Uji, onProject({"compare"})},
        {"`sweep`, `knn` at four values of k", Uji,
         onProject({"sweep", "--methods", "knn", "--over", "k=1,3,5,9"})},
        {"`advise`", Uji, onProject({"advise"})},
        {"`report`", Uji, onProject({"report", "-o", b.fresh("out.pdf")})},
    };
}

struct OtherCommand {
    std::string name;
    std::function<Words()> words;
};

std::vector<OtherCommand> otherCommands(const Bench& b)
{
    std::vector<OtherCommand> commands{
        {"`--version`", [] { return Words{"--version"}; }},
        {"`sample car-park`", [&b] { return Words{"sample", "car-park", "-o", b.fresh("new.waypost")}; }},
        {"`route` across the car park, from its project",
         [&b] { return Words{"route", b.sample("car-park"), "--from", "1A01", "--to", "3H42"}; }},
        {"`trips`, ten in the car park",
         [&b] { return Words{"trips", b.sample("car-park"), "--count", "10"}; }},
        {"`visits`, in the mall's survey",
         [&b] { return Words{"visits", b.sample("mall"), b.sample("mall")}; }},
        {"`study tunnel`, one seed", [] { return Words{"study", "tunnel", "--seeds", "1"}; }},
    };
    if (Bench::sites(Site::Uji).back() == Site::Uji) { // the samples have only one period
        commands.push_back({"`monitor`, UJIIndoorLoc by month",
                            [&b] { return Words{"monitor", b.project(Site::Uji), "--by", "month"}; }});
    }
    const Path walks = testing::publicData("mall/B1");
    for (const char* track : {"off", "live", "smooth"}) {
        const auto words = [&b, walks, track] {
            const Path model = b.input("walks.wpm", [&](const Path& path) {
                runCommand({"train", walks / "train.tar.xz", "-o", path});
            });
            return Words{"locate", model, walks / "test.tar.xz", "--track", track, "-o", b.fresh("out.csv")};
        };
        if (exists(walks)) {
            commands.push_back({fmt::format("`locate --track {}`, 31 walks in a real mall", track), words});
        }
    }
    return commands;
}

std::string commandTime(const std::function<Words()>& words)
{
    return timeText(typical([&] { return runCommand(words()).seconds; }));
}

} // namespace

void timeCommands(const Bench& bench)
{
    Table table("The command line", "Command");
    for (const SiteCommand& command : siteCommands(bench)) {
        for (const Site site : Bench::sites(command.largest)) {
            if (bench.wants(command.name, site)) {
                table.set(command.name, titleOf(site), commandTime([&] { return command.words(site); }));
            }
        }
    }
    table.print();
    Table others("Other commands", "Command");
    for (const OtherCommand& command : otherCommands(bench)) {
        if (bench.wants(command.name, Site::Mall)) {
            others.set(command.name, "Time", commandTime(command.words));
        }
    }
    others.print();
}

} // namespace waypost::bench
