#pragma once

#include "core/base/task.h"
#include "core/methods/fix.h"
#include "core/methods/parameter.h"
#include "core/methods/parts.h"
#include "core/methods/training_set.h"

#include <memory>

// The contract that a method implements. Everyone else uses model.h and training.h.

namespace waypost {

struct FitContext {
    uint64_t seed = 1;
    Task task;
    /// Where a search reports its best error so far after each round. May be empty.
    std::function<void(double best)> onRound;

    FitContext part(double from, double to) const { return {seed, task.part(from, to), onRound}; }
};

/// An estimator's answer, in its frame.
struct Estimate {
    Position position;
    double spread = 1;    ///< proportional to the error to expect; the model scales it into a radius
    bool isGuess = false; ///< the method had no use for any of the scan's readings
};

/// What a method has learned. It is immutable, and any number of threads may use it at once.
/// A scan that it gets is never empty, and holds only its frame's transmitters.
class Estimator {
public:
    virtual ~Estimator() = default;

    virtual Estimate estimate(Fingerprint scan) const = 0;
    /// Equal to `estimate` on each scan. The default does just that, on all cores.
    virtual std::vector<Estimate> estimateAll(const Fingerprints& scans, const Task& task) const;
    /// The belief is empty, unless the method reasons over cells.
    virtual std::pair<Estimate, Belief> estimateWithBelief(Fingerprint scan) const;
    /// Reads what scans near `position` will need, if the method reads its model area by area.
    virtual void prefetchAround(const Position& /*position*/) const {}
    /// Empty, unless the method places transmitters: then one entry for each of the frame's.
    virtual std::vector<std::optional<Position>> transmitterPositions() const { return {}; }
    /// After learning from one more batch, whose frame extends this one's. Only for online methods.
    /// Null if it refuses the batch's crowd.
    virtual std::unique_ptr<Estimator> updated(const TrainingSet& batch, const FitContext& context) const;
    virtual void save(Parts& parts) const = 0;
};

/// `estimate(scan)` for each scan, on all cores.
std::vector<Estimate> estimateEach(const Fingerprints& scans, const Task& task,
                                   const std::function<Estimate(Fingerprint)>& estimate);

/// What the work on held-out places found.
struct Tuning {
    Settings settings; ///< complete
    /// With these settings, for scans that were not learned from; the radius is scaled on them.
    std::vector<Estimate> estimates;
    std::vector<Position> truths;

    /// Adds the estimates and truths of another fold.
    void append(const Tuning& fold);
};

/// A way to learn. Variants are presets: several of these share one estimator.
struct Method {
    std::string name;
    std::string family;
    std::string summary; ///< one line
    std::vector<Parameter> parameters;
    bool online = false;      ///< can be updated without its old data
    bool usesCrowd = false;   ///< learns from scans that have no position
    bool keepsInputs = false; ///< an update takes in no new transmitters

    /// Names the limit of size that a set is past with these settings, if it is: "takes at most ...".
    /// A method that leaves this empty takes any size.
    std::function<std::optional<std::string>(const TrainingSet&, const Settings&)> limitPassed;
    /// Gets complete, checked settings and at least one labelled scan.
    std::function<std::unique_ptr<Estimator>(const TrainingSet&, const Settings&, const FitContext&)> fit;
    /// Must check what it reads: the parts may be anything.
    std::function<std::unique_ptr<Estimator>(const Parts&, const Frame&, const Settings&)> load;
    /// Chooses the settings that the user has not given. If empty, `searchCandidates` does.
    std::function<Tuning(const Method&, const TrainingSet&, const Settings& given, const FitContext&)> tune;
    /// If set: these settings, over the presets, fit quickly enough to answer while the real work goes on.
    std::optional<Settings> early;
};

} // namespace waypost
