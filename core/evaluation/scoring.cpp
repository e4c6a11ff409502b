#include "core/evaluation/scoring.h"

namespace waypost {
namespace {

/// The mean of |t − p|² over all positions p is |t − centre|² + the mean of |p − centre|².
void chargeBlindGuesses(std::vector<Outcome>& outcomes, Metres origin)
{
    const auto count = static_cast<double>(outcomes.size());
    Position centre;
    for (const Outcome& outcome : outcomes) {
        centre.x += outcome.truth.x / count;
        centre.y += outcome.truth.y / count;
        centre.z += outcome.truth.z / count;
    }
    double variance = 0;
    for (const Outcome& outcome : outcomes) {
        variance += std::pow(distance(outcome.truth, centre), 2) / count;
    }
    for (Outcome& outcome : outcomes) {
        if (!outcome.fix.hasPosition()) {
            outcome.error = std::max(std::hypot(distance(outcome.truth, centre), std::sqrt(variance)),
                                     (outcome.truth.xy() - origin).length());
        }
    }
}

} // namespace

std::vector<double> Scoring::sortedErrors() const
{
    std::vector<double> errors(outcomes.size());
    std::ranges::transform(outcomes, errors.begin(), &Outcome::error);
    std::ranges::sort(errors);
    return errors;
}

void Scoring::append(const Scoring& other)
{
    const std::vector<uint32_t> floorOf = internAll(other.floors, floors);
    for (Outcome outcome : other.outcomes) {
        outcome.truth.floor = floorOf[outcome.truth.floor];
        if (outcome.fix.hasPosition()) {
            outcome.fix.position.floor = floorOf[outcome.fix.position.floor];
        }
        outcomes.push_back(outcome);
    }
}

Scoring scoreModel(const Model& model, const ScanTable& table, const Task& task)
{
    return scoreFixes(model.locate(table, task), model.floors(), model.description().frame.origin, table);
}

Scoring scoreFixes(std::span<const Fix> fixes, std::span<const Floor> floors, Metres origin,
                   const ScanTable& table)
{
    Scoring scoring{table.floors};
    const std::vector<uint32_t> floorOf = internAll(floors, scoring.floors);
    for (uint32_t row = 0; row < table.size(); ++row) {
        if (const auto& truth = table.scans[row].position) {
            Outcome outcome{.row = row, .truth = *truth, .fix = fixes[row]};
            if (outcome.fix.hasPosition()) {
                outcome.fix.position.floor = floorOf[outcome.fix.position.floor];
                outcome.error = distance(outcome.fix.position, *truth);
            }
            scoring.outcomes.push_back(outcome);
        }
    }
    chargeBlindGuesses(scoring.outcomes, origin);
    return scoring;
}

} // namespace waypost
