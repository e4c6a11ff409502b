#include "tests/fuzz/harness.h"
#include "tests/support/testing.h"

#include <map>

namespace waypost {

/// The fuzzers' seeds, and the inputs that once found a fault.
class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aKeptCaseBreaksNoPromise_data()
    {
        QTest::addColumn<QString>("file");
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(testing::sourceFolder() / "tests/fuzz/cases")) {
            if (entry.is_regular_file()) {
                QTest::newRow(entry.path().filename().c_str()) << entry.path().c_str();
            }
        }
    }

    void aKeptCaseBreaksNoPromise()
    {
        const std::map<Path, void (*)(std::string_view)> harnesses{
            {"surveys", fuzz::surveys}, {"plans", fuzz::plans}, {"scanners", fuzz::scanners}};
        QFETCH(const QString, file);
        const Path path = file.toStdString();
        QVERIFY_THROWS_NO_EXCEPTION(harnesses.at(path.parent_path().filename())(readFile(path)));
    }
};

WAYPOST_SUITE(ReplayTest)

} // namespace waypost

#include "replay_test.moc"
