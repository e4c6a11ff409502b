#include "core/methods/paged.h"
#include "tests/support/testing.h"

using namespace waypost;

class AreaStoreTest : public QObject {
    Q_OBJECT

    struct Piece {
        size_t bytes() const { return size; }

        size_t size = 10;
    };

    /// A cache with room for three pieces.
    struct Rig {
        Paged<Piece> piece(uint64_t content) const
        {
            return {cache, content, [] { return Piece(); }};
        }

        /// How many of them a fix has to read.
        size_t fixWith(std::initializer_list<Paged<Piece>> pieces) const
        {
            const size_t before = cache->usage().loads;
            const Turn turn = cache->store().fixTurn();
            for (const Paged<Piece>& one : pieces) {
                one.get(turn);
            }
            return cache->usage().loads - before;
        }

        std::shared_ptr<AreaCache> cache = std::make_shared<AreaCache>(30);
        Paged<Piece> a = piece(1);
        Paged<Piece> b = piece(2);
        Paged<Piece> c = piece(3);
        Paged<Piece> d = piece(4);
    };

private slots:
    void whatHasWaitedLongestGoesFirst()
    {
        const Rig rig;
        for (const auto& piece : {rig.a, rig.b, rig.c, rig.a, rig.d}) {
            rig.fixWith({piece});
        }
        QCOMPARE(rig.fixWith({rig.a, rig.c, rig.d}), 0U);
        QCOMPARE(rig.fixWith({rig.b}), 1U);
        QCOMPARE(rig.cache->usage().hits, 4U);
        QCOMPARE(rig.cache->usage().peakBytes, 30U);
    }

    void whatNoModelHasGoesBeforeThat()
    {
        const Rig rig;
        rig.fixWith({rig.a, rig.b});
        rig.fixWith({rig.piece(9)});
        rig.fixWith({rig.c});
        QCOMPARE(rig.fixWith({rig.a, rig.b, rig.c}), 0U);
    }

    void equalContentIsReadOnce()
    {
        const Rig rig;
        QCOMPARE(rig.fixWith({rig.piece(9)}), 1U);
        QCOMPARE(rig.fixWith({rig.piece(9)}), 0U);
    }

    void aFixThatNeedsMoreThanFitsKeepsWhatDoes()
    {
        const Rig rig;
        QCOMPARE(rig.fixWith({rig.a, rig.b, rig.c, rig.d}), 4U);
        QCOMPARE(rig.fixWith({rig.a, rig.b, rig.c, rig.d}), 1U);
        QCOMPARE(rig.fixWith({Paged<Piece>(rig.cache, 9, [] { return Piece{31}; })}), 1U);
        QCOMPARE(rig.cache->usage().bytes, 30U);
    }

    void prefetchingPushesOutOnlyWhatNoRecentFixUsed()
    {
        const Rig rig;
        rig.fixWith({rig.a, rig.b});
        const Turn first = rig.cache->store().prefetchTurn();
        QVERIFY(rig.c.prefetch(first));
        QVERIFY(!rig.d.prefetch(first));
        QCOMPARE(rig.fixWith({rig.a, rig.b}), 0U);

        for (int fix = 0; fix < 4; ++fix) {
            rig.fixWith({rig.a});
        }
        const Turn second = rig.cache->store().prefetchTurn();
        QVERIFY(rig.c.prefetch(second) && rig.d.prefetch(second));
        QCOMPARE(rig.fixWith({rig.a, rig.c, rig.d}), 0U);
    }
};

WAYPOST_SUITE(AreaStoreTest)
#include "area_store_test.moc"
