#include "core/scanners/replay_scanner.h"
#include "core/site/project_scans.h"
#include "tests/scanners/rig.h"

namespace waypost::testing {

class ReplayTest : public QObject {
    Q_OBJECT

    /// Four scans, at -1 to -4 dBm: two at x = 0 and one at x = 10 on floor 1, then one at x = 2 on floor 2.
    static std::vector<float> firstFive(ReplayScanner::Order order, const Stance& stance)
    {
        ScanTable table{.transmitters = Names({"a"}),
                        .floors = {{.name = "1"}, {.name = "2", .z = 1}},
                        .surveys = {{.name = "Old"}}};
        for (const Position& at : {Position{}, Position{}, Position{10}, Position{2, 0, 1, 1}}) {
            table.append({.position = at}, {{0, -1.0F - table.size()}});
        }
        Project project;
        addScans(project, table);
        ReplayScanner scanner(project, project.surveys.begin()->id, order, std::chrono::milliseconds(1));
        scanner.standAt(stance);
        const Listener listener(scanner);
        std::vector<float> levels;
        if (QTest::qWaitFor([&] { return listener.scans.size() >= 5; })) {
            for (const LiveScan& scan : std::span(listener.scans).first(5)) {
                levels.push_back(scan.simulated ? scan.heard.at(0).level : 0);
            }
        }
        return levels;
    }

private slots:
    void playsInOrderMarkedAsSimulated()
    {
        QCOMPARE(firstFive(ReplayScanner::Order::AsRecorded, {}), (std::vector<float>{-1, -2, -3, -4, -1}));
    }

    void playsTheNearestPlaceOnTheSameFloor()
    {
        constexpr auto nearest = ReplayScanner::Order::Nearest;
        QCOMPARE(firstFive(nearest, {{2, 0}, 0, "1"}), (std::vector<float>{-1, -2, -1, -2, -1}));
        QCOMPARE(firstFive(nearest, {{9, 0}, 1, "2"}), std::vector<float>(5, -4));
    }

    void theCheckSpotsAThrottledPhone()
    {
        ScannerCheck check(0);
        for (Timestamp second = 1; second <= 120; ++second) {
            second % 30 == 0 ? check.countFresh(12, second * 1000) : check.countCached(second * 1000);
        }
        QCOMPARE(check.freshPerSecond(120'000), 2.0 / 60);
        QVERIFY(check.summary(120'000).endsWith("throttled, 97% of its lists are cached"));
        QCOMPARE(check.summary(200'000), "waiting for a fresh scan");
    }
};

WAYPOST_SUITE(ReplayTest)

} // namespace waypost::testing

#include "replay_test.moc"
