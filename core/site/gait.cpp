#include "core/site/gait.h"

#include <complex>

namespace waypost {
namespace {

/// Fits the steps between each two marks to the line between them. With y + ix for a spot, a clockwise turn
/// and a stretch are one factor: Σ conj(counted)·walked / Σ |counted|².
Gait fitSteps(std::span<const Walk> walks)
{
    std::complex<double> product;
    double countedSquares = 0;
    double walkedSquares = 0;
    for (const Walk& walk : walks) {
        auto step = walk.steps.begin();
        for (size_t mark = 0; mark < walk.marks.size(); ++mark) {
            Metres counted;
            for (; step != walk.steps.end() && step->time <= walk.marks[mark].time; ++step) {
                counted = counted + directionOf(step->heading) * step->length;
            }
            if (mark > 0 && counted != Metres()) {
                const Metres walked = walk.marks[mark].at - walk.marks[mark - 1].at;
                product += std::complex(counted.y, -counted.x) * std::complex(walked.y, walked.x);
                countedSquares += counted.dot(counted);
                walkedSquares += walked.dot(walked);
            }
        }
    }
    // Too short a way, or phones that pointed every which way, show nothing.
    constexpr double fewestSquares = 200;
    constexpr double leastCorrelation = 0.7;
    const Gait gait{std::arg(product) / radiansPerDegree, std::abs(product) / countedSquares};
    const bool shown = countedSquares >= fewestSquares &&
                       std::abs(product) >= leastCorrelation * std::sqrt(countedSquares * walkedSquares);
    return shown && gait.isValid() ? gait : Gait{};
}

bool isMostlyWalked(const ScanTable& table)
{
    const auto walked = std::ranges::count_if(table.scans, [&](const Scan& scan) {
        return scan.position && scan.walk && !table.walks[*scan.walk].marks.empty();
    });
    return 2 * walked > std::ranges::count_if(table.scans, [](const Scan& scan) { return !!scan.position; });
}

/// Each once. A walk is on the floor of its scans.
std::vector<Metres> marksOf(const ScanTable& table, std::span<const uint32_t> rows)
{
    std::vector<Metres> marks;
    std::vector<bool> isTaken(table.walks.size());
    for (const uint32_t row : rows) {
        if (const auto walk = table.scans[row].walk; walk && !isTaken[*walk]) {
            isTaken[*walk] = true;
            std::ranges::transform(table.walks[*walk].marks, std::back_inserter(marks), &Mark::at);
        }
    }
    std::ranges::sort(marks, {}, [](Metres at) { return std::pair(at.x, at.y); });
    marks.erase(std::ranges::unique(marks).begin(), marks.end());
    return marks;
}

} // namespace

bool Gait::isValid() const
{
    return std::isfinite(north.value_or(0)) && stride > 0.1 && stride < 10 &&
           std::ranges::all_of(densities, &SurveyDensity::isValid) &&
           std::ranges::all_of(
               corners, [](const auto& spots) { return std::ranges::all_of(spots, isWithinReach); });
}

Metres detourOf(const Walk& walk, const Gait& gait, Timestamp time)
{
    const auto to = std::ranges::upper_bound(walk.marks, time, {}, &Mark::time);
    if (!gait.north || to == walk.marks.begin() || to == walk.marks.end()) {
        return {};
    }
    const auto from = to - 1;
    struct Count {
        Metres moved;
        double length = 0;
    };
    const auto countUntil = [&](Timestamp end) {
        Count count;
        for (auto step = std::ranges::upper_bound(walk.steps, from->time, {}, &Step::time);
             step != walk.steps.end() && step->time <= end; ++step) {
            count.moved =
                count.moved + directionOf(step->heading + *gait.north) * (step->length * gait.stride);
            count.length += step->length * gait.stride;
        }
        return count;
    };
    // Steps that miss the second mark by much tell nothing. A small miss is spread along the way.
    const Count whole = countUntil(to->time);
    const Metres miss = to->at - from->at - whole.moved;
    if (miss.length() >= whole.length / 2) {
        return {};
    }
    const Count part = countUntil(time);
    return from->at + part.moved + miss * (part.length / whole.length) - *walk.at(time);
}

Gait gaitOf(const ScanTable& table, std::span<const Floor> floors)
{
    Gait gait = fitSteps(table.walks);
    if (!isMostlyWalked(table)) {
        return gait;
    }
    for (const Floor& floor : floors) {
        const std::optional<uint32_t> number = findFloor(table.floors, floor.name);
        const std::vector<uint32_t> rows = table.rowsWhere(
            [&](const Scan& scan) { return scan.position && scan.position->floor == number; });
        std::vector<Metres> spots(rows.size());
        std::ranges::transform(rows, spots.begin(),
                               [&](uint32_t row) { return table.scans[row].position->xy(); });
        gait.densities.emplace_back(spots);
        gait.corners.push_back(marksOf(table, rows));
    }
    return gait;
}

} // namespace waypost
