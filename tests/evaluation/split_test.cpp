#include "core/evaluation/split.h"
#include "tests/evaluation/grid_survey.h"
#include "tests/support/testing.h"

#include <set>

using namespace waypost;

namespace {

constexpr Timestamp oneDay = 86'400'000;

/// Scans at shared points, on walks, and from the crowd, by several devices on several days.
ScanTable mixedSurvey(uint64_t seed)
{
    Random random(seed);
    ScanTable table{.floors = {{.name = "0"}, {.name = "1", .z = 4}}, .surveys = {{.name = "mixed"}}};
    for (int walk = 0; walk < 8; ++walk) {
        table.walks.push_back({.name = fmt::format("walk {}", walk)});
    }
    for (size_t count = 150 + random.below(150); count > 0; --count) {
        Scan scan{.time = static_cast<Timestamp>(random.uniform(-2, 5) * oneDay),
                  .device = table.devices.intern(fmt::format("phone {}", random.below(6)))};
        const auto floor = static_cast<uint32_t>(random.below(2));
        if (random.chance(0.4)) {
            scan.walk = random.below(table.walks.size());
        }
        if (random.chance(0.8)) {
            scan.position = {scan.walk ? random.uniform(0, 9) : random.below(9), 1, 4.0 * floor, floor};
        }
        table.append(scan, {});
    }
    return table;
}

template <class Key>
std::set<Key> keysAmong(const ScanTable& table, const std::vector<uint32_t>& rows,
                        std::optional<Key> (*keyOf)(const Scan&))
{
    std::set<Key> keys;
    for (const uint32_t row : rows) {
        if (const auto key = keyOf(table.scans[row])) {
            keys.insert(*key);
        }
    }
    return keys;
}

template <class Key>
bool staysOnOneSide(const ScanTable& table, const Fold& fold, std::optional<Key> (*keyOf)(const Scan&))
{
    const std::set<Key> tested = keysAmong(table, fold.test, keyOf);
    return std::ranges::none_of(keysAmong(table, fold.train, keyOf),
                                [&](const Key& key) { return tested.contains(key); });
}

std::optional<Position> pointKey(const Scan& scan)
{
    return scan.position;
}

std::optional<uint32_t> walkKey(const Scan& scan)
{
    return scan.walk;
}

std::optional<uint32_t> deviceKey(const Scan& scan)
{
    return scan.device;
}

std::optional<double> dateKey(const Scan& scan)
{
    return std::floor(static_cast<double>(*scan.time) / oneDay);
}

std::set<Position> testPoints(const ScanTable& table, const SplitOptions& options = {})
{
    return keysAmong(table, splitTable(table, options).front().test, pointKey);
}

} // namespace

class SplitTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsEverOnBothSides()
    {
        for (uint64_t seed = 0; seed < 40; ++seed) {
            const ScanTable table = mixedSurvey(seed);
            const auto foldsBy = [&](SplitBy by) {
                return splitTable(
                    table, {by, Random(seed).uniform(0.01, 0.99), 1 + static_cast<int>(seed % 4), seed, 2});
            };
            for (const Fold& fold : foldsBy(SplitBy::Point)) {
                QVERIFY(staysOnOneSide(table, fold, pointKey) && staysOnOneSide(table, fold, walkKey));
                QVERIFY(!fold.test.empty() && !keysAmong(table, fold.train, pointKey).empty());
                QVERIFY(std::ranges::all_of(fold.test,
                                            [&](uint32_t row) { return !!table.scans[row].position; }));
            }
            for (const Fold& fold : foldsBy(SplitBy::Walk)) {
                QVERIFY(staysOnOneSide(table, fold, walkKey));
            }
            for (const Fold& fold : foldsBy(SplitBy::Device)) {
                QVERIFY(staysOnOneSide(table, fold, deviceKey));
            }
            for (const Fold& fold : foldsBy(SplitBy::Date)) {
                QVERIFY(staysOnOneSide(table, fold, dateKey));
            }
        }
    }

    void foldsTestEveryLabelledScanOnce()
    {
        const ScanTable table = mixedSurvey(1);
        for (const SplitBy by : {SplitBy::Point, SplitBy::Device, SplitBy::Date, SplitBy::Scan}) {
            std::vector<uint32_t> tested;
            for (const Fold& fold : splitTable(table, {.by = by, .folds = 4})) {
                tested.insert(tested.end(), fold.test.begin(), fold.test.end());
            }
            std::ranges::sort(tested);
            QVERIFY(tested == table.rowsWhere([](const Scan& scan) { return scan.position.has_value(); }));
        }
    }

    void holdsOutTheShareAskedFor()
    {
        const ScanTable table = testing::gridSurvey(10);
        QCOMPARE(testPoints(table).size(), 12U);
        QCOMPARE(testPoints(table, {.testShare = 0.5}).size(), 30U);
        QVERIFY(testPoints(table, {.seed = 2}) != testPoints(table));
    }

    void aNewPointMovesAtMostOneOther()
    {
        ScanTable table = testing::gridSurvey(1);
        for (int added = 0; added < 60; ++added) {
            const std::set<Position> before = testPoints(table);
            const Position newcomer{50.0 + added};
            table.append({newcomer}, {});
            std::set<Position> after = testPoints(table);
            after.erase(newcomer);
            std::vector<Position> moved;
            std::ranges::set_symmetric_difference(before, after, std::back_inserter(moved));
            QVERIFY(moved.size() <= 1);
        }
    }

    void theOrderOfRowsDoesNotMatter()
    {
        const ScanTable table = mixedSurvey(3);
        std::vector<uint32_t> rows = table.rowsWhere([](const Scan&) { return true; });
        Random(1).shuffle(rows);
        QVERIFY(testPoints(table.select(rows)) == testPoints(table));
    }

    void oneLongWalkIsCutIntoStretches()
    {
        ScanTable table{.floors = {{.name = "0"}}, .surveys = {{}}, .walks = {{.name = "round"}}};
        for (int second = 0; second < 300; ++second) {
            table.append({.position = Position{1.0 * second}, .time = 1000 * second, .walk = 0}, {});
        }
        const Fold fold = splitTable(table).front();
        QCOMPARE(fold.test.size(), 60U);
        QVERIFY(staysOnOneSide(
            table, fold, +[](const Scan& scan) { return std::optional(*scan.time / 30'000); }));
    }

    void byDateTestsOnTheFuture()
    {
        const ScanTable table = mixedSurvey(2);
        QVERIFY(keysAmong(table, splitTable(table, {SplitBy::Date, 0.3}).front().test, dateKey) ==
                std::set({3.0, 4.0}));
    }

    void aTestSurveyIsTheDefaultAndItsCrowdNeverTrains()
    {
        ScanTable table = testing::gridSurvey(2);
        table.surveys.push_back({.name = "later", .test = true});
        table.append({.position = Position{1, 1}, .survey = 1}, {});
        table.append({.survey = 1}, {});
        const Fold fold = splitTable(table).front();
        QCOMPARE(fold.train.size(), 36U);
        QVERIFY(fold.test == std::vector<uint32_t>{36});
    }

    void saysWhatIsMissing()
    {
        const ScanTable table = testing::gridSurvey(1);
        VERIFY_FAILS(splitTable({}), "at least 2 points");
        VERIFY_FAILS(splitTable(table, {SplitBy::Device}), "at least 2 devices");
        VERIFY_FAILS(splitTable(table, {SplitBy::Survey}), "No test survey");
        VERIFY_FAILS(splitTable(table, {.folds = 7}), "at least 7 points");
        VERIFY_FAILS(splitTable(table, {.testShare = 20}), "between 0 and 1");
        VERIFY_FAILS(splitNamed("random"), "point, survey, walk");
    }

    void aShortWalkIsNotSplitScanByScan()
    {
        ScanTable table{.floors = {{.name = "0"}}, .surveys = {{}}, .walks = {{}}};
        for (int second = 0; second < 90; ++second) {
            table.append({.position = Position{1.0 * second}, .time = 1000 * second, .walk = 0}, {});
        }
        const std::vector<uint32_t> held = splitTable(table, {}).front().test;
        QCOMPARE(held.size(), 20U); // two of nine stretches of 10 s
        QVERIFY(held[0] % 10 == 0 && held[9] == held[0] + 9);
    }

    void walksOfOneNameInTwoSurveysAreTwo()
    {
        ScanTable table{.floors = {{.name = "0"}}, .surveys = {{.name = "Monday"}}, .walks = {{.name = "1"}}};
        table.append({.position = Position(), .walk = 0}, {});
        ScanTable later = table;
        later.surveys[0].name = "Tuesday";
        table.append(later);
        QCOMPARE(splitTable(table, {.by = SplitBy::Walk}).front().test.size(), 1U);
    }
};

WAYPOST_SUITE(SplitTest)
#include "split_test.moc"
