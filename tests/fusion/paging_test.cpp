#include "core/formats/source.h"
#include "core/methods/area_cache.h"
#include "core/methods/part.h"
#include "core/simulation/campus.h"
#include "tests/fusion/hall.h"
#include "tests/support/testing.h"

#include <thread>

using namespace waypost;

class PagingTest : public QObject {
    Q_OBJECT

    /// One floor of the campus. A survey of up to 4,000 scans is thin enough for the trend.
    static Model campusModel(size_t scans)
    {
        const Settings settings{{"network", "0"}, {"smoothing", "0.42"}, {"trust", "0.35"}};
        return train(methodNamed("fusion"), simulateCampus({scans, 0, 1}), {.settings = settings}).model;
    }

    Model opened(const std::string& bytes, const std::shared_ptr<AreaCache>& cache) const
    {
        writeFile(m_scratch / "model.wpm", bytes);
        return Model::open(m_scratch / "model.wpm", cache);
    }

    /// With a few bytes of one part changed, under checksums that hold.
    static std::string damaged(Parts parts, const std::string& name, Random& random)
    {
        std::string bytes = parts.part(name)->bytes();
        for (int change = 0; change < 3; ++change) {
            const size_t reach = std::min<size_t>(bytes.size(), random.chance(0.3) ? 100 : SIZE_MAX);
            bytes[random.below(reach)] = std::array{'\0', '\1', '\x7f', '\xff'}[random.below(4)];
        }
        parts.add(name, std::make_shared<Part>(std::move(bytes)));
        return parts.toBytes();
    }

    static constexpr size_t roomy = 1 << 30;
    testing::Scratch m_scratch;
    const ScanTable m_test = simulateCampus({0, 60, 1});
    const Model m_dense = campusModel(12'000);
    const Model m_thin = campusModel(500);

private slots:
    void noFixOrBeliefDependsOnTheBudget()
    {
        QVERIFY(Parts::fromBytes(m_thin.toBytes()).part("trend")->size() > 1000);
        for (const Model& model : {m_dense, m_thin}) {
            const std::string bytes = model.toBytes();
            const Fingerprints scans = model.fingerprintsOf(m_test);
            for (const size_t budget : {size_t{0}, bytes.size() / 4, roomy}) {
                const auto cache = std::make_shared<AreaCache>(budget);
                const Model paged = opened(bytes, cache);
                QCOMPARE(cache->usage().loads, 0U);
                QVERIFY(paged.locate(m_test) == model.locate(m_test));
                QVERIFY(paged.belief(scans[0]).probabilities == model.belief(scans[0]).probabilities);
                QVERIFY(cache->usage().peakBytes <= budget);
            }
        }
    }

    void aFixReadsLittleAndPrefetchingReadsMostOfThat()
    {
        const std::string bytes = m_dense.toBytes();
        const Fingerprints scans = m_dense.fingerprintsOf(m_test);
        const auto cold = std::make_shared<AreaCache>(roomy);
        const Fix fix = opened(bytes, cold).locate(scans[0]);
        QVERIFY(cold->usage().bytes < bytes.size() / 3);

        const auto warm = std::make_shared<AreaCache>(roomy);
        const Model model = opened(bytes, warm);
        model.prefetchAround({NAN, 1e300, 0, 99});
        QCOMPARE(warm->usage().loads, 0U);
        model.prefetchAround(fix.position);
        model.locate(scans[0]);
        QVERIFY(warm->usage().hits > cold->usage().loads / 2);
    }

    void threadsShareASmallCache()
    {
        const std::string bytes = m_dense.toBytes();
        const Model model = opened(bytes, std::make_shared<AreaCache>(bytes.size() / 4));
        const std::vector<Fix> expected = m_dense.locate(m_test);
        const std::jthread prefetcher([&] {
            for (const Fix& fix : expected) {
                model.prefetchAround(fix.position);
            }
        });
        QVERIFY(model.locate(m_test) == expected);
    }

    void aNewerFileKeepsTheAreasThatItLeavesUnchanged()
    {
        const auto cache = std::make_shared<AreaCache>(roomy);
        const Model older = opened(m_dense.toBytes(), cache);
        older.locate(m_test);
        const size_t all = cache->usage().loads;

        ScanTable crowd = m_test.select(std::array{0U});
        crowd.scans[0].position.reset();
        const Model updated = older.updated(crowd);
        QVERIFY(updated.toBytes() == m_dense.updated(crowd).toBytes());
        const Model newer = opened(updated.toBytes(), cache);
        QVERIFY(newer.locate(m_test) == updated.locate(m_test));
        QVERIFY(cache->usage().loads > all && cache->usage().loads < all + all / 2);
        QVERIFY(older.toBytes() == m_dense.toBytes()); // from the file that was replaced
    }

    void aFileThatRotsIsAnErrorWhenItIsRead()
    {
        const std::string bytes = m_dense.toBytes();
        const Model model = opened(bytes, std::make_shared<AreaCache>(roomy));
        const Model whole = Model::load(m_scratch / "model.wpm");
        for (const size_t size : {size_t{100}, bytes.size()}) { // cut short, then zeroed
            std::filesystem::resize_file(m_scratch / "model.wpm", size);
            VERIFY_FAILS(model.locate(m_test), "damaged");
            VERIFY_FAILS(model.updated(m_test), "damaged");
        }
        QVERIFY(whole.toBytes() == bytes);
    }

    void noDamageGivesAnUnsoundFix()
    {
        const Parts parts = Parts::fromBytes(m_thin.toBytes());
        const ScanTable scans = m_test.select(std::array{0U, 1U});
        const auto cache = std::make_shared<AreaCache>(1 << 20);
        Random random(1);
        for (const std::string name :
             {"index", "trend", "area 0", "area 3", "shelves", "shelf 9", "evidence"}) {
            for (int trial = 0; trial < 12; ++trial) {
                try {
                    const Model model = opened(damaged(parts, name, random), cache);
                    for (const Fix& fix : (name == "evidence" ? model.updated(scans) : model).locate(scans)) {
                        QVERIFY2(std::isfinite(distance(fix.position, {})) && fix.position.floor == 0,
                                 name.c_str());
                    }
                } catch (const Error& error) {
                    QVERIFY2(QString(error.what()).contains("damaged"), error.what());
                }
            }
        }
    }

    void aReleasedModelIsSavedAndUpdatedInTheNewFormat()
    {
        const Path released = testing::sourceFolder() / "tests/storage/released/1";
        const ScanTable scans = readSource(released / "scans.csv").table;
        const Model old = Model::open(released / "fusion.wpm", std::make_shared<AreaCache>(0));
        const Model saved = opened(old.toBytes(), std::make_shared<AreaCache>(0));
        QVERIFY(saved.locate(scans) == old.locate(scans));
        QVERIFY(old.update(scans).learned > 0);
        QVERIFY(saved.updated(scans).toBytes() == old.updated(scans).toBytes());
    }
};

WAYPOST_SUITE(PagingTest)
#include "paging_test.moc"
