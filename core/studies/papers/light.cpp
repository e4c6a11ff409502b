#include "core/simulation/samples.h"
#include "core/studies/notebook.h"
#include "core/studies/papers.h"

namespace waypost {
namespace {

constexpr double roomReflectance = 0.7; // pale paint
constexpr double roomAmbientSwing = 1;  // µW, where an LED gives 40 to 170

ErrorUnit centimetres()
{
    return {"cm", 100};
}

std::vector<Position> cubePoints(bool test, int planes)
{
    std::vector<Position> points = samplePoints("light-cube", test);
    std::erase_if(points, [&](const Position& point) { return planes == 1 && point.z > 0; });
    return points;
}

Trial cubeTrial(const Settings& at, int repeat)
{
    LightSite site = sampleLightSite("light-cube");
    site.leds.resize(at.integer("leds"));
    site.photodiodes.resize(at.integer("photodiodes"));
    site.power = at.number("power");
    if (at.text("conditions") == "room") {
        site.reflectance = roomReflectance;
        site.ambientSwing = roomAmbientSwing;
    }
    const LightSimulator light(site);
    const uint64_t seed = repeat + 1;
    Random random(seed);
    return {simulateSurvey(light, cubePoints(false, at.integer("planes")), {}, random),
            simulateSurvey(light, cubePoints(true, at.integer("planes")), {}, random), seed};
}

/// In 2-D and 3-D, clean and in a room, with the paper's rig but for the axes given.
Sweep cubeSweep(std::vector<Contender> contenders, const std::vector<Axis>& varied = {})
{
    std::vector<Axis> axes{{"conditions", {"clean", "room"}},
                           {"planes", {"1", "3"}},
                           {"leds", {"4"}},
                           {"photodiodes", {"4"}},
                           {"power", {"5"}}};
    for (const Axis& axis : varied) {
        *std::ranges::find(axes, axis.name, &Axis::name) = axis;
    }
    return {std::move(contenders), std::move(axes), 1, cubeTrial};
}

Contender votingKnn()
{
    return {"knn",
            {{"k", "3"}, {"weighting", "vote"}, {"metric", "euclidean"}, {"representation", "positive"}}};
}

void compareOnTheCube(Notebook& notebook)
{
    const Measure mean = meanErrorMeasure(centimetres());
    const Measure within = withinMeasure(2, centimetres());
    const std::vector measures{within, mean, learningTimeMeasure()};
    const Contender elm{"elm", {{"nodes", "400"}, {"representation", "positive"}}};
    Contender classifyingElm = elm;
    classifyingElm.settings.set("form", "classification");
    notebook.run(
        {"classifiers", 0.6,
         cubeSweep({votingKnn(), classifyingElm, {"forest", {{"form", "classification"}}}, {"adaboost"}}),
         measures});
    notebook.run({"regressors", 0.3, cubeSweep({{"knn"}, elm, {"forest"}, {"grnn"}}), measures});

    const auto where = [](const char* conditions, const char* planes, const char* part = "classifiers") {
        return Settings{{"part", part}, {"conditions", conditions}, {"planes", planes}};
    };
    const auto cite = [&](const Settings& at, std::array<double, 4> shares) {
        notebook.cite(
            within, at,
            {{"knn", shares[0]}, {"elm", shares[1]}, {"forest", shares[2]}, {"adaboost", shares[3]}});
    };
    cite(where("clean", "1"), {100, 93.81, 99.52, 29.52});
    cite(where("clean", "3"), {100, 95.59, 99.29, 16.19});
    cite(where("room", "1"), {96.67, 48.57, 67.14, 15.24});
    cite(where("room", "3"), {74.52, 38.81, 59.76, 6.43});

    notebook.drawBars(Study::tr("Classifiers in 2-D, beside the paper's simulation"), within,
                      where("clean", "1"));
    notebook.drawBars(Study::tr("Classifiers in 3-D, beside the paper's simulation"), within,
                      where("clean", "3"));
    notebook.drawBars(Study::tr("In a room in 2-D, beside the paper's hardware"), within, where("room", "1"));
    notebook.drawBars(Study::tr("In a room in 3-D, beside the paper's hardware"), within, where("room", "3"));
    notebook.drawCdf(Study::tr("Classifiers in a room in 3-D"), where("room", "3"), centimetres());
    notebook.drawCdf(Study::tr("Regressors in a room in 3-D"), where("room", "3", "regressors"),
                     centimetres());

    const auto share = [&](const char* method, const char* conditions) {
        return notebook.value(method, within, where(conditions, "3"));
    };
    notebook.claim(Study::tr("In clean light, knn is within 2 cm at 99% of the points or more"),
                   share("knn", "clean") >= 99);
    notebook.claim(Study::tr("In a room in 3-D, knn leads, then forest, elm and adaboost"),
                   notebook.isRanking({"adaboost", "elm", "forest", "knn"}, within, where("room", "3")));
    notebook.claim(
        Study::tr("adaboost does worst"),
        isClearlyUnder(share("adaboost", "clean"),
                       std::min({share("knn", "clean"), share("elm", "clean"), share("forest", "clean")})));
    notebook.claim(Study::tr("Ambient light and reflections cost knn a fifth of its hits in 3-D"),
                   share("knn", "room") <= 0.8 * share("knn", "clean"));
}

void varyTheRig(Notebook& notebook)
{
    const Measure mean = meanErrorMeasure(centimetres());
    const std::vector<std::string> oneToFour{"1", "2", "3", "4"};
    notebook.run({"leds", 0.04, cubeSweep({votingKnn()}, {{"leds", oneToFour}}), {mean}});
    notebook.run({"photodiodes",
                  0.03,
                  cubeSweep({votingKnn()}, {{"leds", {"2"}}, {"photodiodes", oneToFour}}),
                  {mean}});
    notebook.run({"power", 0.03, cubeSweep({votingKnn()}, {{"power", {"5", "6", "7"}}}), {mean}});

    const auto inRoom = [](const char* part, const char* planes, const char* value = nullptr) {
        Settings where{{"part", part}, {"conditions", "room"}, {"planes", planes}};
        if (value) {
            where.set(part, value);
        }
        return where;
    };
    for (const auto& [leds, flat, solid] :
         {std::tuple("1", 5.72, 7.49), {"2", 3.36, 3.95}, {"4", 1.43, 2.06}}) {
        notebook.cite(mean, inRoom("leds", "1", leds), {{"knn", flat}});
        notebook.cite(mean, inRoom("leds", "3", leds), {{"knn", solid}});
    }
    notebook.drawSweep(Study::tr("LEDs in a room in 2-D"), mean, inRoom("leds", "1"), "leds",
                       Study::tr("LEDs"));
    notebook.drawSweep(Study::tr("LEDs in a room in 3-D"), mean, inRoom("leds", "3"), "leds",
                       Study::tr("LEDs"));
    notebook.drawSweep(Study::tr("Photodiodes under two LEDs, in a room in 3-D"), mean,
                       inRoom("photodiodes", "3"), "photodiodes", Study::tr("Photodiodes"));
    notebook.drawSweep(Study::tr("Power in a room in 3-D"), mean, inRoom("power", "3"), "power",
                       Study::tr("Power of an LED (W)"));

    const auto error = [&](const char* part, const char* planes, const char* value) {
        return notebook.value("knn", mean, inRoom(part, planes, value));
    };
    const auto photodiodeGain = [&](const char* planes) {
        return error("photodiodes", planes, "1") - error("photodiodes", planes, "4");
    };
    notebook.claim(Study::tr("The error falls from one LED to two, and to four"),
                   isClearlyUnder(error("leds", "3", "2"), error("leds", "3", "1")) &&
                       isClearlyUnder(error("leds", "3", "4"), error("leds", "3", "2")));
    notebook.claim(Study::tr("More photodiodes help, most in 3-D"),
                   isClearlyUnder(error("photodiodes", "3", "4"), error("photodiodes", "3", "1")) &&
                       photodiodeGain("3") > photodiodeGain("1"));
    notebook.claim(Study::tr("From 5 W to 7 W the error changes by under a tenth"),
                   std::abs(error("power", "3", "7") / error("power", "3", "5") - 1) < 0.1);
}

} // namespace

Study lightStudy()
{
    return {"light",
            Study::tr("Visible light"),
            Study::tr("Four classifiers under four LEDs, in clean light and in a room with reflections and "
                      "ambient light"),
            "Wei, Wu and Xu 2023",
            3,
            [](Notebook& notebook) {
                compareOnTheCube(notebook);
                varyTheRig(notebook);
            }};
}

} // namespace waypost
