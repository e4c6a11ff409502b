#include "core/base/text.h"
#include "core/formats/source.h"
#include "core/methods/training_set.h"
#include "core/site/gait.h"
#include "tests/support/testing.h"

#include <numbers>

namespace waypost::testing {
namespace {

/// Two steps a second along `heading` at 1.4 m/s, with the phone tilted up by `pitch` degrees, among records
/// of other kinds. Two transmitters at the ends of the way are heard each second.
std::string traceOf(int seconds, int hertz, double heading, double pitch, double bounce = 3)
{
    // A turn about the vertical after one about the phone's x axis, as a quaternion.
    const double turn = -heading * radiansPerDegree / 2;
    const double tilt = pitch * radiansPerDegree / 2;
    std::string text = "#\tFloorName:F1\n";
    for (int sample = 0; sample <= seconds * hertz; ++sample) {
        const double second = 1.0 * sample / hertz;
        const auto time = static_cast<Timestamp>(1e6 + 1000 * second);
        const double size = 9.6 + bounce * std::sin(4 * std::numbers::pi * second) + 0.3 * (sample % 2);
        text += fmt::format(
            "{0}\tTYPE_ACCELEROMETER\t0\t{1}\t{2}\t3\n{0}\tTYPE_ROTATION_VECTOR\t{3}\t{4}\t{5}\t3\n"
            "{0}\tTYPE_ACCELEROMETER_UNCALIBRATED\t0\t0\t30\t0\t0\t0\t3\n{0}\tTYPE_GYROSCOPE\t1\t2\t3\n",
            time, size * std::sin(2 * tilt), size * std::cos(2 * tilt), std::cos(turn) * std::sin(tilt),
            std::sin(turn) * std::sin(tilt), std::sin(turn) * std::cos(tilt));
        if (sample % hertz == 0) {
            text += fmt::format("{0}\tTYPE_WIFI\t\ta\t{1}\t2412\t{0}\n{0}\tTYPE_WIFI\t\tb\t{2}\t2412\t{0}\n",
                                time, -40 - second, -90 + second);
        }
        if (sample % (10 * hertz) == 0) {
            const Metres at = directionOf(heading) * (1.4 * second);
            text += fmt::format("{}\tTYPE_WAYPOINT\t{}\t{}\n", time, at.x, at.y);
        }
    }
    return text;
}

std::vector<Step> stepsIn(const std::string& trace)
{
    const Scratch scratch;
    writeFile(scratch / "walk.txt", trace);
    return readSource(scratch / "walk.txt").table.walks.at(0).steps;
}

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void aTraceGivesItsStepsAtAnyRateAndTilt()
    {
        for (const auto& [hertz, heading, pitch] : {std::tuple(15, 70, 0), {50, -120, 40}, {200, 10, 90}}) {
            const std::vector<Step> steps = stepsIn(traceOf(10, hertz, heading, pitch));
            QCOMPARE(steps.size(), 20U);
            VERIFY_NEAR(steps[10].heading, heading, 0.01);
            VERIFY_NEAR(steps[10].length, 0.65, 0.04);
        }
        QVERIFY(stepsIn(traceOf(10, 50, 0, 0, 0.2)).empty());
    }

    void aStepNeedsNothingLaterThanItself()
    {
        const std::vector<Step> whole = stepsIn(traceOf(10, 50, 30, 20));
        const std::vector<Step> half = stepsIn(traceOf(5, 50, 30, 20));
        QVERIFY(half == std::vector(whole.begin(), whole.begin() + 10));
    }

    void marksShowNorthTheStrideAndDetours()
    {
        // On the plan: 10 m right, then 10 m up, in steps of 1 m that are counted as 0.8 m.
        Walk walk{.marks = {{0, {0, 0}}, {20, {10, 10}}, {60, {30, 30}}}};
        for (Timestamp time = 1; time <= 60; ++time) {
            walk.steps.push_back({time, (time - 1) % 20 < 10 ? 60.F : -30.F, 0.8F});
        }
        const Gait gait = gaitOf({.walks = {walk}}, {});
        VERIFY_NEAR(gait.north.value(), 30, 1e-4);
        VERIFY_NEAR(gait.stride, 1.25, 1e-4);
        VERIFY_NEAR((detourOf(walk, gait, 10) - Metres{5, -5}).length(), 0, 1e-4);

        walk.marks.resize(1);
        QVERIFY(!gaitOf({.walks = {walk}}, {}).north);
    }

    void aWalkIsHeldOutAStretchAtATime()
    {
        TrainingSet set;
        for (int scan = 0; scan < 600; ++scan) {
            set.scans.append(std::vector<Reading>{{0, -50}});
            set.positions.push_back({.x = 1.0 * scan});
            set.provenance.push_back({.walk = 0});
        }
        std::vector<Position> held = holdOutPlaces(set, 1).value().positions;
        std::ranges::sort(held);
        QCOMPARE(held.size(), 120U);
        for (size_t first = 0; first < held.size(); first += 12) {
            QCOMPARE(held[first + 11].x - held[first].x, 11);
        }
    }

    void theCommandLineTracksATrace()
    {
        const Scratch scratch;
        writeFile(scratch / "walk.txt", traceOf(40, 20, 90, 0));
        QCOMPARE(runCli({"train", scratch / "walk.txt", "--method", "knn", "-o", scratch / "m.wpm"}).exitCode,
                 0);
        const auto locate = [&](const std::string& tracking) {
            return runCli({"locate", scratch / "m.wpm", scratch / "walk.txt", "--track", tracking, "-o",
                           scratch / "fixes.csv"});
        };
        for (const char* tracking : {"live", "smooth"}) {
            QCOMPARE(locate(tracking).exitCode, 0);
            const std::string fixes = readFile(scratch / "fixes.csv");
            const auto middle = splitAt(splitAt(fixes, '\n').at(21), ',');
            VERIFY_NEAR(parseNumber(middle.at(3)).value(), 28, 1);
        }
        QVERIFY(locate("on").err.contains("off, live, smooth"));
    }
};

WAYPOST_SUITE(StepsTest)

} // namespace waypost::testing

#include "steps_test.moc"
