#include "core/base/packing.h"
#include "core/base/random.h"
#include "core/base/statistics.h"
#include "core/site/walk.h"
#include "tests/support/testing.h"

using namespace waypost;

class BaseTest : public QObject {
    Q_OBJECT

private slots:
    void quantilesInterpolateAsNumPyDoes()
    {
        QCOMPARE(quantileOf({4, 1, 3, 2}, 0.75), 3.25);
        QCOMPARE(quantileOf({4, 1, 3, 2}, 1), 4.0);
        QVERIFY(std::isnan(quantileOf({}, 0.5)));
    }

    void normalNumbersHaveTheirMeanAndDeviation()
    {
        Random random(7);
        std::vector<double> values(20'000);
        std::ranges::generate(values, [&] { return random.normal(3, 2); });
        VERIFY_NEAR(meanOf(values), 3, 0.05);
        VERIFY_NEAR(quantileOf(values, 0.8413), 5, 0.08);
    }

    void unpackingRefusesEveryCutAndAnyExcess()
    {
        const std::vector<Mark> marks{{1, {2, 3}}, {4, {5, 6}}};
        const std::string bytes = pack(marks, std::string("text"), std::optional(1.5));
        std::vector<Mark> marksRead;
        std::string text;
        std::optional<double> number;
        unpack(bytes, marksRead, text, number);
        QVERIFY(marksRead == marks && text == "text" && number == 1.5);
        for (size_t size = 0; size < bytes.size(); ++size) {
            VERIFY_FAILS(unpack(bytes.substr(0, size), marksRead, text, number), "damaged");
        }
        VERIFY_FAILS(unpack(bytes + '!', marksRead, text, number), "damaged");
        VERIFY_FAILS(unpack(pack(UINT64_MAX), text), "damaged");
    }

    void aFileIsReplacedWholeThroughItsLink()
    {
        const testing::Scratch scratch;
        writeFile(scratch / "file", "old");
        std::filesystem::create_symlink(scratch / "file", scratch / "link");
        writeFile(scratch / "link", "new");
        QCOMPARE(readFile(scratch / "file"), "new");
        QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(scratch / "")), 2);
        VERIFY_FAILS(writeFile(scratch / "missing/file", ""), "No such file");
        VERIFY_FAILS(readFile(scratch / ""), "Is a directory");
    }
};

WAYPOST_SUITE(BaseTest)
#include "base_test.moc"
