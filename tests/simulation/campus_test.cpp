#include "core/formats/source.h"
#include "core/simulation/campus.h"
#include "tests/support/testing.h"

using namespace waypost;
using namespace waypost::testing;

class CampusTest : public QObject {
    Q_OBJECT

private slots:
    void itIsSparseAndItsTestSurveyIsTheSameAtAnySize()
    {
        const ScanTable table = simulateCampus({.scans = 1001, .testScans = 30, .floors = 3});
        QCOMPARE(table.size(), 1031U);
        QCOMPARE(table.transmitters.size(), 1200U);
        QVERIFY(table.isSimulated());
        const size_t heard = table.fingerprints.readings().size() / table.size();
        QVERIFY(heard > 15 && heard < 50);
        const auto tests = table.rowsWhere([&](const Scan& scan) { return table.surveys[scan.survey].test; });
        QVERIFY(table.fingerprints.select(tests) ==
                simulateCampus({.scans = 0, .testScans = 30, .floors = 3}).fingerprints);
    }

    void itsTableReadsAsTheSameScans()
    {
        const Scratch scratch;
        QCOMPARE(runCli({"campus", "--scans", "200", "--floors", "2", "-o", scratch / "c.csv"}).exitCode, 0);
        const ScanTable made = simulateCampus({.scans = 200, .floors = 2});
        const ScanTable read = readSource(scratch / "c.csv").table;
        QVERIFY(read.scans == made.scans && read.surveys == made.surveys);
        QVERIFY(renumbering(read.transmitters, made.transmitters)(read.fingerprints) == made.fingerprints);
    }
};

WAYPOST_SUITE(CampusTest)
#include "campus_test.moc"
