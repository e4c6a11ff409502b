#include "core/base/random.h"
#include "core/site/project.h"
#include "tests/support/testing.h"

#include <map>

using namespace waypost;

class RecordsTest : public QObject {
    Q_OBJECT

    using Reference = std::map<Uid, double>;

    static void scramble(Records<Point>& points, Reference& reference, Random& random, int edits)
    {
        for (int edit = 0; edit < edits; ++edit) {
            const Uid id{static_cast<int64_t>(1 + random.below(2000))};
            if (random.chance(0.3)) {
                points.erase(id);
                reference.erase(id);
            } else {
                points.put({.id = id, .z = reference[id] = random.uniform()});
            }
        }
    }

    static Reference contentOf(const Records<Point>& points)
    {
        Reference content;
        for (const Point& point : points) {
            content[point.id] = points.at(point.id).z;
        }
        return content;
    }

private slots:
    void behavesAsAMapAndCopiesStayAsTheyWere()
    {
        Random random(1);
        Records<Point> points;
        Reference reference;
        for (int round = 0; round < 20; ++round) {
            const Records<Point> copy = points;
            const Reference copied = reference;
            scramble(points, reference, random, 400);
            QVERIFY(contentOf(points) == reference);
            QCOMPARE(points.size(), reference.size());
            QVERIFY(std::ranges::is_sorted(points, {}, &Point::id));
            QVERIFY(contentOf(copy) == copied);
        }
    }

    void aChangeReplaysBothWays()
    {
        Random random(2);
        Project before;
        Reference reference;
        for (const int edits : {3000, 1, 5, 700, 0, 2}) {
            Project after = before;
            scramble(after.points, reference, random, edits);
            Project replayed = before;
            replayed.applyChange(before, after);
            QVERIFY(contentOf(replayed.points) == reference);
            replayed.applyChange(after, before);
            QVERIFY(contentOf(replayed.points) == contentOf(before.points));
            before = after;
        }
    }
};

WAYPOST_SUITE(RecordsTest)
#include "records_test.moc"
