#include "core/base/statistics.h"
#include "core/simulation/samples.h"
#include "tests/support/testing.h"

using namespace waypost;

class LightTest : public QObject {
    Q_OBJECT

    static double deviationOf(std::vector<double> values, double mean)
    {
        for (double& value : values) {
            value = (value - mean) * (value - mean);
        }
        return std::sqrt(meanOf(values));
    }

    static LightSite oneLed() { return {.leds = {{0, 0, 1}}, .photodiodes = {{0, 0}}}; }

private slots:
    void theCubeGivesTheCheckValues()
    {
        const LightSimulator light(sampleLightSite("light-cube"));
        const double microwatts = light.meanLevels({0.3, 0.3, 0})[0];
        QCOMPARE(light.sources()[0].id, "led1/pd1");
        QCOMPARE(light.sources().size(), 16);
        VERIFY_NEAR(microwatts, 77.4, 0.05);
        VERIFY_NEAR(photodiodeNoise(microwatts), 0.68, 0.005);
    }

    void aScanIsAsNoisyAsATrimmedMeanOfItsReadings()
    {
        const LightSimulator light(oneLed());
        const auto mean = light.meanLevels({});
        Random random(1);
        std::vector<double> scans;
        std::vector<double> trimmedMeans;
        std::vector<double> readings(100);
        for (int repeat = 0; repeat < 3000; ++repeat) {
            std::ranges::generate(readings, [&] { return random.normal(mean[0], photodiodeNoise(mean[0])); });
            std::ranges::sort(readings);
            trimmedMeans.push_back(meanOf(std::span(readings).subspan(10, 80)));
            scans.push_back(light.scan(mean, random)[0].level);
        }
        VERIFY_NEAR(deviationOf(scans, mean[0]) / deviationOf(trimmedMeans, mean[0]), 1, 0.05);
    }

    void nothingIsSeenOutsideTheFieldOfView()
    {
        LightSite site = oneLed();
        site.fieldOfView = 45;
        const LightSimulator light(site);
        Random random(1);
        QCOMPARE(light.scan(light.meanLevels({0.99, 0, 0}), random).size(), 1);
        QCOMPARE(light.scan(light.meanLevels({1.01, 0, 0}), random).size(), 0);
    }

    void wallsAddTheIntegralOfOneBounce()
    {
        LightSite site = oneLed();
        const double direct = LightSimulator(site).meanLevels({})[0];
        site.room = {{-0.5, -0.5}, {0.5, 0.5}};
        site.reflectance = 0.8;
        // On the wall x = 0.5, each leg gives (height difference)·0.5 / (π·d⁴).
        Random random(1);
        std::vector<double> samples(100'000);
        std::ranges::generate(samples, [&] {
            const double across = 0.25 + std::pow(random.uniform(-0.5, 0.5), 2);
            const auto leg = [&](double rise) {
                return rise * 0.5 / (std::numbers::pi * std::pow(across + rise * rise, 2));
            };
            const double z = random.uniform();
            return leg(1 - z) * leg(z);
        });
        const double expected = 4 * 0.8 * 5e6 * 1e-4 * meanOf(samples);
        VERIFY_NEAR((LightSimulator(site).meanLevels({})[0] - direct) / expected, 1, 0.03);
    }
};

WAYPOST_SUITE(LightTest)
#include "light_test.moc"
