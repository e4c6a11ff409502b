#include "core/simulation/samples.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {
namespace {

constexpr double changeInShadowing = 4; // dB
constexpr double changeInExponent = 0.3;

/// A survey, and a second one under the `conditions`, if any are given.
Trial tunnelTrial(const Settings& at, int repeat)
{
    RadioSite site = sampleRadioSite("tunnel");
    site.seed = repeat + 1;
    RadioSimulator radio(site);
    Random random(site.seed);
    const auto survey = [&](bool test) {
        return simulateSurvey(radio, samplePoints("tunnel", test), {.scansPerPoint = test ? 50 : 10}, random);
    };
    Trial trial{survey(false), survey(true), site.seed};
    if (at.contains("conditions")) {
        if (at.text("conditions") == "changed") {
            radio.drift(changeInShadowing, random);
            radio.setExponent(site.channel.exponent + changeInExponent);
        }
        trial.stages.push_back({survey(false), survey(true)});
    }
    return trial;
}

void conductTunnel(Notebook& notebook)
{
    const Measure rmse = rmseMeasure();
    const Measure within = withinMeasure(3);
    std::vector<Contender> contenders{{"ga-bp"}};
    for (const char* method : {"elm", "oselm", "r-oselm", "f-oselm", "fr-oselm"}) {
        contenders.push_back({method, {{"nodes", "155"}}});
    }
    notebook.run({"update",
                  0.8,
                  {contenders, {{"conditions", {"same", "changed"}}}, 1, tunnelTrial},
                  {rmse, withinMeasure(1), withinMeasure(2), within, learningTimeMeasure()},
                  "updates"});
    const Axis nodes{"nodes", {"30", "60", "90", "120", "155", "180", "210", "240"}, Axis::Target::Method};
    notebook.run({"nodes", 0.2, {{{"oselm"}}, {nodes}, 1, tunnelTrial}, {rmse}});

    const Settings same{{"conditions", "same"}, {"updates", "1"}};
    const Settings changed{{"conditions", "changed"}, {"updates", "1"}};
    notebook.cite(rmse, same, {{"ga-bp", 1.95}, {"elm", 1.64}, {"oselm", 1.41}});
    notebook.cite(rmse, changed, {{"ga-bp", 3.73}, {"elm", 3.46}, {"oselm", 2.30}});
    notebook.cite(within, changed, {{"fr-oselm", 97}});

    notebook.drawBars(Study::tr("After a second survey in the same conditions"), rmse, same);
    notebook.drawBars(Study::tr("After a change, and a second survey"), rmse, changed);
    notebook.drawBars(Study::tr("Hits after the change"), within, changed);
    notebook.drawCdf(Study::tr("Errors after the change"), changed);
    notebook.drawSweep(Study::tr("The size of the hidden layer"), rmse, {{"part", "nodes"}}, "nodes",
                       Study::tr("Nodes"));
    notebook.drawBars(Study::tr("Learning the first survey"), learningTimeMeasure(),
                      {{"conditions", "same"}, {"updates", "0"}});

    notebook.claim(Study::tr("In the same conditions, oselm beats elm, which beats ga-bp"),
                   notebook.isRanking({"oselm", "elm", "ga-bp"}, rmse, same));
    notebook.claim(Study::tr("After the change, oselm beats both frozen methods"),
                   notebook.isRanking({"oselm", "elm"}, rmse, changed) &&
                       notebook.isRanking({"oselm", "ga-bp"}, rmse, changed));
    const auto gain = [&](const char* method) {
        return notebook.value(method, within, changed) - notebook.value("oselm", within, changed);
    };
    notebook.claim(Study::tr("Within 3 m, a tuned ridge gains a point on oselm"), gain("r-oselm") >= 1);
    notebook.claim(Study::tr("Within 3 m, forgetting gains two points"), gain("f-oselm") >= 2);
    notebook.claim(Study::tr("Within 3 m, both together gain five points"), gain("fr-oselm") >= 5);
}

} // namespace

Study tunnelStudy()
{
    return {"tunnel",
            Study::tr("Online learning in a tunnel"),
            Study::tr("Online and frozen networks along 80 m, before and after the radio conditions change"),
            "Dou, Cui, Hong and Shi",
            5,
            conductTunnel};
}

} // namespace waypost
