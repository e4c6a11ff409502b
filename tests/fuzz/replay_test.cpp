#include "core/base/packing.h"
#include "core/base/random.h"
#include "core/methods/registry.h"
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
        const std::map<Path, void (*)(std::string_view)> harnesses{{"surveys", fuzz::surveys},
                                                                   {"plans", fuzz::plans},
                                                                   {"scanners", fuzz::scanners},
                                                                   {"models", fuzz::models}};
        QFETCH(const QString, file);
        const Path path = file.toStdString();
        QVERIFY_THROWS_NO_EXCEPTION(harnesses.at(path.parent_path().filename())(readFile(path)));
    }

    /// The model fuzzer's cases are offsets, which move with the format. These do not depend on it.
    void anEditedModelBreaksNoPromise()
    {
        using namespace std::string_literals;
        const std::array words{"\0\0\0\0"s, "\1\0\0\0"s, "\xff\xff\xff\xff"s, "\xff\xff\xff\x7f"s,
                               "\0\0\x7f\x7f"s};
        const int edits = qEnvironmentVariable("WAYPOST_EDITS", "12").toInt();
        Random random(1);
        for (const Method& method : allMethods()) {
            for (int i = 0; i < edits; ++i) {
                const auto place = static_cast<uint16_t>(random.below(i % 2 == 0 ? 256 : 65'536));
                const std::string edit = pack(static_cast<uint8_t>(random.below(256)), place, uint8_t{3}) +
                                         words[random.below(words.size())];
                try {
                    fuzz::models("@@" + method.name + '\n' + edit);
                } catch (const std::exception& fault) {
                    QFAIL(fmt::format("{}, edit {}: {}", method.name, i, fault.what()).c_str());
                }
            }
        }
    }
};

WAYPOST_SUITE(ReplayTest)

} // namespace waypost

#include "replay_test.moc"
