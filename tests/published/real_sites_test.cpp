#include "core/formats/source.h"
#include "core/methods/training.h"
#include "tests/published/fitting.h"

using namespace waypost;
using namespace waypost::testing;

class RealSitesTest : public QObject {
    Q_OBJECT

    static ScanTable tableOf(const std::string& name)
    {
        return readSource(publicData(name + ".csv.gz")).table;
    }

    static double errorOn(const Model& model, const ScanTable& test)
    {
        const std::vector<Fix> fixes = model.locate(test);
        double total = 0;
        for (size_t row = 0; row < test.size(); ++row) {
            total += distance(fixes[row].position, *test.scans[row].position);
        }
        return total / static_cast<double>(test.size());
    }

private slots:
    void initTestCase() { REQUIRE_PUBLIC_DATA(); }

    void knnMatchesScikitLearn()
    {
        const Settings settings{{"k", "5"}, {"metric", "euclidean"}, {"representation", "positive"}};
        const Model model =
            train(methodNamed("knn"), tableOf("sites/tut3/train"), {.settings = settings}).model;
        VERIFY_NEAR(errorOn(model, tableOf("sites/tut3/test")), 9.359, 0.01);
    }

    void everyMethodBeatsTheCentreEvenUntuned()
    {
        for (const std::string site : {"sites/lib1", "sites/tut3"}) {
            const TrainingSet set = trainingSet(tableOf(site + "/train"));
            ScanTable test = tableOf(site + "/test");
            test = test.select(test.rowsWhere([row = 0](const Scan&) mutable { return row++ % 7 == 0; }));
            for (const Method& method : allMethods()) {
                const double share = shareOfCentreError(
                    Model({.method = method.name, .frame = set.frame}, fitted(method.name, set)), test);
                QVERIFY2(share < 0.75, fmt::format("{} on {}: {}", method.name, site, share).c_str());
            }
        }
    }

    void selmGainsFromTheCrowd()
    {
        const ScanTable few = partlyLabelled(tableOf("sites/tut6/train"), 10); // it has one scan a place
        const ScanTable test = tableOf("sites/tut6/test");
        const double elm = errorOn(train(methodNamed("elm"), few).model, test);
        const double selm = errorOn(train(methodNamed("selm"), few).model, test);
        QVERIFY2(selm < 0.9 * elm, fmt::format("{} against {}", selm, elm).c_str());
    }

    void faOselmFollowsReplacedAccessPoints()
    {
        const ScanTable survey = tableOf("drift/office/01-survey");
        const Model frozen = train(methodNamed("elm"), survey).model;
        Model current = train(methodNamed("fa-oselm"), survey).model;
        for (int period = 2; period <= 12; ++period) {
            current = current.updated(tableOf(fmt::format("drift/office/{:02}-survey", period)));
            if (period >= 10) {
                const ScanTable test = tableOf(fmt::format("drift/office/{:02}-test", period));
                QVERIFY(errorOn(current, test) < errorOn(frozen, test) / 2);
            }
        }
    }
};

WAYPOST_SUITE(RealSitesTest)
#include "real_sites_test.moc"
