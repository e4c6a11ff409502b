#pragma once

#include "tests/bench/measure.h"

namespace waypost::bench {

/// The inputs, smallest first.
enum class Site { Mall, Uji, Campus, LargeCampus };

std::string titleOf(Site site);

/// What the parts share. An input is made when it is first asked for, and then serves the other parts too.
struct Bench {
    Path folder;
    Path peers;       ///< their times, as JSON; may be empty
    std::string only; ///< words that a row or a site must have in its name; may be empty

    bool wants(const std::string& row, Site site) const;
    /// Up to `largest`, less UJIIndoorLoc if the public data is absent.
    static std::vector<Site> sites(Site largest);

    /// A file to import, with a training and a test survey.
    Path table(Site site) const;
    /// Read it, or work on a `copyOf` it.
    Path project(Site site) const;
    /// The test survey alone.
    Path testScans(Site site) const;
    Path model(Site site, const std::string& method = "fusion") const;
    /// Where that model is kept, made or not.
    Path modelPath(Site site, const std::string& method) const;
    Path sample(const std::string& name) const;
    /// "trainingData.csv" or "validationData.csv".
    Path ujiFile(const std::string& name) const;

    /// Where no file is.
    Path fresh(const std::string& name) const;
    Path copyOf(const Path& project) const;
    /// The input of this name. If it is not there yet, `make` is given its path.
    Path input(const std::string& name, const std::function<void(const Path&)>& make) const;
};

// The parts, one file each. Each prints its tables. To add one, list it here and in main.cpp.

void timeAgainstPeers(const Bench& bench);
void timeCommands(const Bench& bench);
void timeWindow(const Bench& bench);
void timeDrawing(const Bench& bench);
void timeScale(const Bench& bench);
void timeSdk(const Bench& bench);
void timeRouting(const Bench& bench);
void timeHttp(const Bench& bench);

/// What `timeWindow` launches: the program's own start, which ends once the window has been painted.
void launchWindow(const Path& project);

} // namespace waypost::bench
