#include "tests/bench/bench.h"

#include "core/formats/plain_table.h"
#include "core/formats/source.h"
#include "core/simulation/campus.h"
#include "tests/support/testing.h"

#include <unistd.h>

namespace waypost::bench {
namespace {

Path ujiArchive()
{
    return testing::publicData("originals/ujiindoorloc.zip");
}

std::string nameOf(Site site, std::string_view ending)
{
    constexpr std::array names{"mall", "uji", "campus", "large-campus"};
    return fmt::format("{}{}", names.at(static_cast<size_t>(site)), ending);
}

} // namespace

std::string titleOf(Site site)
{
    constexpr std::array titles{"Mall sample", "UJIIndoorLoc", "Campus of 100,000", "Campus of 1,000,000"};
    return titles.at(static_cast<size_t>(site));
}

bool Bench::wants(const std::string& row, Site site) const
{
    return row.find(only) != std::string::npos || titleOf(site).find(only) != std::string::npos;
}

std::vector<Site> Bench::sites(Site largest)
{
    std::vector sites{Site::Mall, Site::Uji, Site::Campus, Site::LargeCampus};
    std::erase_if(sites,
                  [&](Site site) { return site > largest || (site == Site::Uji && !exists(ujiArchive())); });
    return sites;
}

Path Bench::table(Site site) const
{
    if (site == Site::Uji) {
        return ujiArchive();
    }
    return input(nameOf(site, ".csv"), [&](const Path& path) {
        runCommand(site == Site::Mall
                       ? Words{"export", sample("mall"), "-o", path}
                       : Words{"campus", "--scans", site == Site::Campus ? "100000" : "1000000", "-o", path});
    });
}

Path Bench::project(Site site) const
{
    return site == Site::Mall ? sample("mall") : input(nameOf(site, ".waypost"), [&](const Path& path) {
        runCommand({"import", path, table(site)});
    });
}

Path Bench::testScans(Site site) const
{
    if (site == Site::Uji) {
        return ujiFile("validationData.csv");
    }
    return input(nameOf(site, "-check.csv"), [&](const Path& path) {
        ScanTable all = site == Site::Mall ? readSource(project(site)).table : simulateCampus({.scans = 0});
        all = all.select(all.rowsWhere([&](const Scan& scan) { return all.surveys[scan.survey].test; }));
        all.surveys.back().test = false; // so that a model may also learn from it
        writeFile(path, sparseTable(all));
    });
}

Path Bench::model(Site site, const std::string& method) const
{
    return input(modelPath(site, method).filename(), [&](const Path& path) {
        runCommand({"train", project(site), "--method", method, "-o", path});
    });
}

Path Bench::modelPath(Site site, const std::string& method) const
{
    return folder / nameOf(site, '-' + method + ".wpm");
}

Path Bench::sample(const std::string& name) const
{
    return input(name + ".waypost", [&](const Path& path) { runCommand({"sample", name, "-o", path}); });
}

Path Bench::ujiFile(const std::string& name) const
{
    return input(name, [&](const Path& path) {
        for (const NamedFile& file : unpackFiles(ujiArchive())) {
            if (file.name.filename() == name) {
                writeFile(path, file.bytes);
            }
        }
    });
}

Path Bench::fresh(const std::string& name) const
{
    std::filesystem::remove(folder / name);
    return folder / name;
}

Path Bench::copyOf(const Path& project) const
{
    Path copy = fresh("copy.waypost");
    copy_file(project, copy);
    ::sync(); // or the first commit would wait for all of the copy to reach the disk
    return copy;
}

Path Bench::input(const std::string& name, const std::function<void(const Path&)>& make) const
{
    if (!exists(folder / name)) {
        make(folder / name);
    }
    return folder / name;
}

} // namespace waypost::bench
