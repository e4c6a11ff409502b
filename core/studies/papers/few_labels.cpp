#include "core/simulation/radio.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {
namespace {

constexpr double squareSide = 16;
constexpr size_t squareScans = 2999;

/// A beacon in each corner and in the middle of each side.
RadioSite beaconSquare(uint64_t seed)
{
    RadioSite site{.seed = seed};
    for (const double x : {0.0, squareSide / 2, squareSide}) {
        for (const double y : {0.0, squareSide / 2, squareSide}) {
            if (x != squareSide / 2 || y != squareSide / 2) {
                site.transmitters.push_back(
                    {.id = fmt::format("beacon{}", site.transmitters.size() + 1), .at = {x, y, 2}});
            }
        }
    }
    return site;
}

/// Of the scans that train, a third keep their positions. The others test.
Trial squareTrial(size_t training, int repeat)
{
    const uint64_t seed = repeat + 1;
    const RadioSimulator radio(beaconSquare(seed));
    Random random(seed);
    const auto survey = [&](size_t count, const SurveyOrder& order) {
        std::vector<Position> spots(count);
        std::ranges::generate(
            spots, [&] { return Position{random.uniform(0, squareSide), random.uniform(0, squareSide)}; });
        return simulateSurvey(radio, spots, order, random);
    };
    Trial trial{survey(training / 3, {}), survey(squareScans - training, {}), seed};
    trial.train.append(survey(training - training / 3, {.name = "Crowd", .crowd = true}));
    return trial;
}

void varyTheTrainingShare(Notebook& notebook)
{
    const Measure mean = meanErrorMeasure();
    const Measure within = withinMeasure(3);
    const auto trial = [](const Settings& at, int repeat) {
        return squareTrial(squareScans * at.integer("training") / 100, repeat);
    };
    const Settings nodes{{"nodes", "200"}};
    const std::vector<Contender> contenders{{"laprls", {{"landmarks", "200"}}},
                                            {"le-lpcca"},
                                            {"colocalization"},
                                            {"selm", nodes},
                                            {"elm", nodes}};
    notebook.run({"share",
                  0.85,
                  {contenders, {{"training", {"20", "40", "60", "80"}}}, 1, trial},
                  {within, mean, learningTimeMeasure()}});

    const Settings little{{"training", "20"}};
    const Settings much{{"training", "60"}};
    notebook.cite(within, much, {{"laprls", 84}, {"le-lpcca", 82}});
    const QString axis = Study::tr("Scans that train, a third of them labelled (%)");
    notebook.drawSweep(Study::tr("Hits, beside the paper's undefined \"accuracy\""), within,
                       {{"part", "share"}}, "training", axis);
    notebook.drawSweep(Study::tr("Error"), mean, {{"part", "share"}}, "training", axis);
    notebook.drawCdf(Study::tr("Errors when 20% train"), little);
    notebook.drawBars(Study::tr("Learning from 60%"), learningTimeMeasure(), much);

    notebook.claim(Study::tr("At 60%, laprls beats le-lpcca"),
                   notebook.isRanking({"laprls", "le-lpcca"}, mean, much));
    notebook.claim(Study::tr("With little data, colocalization beats both"),
                   notebook.isRanking({"colocalization", "laprls"}, mean, little) &&
                       notebook.isRanking({"colocalization", "le-lpcca"}, mean, little));
    notebook.claim(Study::tr("With little data, the crowd helps: selm beats elm"),
                   notebook.isRanking({"selm", "elm"}, mean, little));
}

/// One of the paper's two weights, and the product in which `laprls` takes it.
struct PaperWeight {
    std::string name;
    QString symbol;
    std::string parameter;
    double factor = 0;
    double published = 0;
    std::vector<double> values;
};

void varyTheWeights(Notebook& notebook)
{
    constexpr double labelled = 500;
    constexpr double training = 1500;
    const std::array weights{
        PaperWeight{"gamma_a", "γA", "ridge", labelled, 0.03125, {1e-5, 1e-4, 1e-3, 0.01, 0.03125, 0.1, 1}},
        PaperWeight{"gamma_i",
                    "γI",
                    "smoothing",
                    labelled / (training * training),
                    1,
                    {0.01, 0.1, 1, 10, 100, 1000, 1e4}}};
    Contender laprls{
        "laprls",
        {{"landmarks", "200"}, {"length", "raw"}, {"representation", "positive"}, {"gain", "1"}, {"k", "3"}}};
    for (const PaperWeight& weight : weights) {
        laprls.settings.set(weight.parameter, weight.factor * weight.published);
    }

    const Measure mean = meanErrorMeasure();
    for (const PaperWeight& weight : weights) {
        Axis axis{weight.parameter, {}, Axis::Target::Method};
        for (const double value : weight.values) {
            axis.values.push_back(fmt::format("{:.6g}", weight.factor * value));
        }
        const auto trial = [](const Settings&, int repeat) {
            return squareTrial(static_cast<size_t>(training), repeat);
        };
        const auto addWeight = [&](Settings& at) {
            at.set(weight.name, fmt::format("{:.4g}", at.number(weight.parameter) / weight.factor));
        };
        notebook.run({weight.name, 0.075, {{laprls}, {axis}, 1, trial}, {mean}, {}, addWeight});
        notebook.drawSweep(Study::tr("%1, with 500 labelled and 1,000 crowd scans").arg(weight.symbol), mean,
                           {{"part", weight.name}}, weight.name, weight.symbol);

        const auto error = [&](double value) {
            return notebook.value("laprls", mean, {{weight.name, fmt::format("{:.4g}", value)}});
        };
        notebook.claim(
            Study::tr("No %1 does clearly better than the paper's %L2")
                .arg(weight.symbol)
                .arg(weight.published),
            !isClearlyUnder(error(std::ranges::min(weight.values, {}, error)), error(weight.published)));
    }
}

} // namespace

Study fewLabelsStudy()
{
    return {"few-labels",
            Study::tr("Few labels"),
            Study::tr("Methods that learn from crowd scans, under eight beacons in 16 by 16 m"),
            "LP-LapRLS, Nanjing University of Aeronautics and Astronautics",
            3,
            [](Notebook& notebook) {
                varyTheTrainingShare(notebook);
                varyTheWeights(notebook);
            }};
}

} // namespace waypost
