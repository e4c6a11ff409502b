#include "core/base/statistics.h"
#include "core/simulation/lattice.h"
#include "tests/support/testing.h"

using namespace waypost;

class RadioTest : public QObject {
    Q_OBJECT

    static RadioSite plainSite()
    {
        return {.channel = {.exponent = 3, .floorLoss = 17, .shadowing = 0},
                .transmitters = {{"a", "", {0, 0, 1}, -40}}};
    }

    /// Many transmitters on one spot differ only in their shadowing.
    static RadioSite shadowedSite()
    {
        RadioSite site{.channel = {.exponent = 0, .shadowing = 4, .shadowingLength = 5}};
        for (int index = 0; index < 4000; ++index) {
            site.transmitters.push_back({.id = std::to_string(index), .power = 0});
        }
        return site;
    }

    static double meanProduct(std::vector<double> a, const std::vector<double>& b)
    {
        std::ranges::transform(a, b, a.begin(), std::multiplies());
        return meanOf(a);
    }

private slots:
    void losesByDistanceWallsAndSlabs()
    {
        RadioSite site = plainSite();
        site.walls = {{{5, -1}, {5, 1}, 0, 3, 6}, {{7, -1}, {7, 1}, 0, 0.5, 100}};
        site.slabs = {3};
        const RadioSimulator radio(site);
        VERIFY_NEAR(radio.meanLevels({0, 10, 1})[0], -70, 1e-9);
        VERIFY_NEAR(radio.meanLevels({10, 0, 1})[0], -76, 1e-9); // through one wall and over the other
        VERIFY_NEAR(radio.meanLevels({0, 0, 11})[0], -87, 1e-9);
    }

    void shadowingHasItsDeviationAndCorrelation()
    {
        const RadioSimulator radio(shadowedSite());
        const auto here = radio.meanLevels({3, 3, 0});
        VERIFY_NEAR(meanProduct(here, here), 16, 1);
        VERIFY_NEAR(meanProduct(here, radio.meanLevels({4, 3, 0})) / 16, std::exp(-0.2), 0.06);
        VERIFY_NEAR(meanProduct(here, radio.meanLevels({6, 7, 0})) / 16, std::exp(-1), 0.06);
    }

    void driftAddsVarianceAndChurnSwapsItsShare()
    {
        RadioSimulator radio(shadowedSite());
        Random random(1);
        radio.drift(3, random);
        const auto levels = radio.meanLevels({});
        VERIFY_NEAR(meanProduct(levels, levels), 25, 1.5);
        radio.churn(0.25, random);
        const auto isNew = [](const Simulator::Source& source) { return source.id.starts_with("02:"); };
        VERIFY_NEAR(std::ranges::count_if(radio.sources(), isNew), 1000, 90);
    }

    void fadingKeepsTheMeanPowerAndADeviceAddsItsOffset()
    {
        Random random(1);
        const std::vector<Position> point{{10, 0, 1}};
        const ScanTable table = simulateSurvey(RadioSimulator(plainSite()), point,
                                               {.scansPerPoint = 5000, .deviceOffset = 4}, random);
        std::vector<double> milliwatts;
        for (const Reading& reading : table.fingerprints.readings()) {
            milliwatts.push_back(std::pow(10, reading.level / 10));
        }
        QVERIFY(table.isSimulated());
        VERIFY_NEAR(10 * std::log10(meanOf(milliwatts)), -66, 0.15);
    }

    void nothingUnderTheSensitivityIsHeard()
    {
        Random random(1);
        const std::vector<double> levels(1000, -92);
        const auto readings = RadioSimulator(plainSite()).scan(levels, random);
        VERIFY_NEAR(readings.size(), 500, 100);
        QCOMPARE(std::ranges::min(readings, {}, &Reading::level).level, -92);
    }

    void theLatticeIsTheSameFromEveryCell()
    {
        const Position at{-7600.5, 4864900, 0};
        const auto audible = [&](const Position& from) {
            const RadioSimulator radio(latticeAround(from));
            const auto levels = radio.meanLevels(at);
            std::map<std::string, double> heard;
            for (size_t index = 0; index < levels.size(); ++index) {
                if (levels[index] > -85) {
                    heard[radio.site().transmitters[index].id] = levels[index];
                }
            }
            return heard;
        };
        QVERIFY(audible(at).size() >= 5);
        QVERIFY(audible(at) == audible({at.x + 14, at.y - 14, 1}));
    }
};

WAYPOST_SUITE(RadioTest)
#include "radio_test.moc"
