#pragma once

#include "core/base/files.h"
#include "core/methods/method.h"
#include "core/site/live_scan.h"

namespace waypost {

class Familiarity;
struct Gait;
struct Update;
struct Venue;

/// What any method learned, with all that is the same for every method: transmitters by id, the site's
/// coordinates, the radius and the status. It is immutable, cheap to copy, and safe to share between threads.
class Model {
public:
    /// All but the estimator.
    struct Description {
        std::string method;
        Settings settings;
        uint64_t seed = 1;
        Frame frame;
        bool simulated = false;            ///< learned from simulated scans
        std::optional<double> radiusScale; ///< from an estimate's spread to its radius

        static auto fields(auto& self)
        {
            return std::tie(self.method, self.settings, self.seed, self.frame, self.simulated,
                            self.radiusScale);
        }
    };

    Model(Description description, std::unique_ptr<Estimator> estimator, Familiarity familiarity);
    /// No scan is ever outside this one.
    Model(Description description, std::unique_ptr<Estimator> estimator);

    static Model fromBytes(std::string_view bytes);
    static Model load(const Path& path);
    /// Like `load`, with the same answers, but `fusion` and `field` read each area into `cache` only when it
    /// is needed. So whatever uses the model may throw an Error, if it meets a damaged area. The file stays
    /// open: another may be renamed over it.
    static Model open(const Path& path, std::shared_ptr<AreaCache> cache);
    std::string toBytes() const;

    const Description& description() const;
    const Method& method() const;
    const std::vector<Floor>& floors() const { return description().frame.floors; }
    const Names& transmitters() const;

    /// Its floors begin with the model's, so a fix's floor is one of them. `train` gives it nothing else.
    const Venue& venue() const { return *m_venue; }
    Model withVenue(const Venue& venue) const;
    const Gait& gait() const { return *m_gait; }
    Model withGait(const Gait& gait) const;

    /// The scan in this model's numbering, less the transmitters that it does not know.
    std::vector<Reading> fingerprintOf(const LiveScan& scan) const;
    Fingerprints fingerprintsOf(const ScanTable& table) const;

    /// `scan` is in this model's numbering.
    Fix locate(Fingerprint scan) const;
    /// One fix a scan, on all cores.
    std::vector<Fix> locate(const ScanTable& table, const Task& task = {}) const;
    /// Empty, unless the method reasons over cells.
    Belief belief(Fingerprint scan) const;
    /// `locate` and `belief`, for the work of one.
    std::pair<Fix, Belief> locateWithBelief(Fingerprint scan) const;
    /// Reads the areas round a position into the cache, nearest first, as far as they fit beside those that
    /// the latest fixes used. It blocks. It does nothing for a model that is all in memory.
    void prefetchAround(const Position& position) const;

    /// The transmitters that the method has placed, by id. Most place none.
    std::map<std::string, Position> placedTransmitters() const;

    /// The model after one more batch, with or without positions. Throws if the method is not online.
    /// Crowd scans that repeat another, or that are unlike the site, are left out.
    Update update(const ScanTable& batch, const Task& task = {}) const;
    /// The model of `update`.
    Model updated(const ScanTable& batch, const Task& task = {}) const;

private:
    struct State;

    static Model fromParts(const Parts& parts);
    Position inSite(Position position) const;
    Fix fixFrom(const Estimate& estimate, Fingerprint scan) const;

    std::shared_ptr<const State> m_state;
    std::shared_ptr<const Venue> m_venue;
    std::shared_ptr<const Gait> m_gait;
};

/// A model after one more batch, and what became of the batch's scans.
struct Update {
    Model model; ///< the same as before, if no scan was learned
    size_t learned = 0;
    size_t repeats = 0;
    size_t strange = 0; ///< unlike the site, or from a device whose scans mostly are
};

} // namespace waypost
