#include "core/storage/project_file.h"
#include "tests/faults/confined.h"
#include "tests/support/hostile_names.h"

#include <QRegularExpression>

namespace waypost {

class NamesTest : public QObject {
    Q_OBJECT

    testing::CliResult run(const QString& command) const
    {
        return testing::runConfined(m_scratch / "", command);
    }
    Project loaded(const Path& name) const
    {
        return ProjectFile(m_scratch / name, ProjectFile::Access::Read).load();
    }

    /// Every name of every scan.
    static std::vector<std::string> namesIn(const Project& project)
    {
        const ScanTable table = scanTable(project, ScanView::Raw);
        std::vector<std::string> names = table.transmitters.all();
        for (const Scan& scan : table.scans) {
            names.insert(names.end(), {table.floors[scan.position->floor].name,
                                       table.surveys[scan.survey].name, table.devices[scan.device],
                                       table.buildings[scan.building], table.walks[*scan.walk].name});
        }
        return names;
    }

    testing::Scratch m_scratch;
    Project m_project = testing::hostileProject();

private slots:
    void initTestCase()
    {
        ProjectFile(m_scratch / "site.waypost", ProjectFile::Access::Create).save({}, m_project);
        QCOMPARE(run("train site.waypost --method knn -o site.wpm").exitCode, 0);
    }

    void theySurviveSqlAndAMerge()
    {
        QCOMPARE(run("import merged.waypost site.waypost").exitCode, 0);
        const Project stored = loaded("site.waypost");
        Project::forEachKind([&](auto kind) { QVERIFY(stored.*kind == m_project.*kind); });
        const Project merged = loaded("merged.waypost");
        QVERIFY(namesIn(merged) == namesIn(m_project) && merged.zones == m_project.zones);
    }

    void theySurviveExportAndImport()
    {
        QCOMPARE(run("export site.waypost -o scans.csv").exitCode, 0);
        QCOMPARE(run("import again.waypost scans.csv").exitCode, 0);
        QVERIFY(namesIn(loaded("again.waypost")) == namesIn(m_project));
    }

    void noExportedCellIsAFormula_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("scans") << "export site.waypost -o sheet.csv";
        QTest::newRow("fixes") << "locate site.wpm site.waypost -o sheet.csv";
        QTest::newRow("outcomes") << "compare site.waypost --methods knn --split scan -o sheet.csv";
        QTest::newRow("transmitters")
            << "train site.waypost --method colocalization -o a.wpm --transmitters sheet.csv";
    }

    void noExportedCellIsAFormula()
    {
        QFETCH(const QString, command);
        const testing::CliResult result = run(command);
        QVERIFY2(result.exitCode == 0, qPrintable(result.err));
        const QString sheet = QString::fromStdString(readFile(m_scratch / "sheet.csv"));
        QVERIFY(sheet.contains("'=1+1"));
        QVERIFY(!sheet.contains(QRegularExpression("(^|[,;\n])\"?=")));
    }
};

WAYPOST_SUITE(NamesTest)

} // namespace waypost

#include "names_test.moc"
