#include "core/base/statistics.h"
#include "core/evaluation/metrics.h"
#include "core/simulation/radio.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {
namespace {

constexpr int hallWidth = 12;
constexpr int hallDepth = 10;
constexpr int packetsPerPoint = 100;
constexpr size_t hallTestPoints = 20;

RadioSite obstructedHall(uint64_t seed)
{
    RadioSite site{.seed = seed};
    for (const Metres at : {Metres{0, 0},
                            {hallWidth, 0},
                            {hallWidth, hallDepth},
                            {0, hallDepth},
                            {hallWidth / 2.0, hallDepth / 2.0}}) {
        site.transmitters.push_back(
            {.id = fmt::format("beacon{}", site.transmitters.size() + 1), .at = {at.x, at.y, 3}});
    }
    site.walls = {{{3, 2}, {3, 5}, 0, 2, 5}, {{5, 8}, {8, 8}, 0, 2, 5}, {{9, 3}, {9, 6}, 0, 2, 5}}; // shelves
    return site;
}

/// One scan a point: the mean of its packets.
ScanTable meansOfPackets(const RadioSimulator& radio, std::span<const Position> points, Random& random)
{
    const ScanTable packets = simulateSurvey(radio, points, {.scansPerPoint = packetsPerPoint}, random);
    ScanTable means = packets.select({});
    for (size_t first = 0; first < packets.size(); first += packetsPerPoint) {
        std::map<uint32_t, std::vector<double>> levels;
        for (size_t row = first; row < first + packetsPerPoint; ++row) {
            for (const auto& [transmitter, level] : packets.fingerprints[row]) {
                levels[transmitter].push_back(level);
            }
        }
        std::vector<Reading> readings;
        readings.reserve(levels.size());
        for (const auto& [transmitter, heard] : levels) {
            readings.push_back({transmitter, static_cast<float>(meanOf(heard))});
        }
        means.append(packets.scans[first], std::move(readings));
    }
    return means;
}

Trial hallTrial(const Settings& /*at*/, int repeat)
{
    std::vector<Position> points;
    for (int x = 0; x < hallWidth; ++x) {
        for (int y = 0; y < hallDepth; ++y) {
            points.push_back({x + 0.5, y + 0.5, 0.5});
        }
    }
    const uint64_t seed = repeat + 1;
    Random random(seed);
    random.shuffle(points);
    const RadioSimulator radio(obstructedHall(seed));
    return {meansOfPackets(radio, std::span(points).subspan(hallTestPoints), random),
            meansOfPackets(radio, std::span(points).first(hallTestPoints), random), seed};
}

/// The mean over the seeds of `figure(result, trial)`.
Measure meanOverSeeds(std::string name, std::string unit, QString label,
                      double (*figure)(const TrialResult&, size_t))
{
    return {std::move(name), std::move(unit), std::move(label), [figure](const TrialResult& result) {
                std::vector<double> values(result.trials());
                for (size_t trial = 0; trial < values.size(); ++trial) {
                    values[trial] = figure(result, trial);
                }
                return meanOf(values);
            }};
}

/// The first round whose error is within 0.01% of the last one's.
double roundOfConvergence(const TrialResult& result, size_t trial)
{
    const std::vector<double>& search = result.convergence[trial];
    const auto settled =
        std::ranges::find_if(search, [&](double best) { return best <= 1.0001 * search.back(); });
    return static_cast<double>(settled - search.begin() + 1);
}

double worstOfTrial(const TrialResult& result, size_t trial)
{
    double worst = 0;
    for (const Outcome& outcome : result.scoring.outcomes) {
        worst = outcome.fold == trial ? std::max(worst, outcome.error) : worst;
    }
    return worst;
}

void conductWolves(Notebook& notebook)
{
    const Measure rounds = meanOverSeeds("converged_round", "rounds", Study::tr("Round"), roundOfConvergence);
    const Measure sigma =
        meanOverSeeds("sigma", "", Study::tr("σ"), [](const TrialResult& result, size_t trial) {
            return result.settings[trial].number("sigma");
        });
    const Measure worst = meanOverSeeds("worst", "m", Study::tr("Worst error (m)"), worstOfTrial);
    const Measure hits{
        "points_within_0.3m", "points", Study::tr("Points of 20"),
        [](const TrialResult& result) { return hallTestPoints * shareWithin(result.scoring, 0.3); }};
    std::vector<Contender> contenders;
    for (const char* method : {"igwo-grnn", "cgwo-grnn", "gwo-grnn", "ga-grnn", "foa-grnn"}) {
        contenders.push_back({method, {{"representation", "positive"}, {"length", "raw"}}});
    }
    notebook.run({"optimisers",
                  1,
                  {contenders, {}, 1, hallTrial},
                  {rounds, sigma, worst, hits, meanErrorMeasure(), learningTimeMeasure()}});

    const auto compare = [&](const QString& title, const Measure& measure, double igwo, double cgwo,
                             double gwo, double ga) {
        notebook.cite(measure, {},
                      {{"igwo-grnn", igwo}, {"cgwo-grnn", cgwo}, {"gwo-grnn", gwo}, {"ga-grnn", ga}});
        notebook.drawBars(title, measure, {});
    };
    notebook.drawConvergence(Study::tr("The search for σ"), {});
    compare(Study::tr("When the search settles"), rounds, 13, 16, 24, 34);
    compare(Study::tr("The σ that it finds"), sigma, 0.336, 0.407, 0.572, 0.667);
    compare(Study::tr("The worst of the test points"), worst, 0.37, 0.46, 0.61, 0.86);
    compare(Study::tr("Test points within 0.3 m"), hits, 18, 16, 13, 8);
    notebook.drawCdf(Study::tr("Errors at the test points"), {});

    const std::vector<std::string> order{"igwo-grnn", "cgwo-grnn", "gwo-grnn", "ga-grnn"};
    notebook.claim(Study::tr("IGWO settles first, then CGWO, GWO and GA"),
                   notebook.isRanking(order, rounds, {}));
    notebook.claim(Study::tr("IGWO settles before GWO"),
                   notebook.isRanking({"igwo-grnn", "gwo-grnn"}, rounds, {}));
    notebook.claim(Study::tr("Each finds another σ, and IGWO the least"),
                   notebook.isRanking(order, sigma, {}));
    notebook.claim(Study::tr("IGWO's worst error is the least, then CGWO's, GWO's and GA's"),
                   notebook.isRanking(order, worst, {}));
}

} // namespace

Study wolvesStudy()
{
    return {"wolves",
            Study::tr("Grey wolves"),
            Study::tr("Five optimisers search for a GRNN's width, in a hall of 12 by 10 m"),
            "Gao, Yang and Wang",
            10,
            conductWolves};
}

} // namespace waypost
