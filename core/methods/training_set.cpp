#include "core/methods/training_set.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/site/places.h"

#include <map>
#include <numeric>

namespace waypost {
namespace {

/// For each place, the number of the group that it is held out with. A walk's scan repeats its neighbours'
/// readings and their errors, so a walk goes a stretch at a time. Any other place goes alone.
std::vector<uint32_t> holdoutGroups(const TrainingSet& set, const Places& places)
{
    const size_t stretch = std::clamp<size_t>(places.size() / 25, 1, 12);
    struct Stretch {
        uint32_t group = 0;
        size_t placesSeen = 0;
    };
    std::map<uint32_t, Stretch> latest; // by walk
    std::vector<uint32_t> groups;
    uint32_t count = 0;
    for (size_t row = 0; row < set.positions.size(); ++row) {
        if (places.ofScan[row] < groups.size()) {
            continue;
        }
        Stretch alone;
        Stretch& open = set.provenance[row].walk ? latest[*set.provenance[row].walk] : alone;
        if (open.placesSeen++ % stretch == 0) {
            open.group = count++;
        }
        groups.push_back(open.group);
    }
    return groups;
}

} // namespace

TrainingSet TrainingSet::select(std::span<const uint32_t> rows) const
{
    TrainingSet selected{
        .frame = frame, .scans = scans.select(rows), .crowd = crowd, .crowdProvenance = crowdProvenance};
    for (const uint32_t row : rows) {
        selected.positions.push_back(positions[row]);
        selected.provenance.push_back(provenance[row]);
    }
    return selected;
}

TrainingSet trainingSet(const ScanTable& table)
{
    Bounds bounds;
    for (size_t row = 0; row < table.size(); ++row) {
        if (table.scans[row].position && !table.fingerprints[row].empty()) {
            bounds.include(table.scans[row].position->xy());
        }
    }
    if (bounds.empty()) {
        fail("There is nothing to learn from: no scan has both a position and a reading");
    }
    const Metres origin{std::round(bounds.centre().x), std::round(bounds.centre().y)};
    return trainingSet(table, {.unit = table.unit, .origin = origin});
}

TrainingSet trainingSet(const ScanTable& table, Frame frame)
{
    requireSameUnit(frame.unit, table.unit);
    std::vector<bool> isHeard(table.transmitters.size());
    for (const Reading& reading : table.fingerprints.readings()) {
        isHeard[reading.transmitter] = true;
    }
    std::vector<std::string> heard;
    for (size_t number = 0; number < isHeard.size(); ++number) {
        if (isHeard[number]) {
            heard.push_back(table.transmitters[number]);
        }
    }
    std::ranges::sort(heard);
    Names known(frame.transmitters);
    internAll(Names(heard), known);
    frame.transmitters = known.all();
    Renumbering renumber = renumbering(table.transmitters, known);

    // Only floors that have a labelled scan join the frame, lowest first.
    std::vector<bool> isSurveyed(table.floors.size());
    for (size_t row = 0; row < table.size(); ++row) {
        if (table.scans[row].position && !table.fingerprints[row].empty()) {
            isSurveyed[table.scans[row].position->floor] = true;
        }
    }
    std::vector<Floor> surveyed;
    for (size_t floor = 0; floor < isSurveyed.size(); ++floor) {
        if (isSurveyed[floor]) {
            surveyed.push_back(table.floors[floor]);
        }
    }
    std::ranges::sort(surveyed, {}, [](const Floor& floor) { return std::tie(floor.z, floor.name); });
    internAll(surveyed, frame.floors);
    std::vector<uint32_t> floorOf;
    for (const Floor& floor : table.floors) {
        floorOf.push_back(findFloor(frame.floors, floor.name).value_or(0));
    }

    TrainingSet set{.frame = std::move(frame)};
    set.scans.reserve(table.size(), table.fingerprints.readings().size());
    for (size_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        const Fingerprint fingerprint = renumber(table.fingerprints[row]);
        if (fingerprint.empty()) {
            continue;
        }
        (scan.position ? set.scans : set.crowd).append(fingerprint);
        (scan.position ? set.provenance : set.crowdProvenance).push_back({scan.time, scan.device, scan.walk});
        if (scan.position) {
            const Metres at = scan.position->xy() - set.frame.origin;
            set.positions.push_back({at.x, at.y, scan.position->z, floorOf[scan.position->floor]});
        }
    }
    return set;
}

void placeBySteps(TrainingSet& set, std::span<const Walk> walks, const Gait& gait)
{
    for (size_t row = 0; row < set.positions.size(); ++row) {
        if (const Provenance& scan = set.provenance[row]; scan.walk && scan.time) {
            const Metres detour = detourOf(walks[*scan.walk], gait, *scan.time);
            set.positions[row].x += detour.x;
            set.positions[row].y += detour.y;
        }
    }
}

std::optional<Holdout> holdOutPlaces(const TrainingSet& set, uint64_t seed, uint32_t fold)
{
    constexpr size_t fewestPlaces = 4;
    constexpr size_t mostHeldScans = 1500; // enough to rank settings; more only costs time
    const Places places = groupByPlace(set.positions);
    if (places.size() < fewestPlaces || fold >= places.size()) {
        return std::nullopt;
    }
    Random random(seed);
    const std::vector<uint32_t> groups = holdoutGroups(set, places);
    std::vector<uint32_t> rank(std::ranges::max(groups) + 1);
    std::iota(rank.begin(), rank.end(), 0);
    random.shuffle(rank);

    std::vector<uint32_t> kept;
    std::vector<uint32_t> held;
    for (uint32_t row = 0; row < set.positions.size(); ++row) {
        (rank[groups[places.ofScan[row]]] % holdoutFolds == fold ? held : kept).push_back(row);
    }
    random.shuffle(held);
    held.resize(std::min(held.size(), mostHeldScans));
    TrainingSet test = set.select(held);
    return Holdout{set.select(kept), std::move(test.scans), std::move(test.positions)};
}

std::vector<Holdout> holdOutFolds(const TrainingSet& set, uint64_t seed, size_t places)
{
    std::vector<Holdout> folds;
    for (size_t held = 0; held < places && folds.size() < holdoutFolds;) {
        auto fold = holdOutPlaces(set, seed, folds.size());
        if (!fold) {
            break;
        }
        held += groupByPlace(fold->positions).size();
        folds.push_back(std::move(*fold));
    }
    return folds;
}

} // namespace waypost
