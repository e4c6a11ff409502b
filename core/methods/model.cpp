#include "core/methods/model.h"

#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/methods/batch.h"
#include "core/methods/familiarity.h"
#include "core/methods/least_spread.h"
#include "core/methods/part.h"
#include "core/methods/registry.h"
#include "core/methods/size_limits.h"
#include "core/numerics/blas.h"
#include "core/site/gait.h"
#include "core/site/venue.h"

#include <utility>

namespace waypost {
namespace {

void requireOnline(const Method& method)
{
    if (method.online) {
        return;
    }
    std::vector<std::string> online;
    for (const Method& other : allMethods()) {
        if (other.online) {
            online.push_back(other.name);
        }
    }
    fail("{} cannot be updated: train it again on all the scans, or use one of {}", method.name,
         joined(online));
}

/// These rows of the batch, in the model's frame extended by what its method can take in.
TrainingSet setToLearn(const Model& model, const ScanTable& batch, std::span<const uint32_t> rows)
{
    ScanTable taken = batch.select(rows);
    if (model.method().keepsInputs) {
        taken.fingerprints = model.fingerprintsOf(taken);
        taken.transmitters = model.transmitters();
    }
    TrainingSet set = trainingSet(taken, model.description().frame);
    requireWithinLimits(model.method(), set, model.description().settings);
    placeBySteps(set, taken.walks, model.gait());
    return set;
}

} // namespace

struct Model::State {
    Description description;
    Names transmitters;
    std::unique_ptr<Estimator> estimator;
    Familiarity familiarity;
};

Model::Model(Description description, std::unique_ptr<Estimator> estimator)
    : Model(std::move(description), std::move(estimator), Familiarity())
{
}

Model::Model(Description description, std::unique_ptr<Estimator> estimator, Familiarity familiarity)
{
    useSerialBlas();
    Names transmitters(description.frame.transmitters);
    m_state = std::make_shared<State>(
        State{std::move(description), std::move(transmitters), std::move(estimator), std::move(familiarity)});
    m_venue = std::make_shared<Venue>(Venue().startingWith(floors()));
    m_gait = std::make_shared<Gait>();
}

Model Model::withVenue(const Venue& venue) const
{
    Model next = *this;
    next.m_venue = std::make_shared<Venue>(venue.startingWith(floors()));
    return next;
}

Model Model::withGait(const Gait& gait) const
{
    Model next = *this;
    next.m_gait = std::make_shared<Gait>(gait);
    return next;
}

Model Model::fromParts(const Parts& parts)
{
    Description description;
    parts.read("model", description);
    const double radiusScale = description.radiusScale.value_or(0);
    packing::require(!description.frame.floors.empty() && isWithinReach(description.frame.origin) &&
                     std::isfinite(radiusScale) && radiusScale >= 0);
    for (const Floor& floor : description.frame.floors) {
        packing::require(isWithinReach({floor.z, 0}));
    }
    const Method& method = methodNamed(description.method);
    description.settings = description.settings.checked(method.parameters).completed(method.parameters);
    auto estimator = withLeastSpread(method.load(parts, description.frame, description.settings), parts);
    Familiarity familiarity(parts, description.frame);
    Venue venue;
    Gait gait;
    if (parts.contains("walking")) { // format 1 has none
        parts.read("walking", venue, gait);
        packing::require(venue.isValid() && gait.isValid());
    }
    return Model(std::move(description), std::move(estimator), std::move(familiarity))
        .withVenue(venue)
        .withGait(gait);
}

Model Model::fromBytes(std::string_view bytes)
{
    return fromParts(Parts::fromBytes(bytes));
}

Model Model::open(const Path& path, std::shared_ptr<AreaCache> cache)
{
    try {
        return fromParts(Parts::open(path, std::move(cache)));
    } catch (const Error& error) {
        fail("Cannot open {}: {}", path.string(), error.what());
    }
}

Model Model::load(const Path& path)
{
    if (std::error_code unknown; std::filesystem::is_regular_file(path, unknown)) {
        return open(path, nullptr);
    }
    const std::string bytes = readFile(path, mostModelBytes); // a pipe can only be read through
    try {
        return fromBytes(bytes);
    } catch (const Error& error) {
        fail("Cannot open {}: {}", path.string(), error.what());
    }
}

std::string Model::toBytes() const
{
    Parts parts;
    parts.write("model", description());
    parts.write("walking", venue(), gait());
    m_state->familiarity.save(parts);
    m_state->estimator->save(parts);
    return parts.toBytes();
}

const Model::Description& Model::description() const
{
    return m_state->description;
}

const Names& Model::transmitters() const
{
    return m_state->transmitters;
}

const Method& Model::method() const
{
    return methodNamed(description().method);
}

std::vector<Reading> Model::fingerprintOf(const LiveScan& scan) const
{
    requireSameUnit(description().frame.unit, scan.unit);
    std::vector<Reading> readings;
    for (const Heard& heard : scan.heard) {
        if (const auto number = transmitters().find(heard.transmitter)) {
            readings.push_back({*number, heard.level});
        }
    }
    sortReadings(readings);
    return readings;
}

Fingerprints Model::fingerprintsOf(const ScanTable& table) const
{
    requireSameUnit(description().frame.unit, table.unit);
    return renumbering(table.transmitters, transmitters())(table.fingerprints);
}

Fix Model::locate(Fingerprint scan) const
{
    return scan.empty() ? Fix{} : fixFrom(m_state->estimator->estimate(scan), scan);
}

std::vector<Fix> Model::locate(const ScanTable& table, const Task& task) const
{
    const Fingerprints scans = fingerprintsOf(table);
    std::vector<uint32_t> heardRows;
    for (uint32_t row = 0; row < scans.size(); ++row) {
        if (!scans[row].empty()) {
            heardRows.push_back(row);
        }
    }
    const std::vector<Estimate> estimates = m_state->estimator->estimateAll(scans.select(heardRows), task);
    std::vector<Fix> fixes(scans.size());
    parallelFor(heardRows.size(),
                [&](size_t i) { fixes[heardRows[i]] = fixFrom(estimates[i], scans[heardRows[i]]); });
    return fixes;
}

Belief Model::belief(Fingerprint scan) const
{
    return locateWithBelief(scan).second;
}

std::pair<Fix, Belief> Model::locateWithBelief(Fingerprint scan) const
{
    if (scan.empty()) {
        return {};
    }
    auto [estimate, belief] = m_state->estimator->estimateWithBelief(scan);
    for (Position& cell : belief.cells) {
        cell = inSite(cell);
    }
    return {fixFrom(estimate, scan), std::move(belief)};
}

void Model::prefetchAround(const Position& position) const
{
    const Metres origin = description().frame.origin;
    m_state->estimator->prefetchAround(
        {position.x - origin.x, position.y - origin.y, position.z, position.floor});
}

std::map<std::string, Position> Model::placedTransmitters() const
{
    const std::vector<std::optional<Position>> positions = m_state->estimator->transmitterPositions();
    std::map<std::string, Position> placed;
    for (size_t number = 0; number < positions.size(); ++number) {
        if (positions[number]) {
            placed[transmitters()[number]] = inSite(*positions[number]);
        }
    }
    return placed;
}

Update Model::update(const ScanTable& batch, const Task& task) const
{
    requireOnline(method());
    const Fingerprints known = fingerprintsOf(batch);
    std::vector<uint32_t> labelled;
    std::vector<uint32_t> crowd;
    std::vector<Provenance> provenance;
    for (const uint32_t row : learnableRows(*this, batch)) {
        if (const Scan& scan = batch.scans[row]; scan.position) {
            labelled.push_back(row);
        } else {
            crowd.push_back(row);
            provenance.push_back({scan.time, scan.device, scan.walk});
        }
    }
    if (labelled.empty() && crowd.empty()) {
        fail("The batch has no scan that {} can learn from: it needs readings{}{}", method().name,
             method().keepsInputs ? " of known transmitters" : "",
             method().usesCrowd ? "" : " and a position");
    }
    const Screening screening = m_state->familiarity.screen(known.select(crowd), provenance);
    std::vector<uint32_t> rows = labelled;
    std::ranges::transform(screening.kept, std::back_inserter(rows),
                           [&](uint32_t kept) { return crowd[kept]; });

    Update update{*this, rows.size(), screening.repeats, screening.strange};
    while (!rows.empty()) {
        const TrainingSet set = setToLearn(*this, batch, rows);
        if (auto estimator = m_state->estimator->updated(set, {description().seed, task})) {
            Description next = description();
            next.frame = set.frame;
            next.simulated = next.simulated || batch.isSimulated();
            update.model = Model(std::move(next), std::move(estimator), m_state->familiarity.extended(set))
                               .withVenue(venue())
                               .withGait(gait());
            break;
        }
        // The estimator has refused the crowd, which leaves the scans that have a position.
        update.learned = labelled.size();
        update.strange += set.crowd.size();
        rows = std::exchange(labelled, {});
    }
    return update;
}

Model Model::updated(const ScanTable& batch, const Task& task) const
{
    return update(batch, task).model;
}

Position Model::inSite(Position position) const
{
    position.x += description().frame.origin.x;
    position.y += description().frame.origin.y;
    return position;
}

Fix Model::fixFrom(const Estimate& estimate, Fingerprint scan) const
{
    const bool isSound = !estimate.isGuess && m_state->familiarity.knows(scan);
    Fix fix{isSound ? FixStatus::Ok : FixStatus::Outside, inSite(estimate.position)};
    if (description().radiusScale) {
        fix.radius = *description().radiusScale * estimate.spread;
    }
    // Stored numbers may each pass for sound, and still add up to nowhere.
    packing::require(isWithinReach(fix.position.xy()) && isWithinReach({fix.position.z, 0}) &&
                     std::isfinite(fix.radius.value_or(0)) && fix.radius.value_or(0) >= 0);
    return fix;
}

} // namespace waypost
