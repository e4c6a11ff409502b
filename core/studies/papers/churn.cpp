#include "core/simulation/samples.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {
namespace {

constexpr int churnMonths = 12;
constexpr double monthlyDrift = 1; // dB
constexpr double monthlyChurn = 0.05;
constexpr size_t monthlyCrowdScans = 500;
constexpr size_t monthlyPoints = 20;
constexpr size_t monthlyTestScans = 300;

/// Spots where people walk: each within a metre of one of the survey's points.
std::vector<Position> spotsAmong(const std::vector<Position>& points, size_t count, Random& random)
{
    std::vector<Position> spots(count);
    for (Position& spot : spots) {
        spot = points[random.below(points.size())];
        spot.x += random.uniform(-0.7, 0.7);
        spot.y += random.uniform(-0.7, 0.7);
    }
    return spots;
}

Trial yearInTheOffice(const Settings& /*at*/, int repeat)
{
    RadioSite site = sampleRadioSite("office");
    site.seed = repeat + 1;
    RadioSimulator radio(site);
    Random random(site.seed);
    const std::vector<Position> points = samplePoints("office");
    const auto visit = [&](size_t spots, const SurveyOrder& order) {
        return simulateSurvey(radio, spotsAmong(points, spots, random), order, random);
    };
    Trial trial{simulateSurvey(radio, points, {.scansPerPoint = 5}, random), visit(monthlyTestScans, {}),
                site.seed};
    for (int month = 1; month <= churnMonths; ++month) {
        radio.drift(monthlyDrift, random);
        radio.churn(monthlyChurn, random);
        ScanTable batch = visit(monthlyPoints, {.scansPerPoint = 5});
        batch.append(visit(monthlyCrowdScans, {.name = "Crowd", .crowd = true}));
        trial.stages.push_back({std::move(batch), visit(monthlyTestScans, {})});
    }
    return trial;
}

void conductChurn(Notebook& notebook)
{
    const Measure mean = meanErrorMeasure();
    std::vector<Contender> contenders;
    for (const char* method : {"elm", "oselm", "tmelm", "fa-oselm", "crowd-elm"}) {
        contenders.push_back({method, {{"nodes", "300"}}});
    }
    notebook.run({"year", 1, {contenders, {}, 1, yearInTheOffice}, {mean}, "month"});

    const Settings last{{"month", std::to_string(churnMonths)}};
    notebook.drawSweep(Study::tr("A year of drift and new transmitters"), mean, {}, "month",
                       Study::tr("Month"));
    notebook.drawCdf(Study::tr("Errors in the last month"), last);

    notebook.claim(Study::tr("Updating beats a frozen model"),
                   notebook.isRanking({"oselm", "elm"}, mean, last));
    notebook.claim(Study::tr("Favouring the newest batch helps: tmelm beats oselm"),
                   notebook.isRanking({"tmelm", "oselm"}, mean, last));
    notebook.claim(Study::tr("Following the transmitters helps: fa-oselm beats tmelm"),
                   notebook.isRanking({"fa-oselm", "tmelm"}, mean, last));
    notebook.claim(Study::tr("The crowd helps: crowd-elm beats fa-oselm"),
                   notebook.isRanking({"crowd-elm", "fa-oselm"}, mean, last));
    notebook.claim(Study::tr("Accuracy lasts: after a year crowd-elm errs at most a quarter more"),
                   notebook.value("crowd-elm", mean, last) <=
                       1.25 * notebook.value("crowd-elm", mean, {{"month", "0"}}));
}

} // namespace

Study churnStudy()
{
    return {
        "churn",
        Study::tr("A year of change"),
        Study::tr(
            "Frozen and online machines in the office, while signals drift and access points are replaced"),
        "Huang, Chen, Liu, Jiang and Hu 2016",
        3,
        conductChurn};
}

} // namespace waypost
