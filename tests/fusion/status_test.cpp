#include "core/methods/familiarity.h"
#include "tests/fusion/hall.h"
#include "tests/support/testing.h"

using namespace waypost;

/// What every method's model says beside a position.
class StatusTest : public QObject {
    Q_OBJECT

    static Model trainedOn(const ScanTable& survey)
    {
        const std::string name = QTest::currentDataTag();
        return name == "fusion" ? testing::quickFusion(survey) : train(methodNamed(name), survey).model;
    }

    static void addMethodRows()
    {
        QTest::addColumn<bool>("unused");
        for (const char* name : {"fusion", "field", "knn", "grnn"}) {
            QTest::newRow(name) << true;
        }
    }

private slots:
    void theRadiusHoldsNineScansInTen_data() { addMethodRows(); }
    void theRadiusHoldsNineScansInTen()
    {
        testing::Hall hall;
        const Model model = trainedOn(hall.scans(600));
        VERIFY_NEAR(metricsOf(scoreModel(model, hall.scans(600))).radiusHit.value(), 0.9, 0.06);
    }

    void aScanFromBeyondTheSurveyIsOutside_data() { addMethodRows(); }
    void aScanFromBeyondTheSurveyIsOutside()
    {
        testing::Hall hall;
        const Bounds surveyed{{0, 0}, {15, 20}};
        const Model model = Model::fromBytes(trainedOn(hall.scans(150, {}, surveyed)).toBytes());
        QVERIFY(metricsOf(scoreModel(model, hall.scans(100, {.deviceOffset = 4}, surveyed))).outside <= 2);
        QVERIFY(metricsOf(scoreModel(model, hall.scans(100, {}, {{32, 0}, {40, 20}}))).outside >= 90);
    }

    void noiseAmongFewTransmittersIsNotKeptForEver()
    {
        testing::Hall hall;
        hall.site.transmitters.resize(8);
        const auto keptOf = [&](size_t count) {
            Parts parts;
            Familiarity(trainingSet(hall.scans(count, {}, {{0, 0}, {12, 12}}))).save(parts);
            Fingerprints examples;
            parts.read("shelf 0", examples);
            return examples.size();
        };
        QCOMPARE_LT(keptOf(8000), 1.5 * keptOf(2000));
    }
};

WAYPOST_SUITE(StatusTest)
#include "status_test.moc"
