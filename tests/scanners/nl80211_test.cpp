#include "core/scanners/nl80211.h"
#include "tests/scanners/rig.h"

#include <QRegularExpression>

#include <linux/nl80211.h>
#include <netlink/genl/genl.h>

namespace waypost::testing {

class Nl80211Test : public QObject {
    Q_OBJECT

    static constexpr Timestamp now = 1'700'000'000'000;

    struct Entry {
        QByteArray address = QByteArray::fromHex("02005EAB0001");
        std::optional<int> hundredths = -5700;
        uint32_t age = 0;
        QByteArray elements;
        bool connected = false;
    };

    /// Lays the entry out as the kernel does, and reads it back.
    static std::optional<AccessPoint> throughKernel(const Entry& entry)
    {
        const std::unique_ptr<nl_msg, decltype(&nlmsg_free)> owner(nlmsg_alloc(), nlmsg_free);
        nl_msg* message = owner.get();
        genlmsg_put(message, 0, 0, 28, 0, NLM_F_MULTI, NL80211_CMD_NEW_SCAN_RESULTS, 1);
        nla_put_u32(message, NL80211_ATTR_GENERATION, 7);
        nla_put_u32(message, NL80211_ATTR_IFINDEX, 3);
        nlattr* nest = nla_nest_start(message, NL80211_ATTR_BSS);
        nla_put(message, NL80211_BSS_BSSID, entry.address.size(), entry.address.data());
        nla_put(message, NL80211_BSS_INFORMATION_ELEMENTS, entry.elements.size(), entry.elements.data());
        nla_put_u32(message, NL80211_BSS_FREQUENCY, 2412);
        nla_put_u32(message, NL80211_BSS_SEEN_MS_AGO, entry.age);
        if (entry.hundredths) {
            nla_put_u32(message, NL80211_BSS_SIGNAL_MBM, *entry.hundredths);
        } else {
            nla_put_u8(message, NL80211_BSS_SIGNAL_UNSPEC, 70);
        }
        if (entry.connected) {
            nla_put_u32(message, NL80211_BSS_STATUS, NL80211_BSS_STATUS_ASSOCIATED);
        }
        nla_put_u32(message, NL80211_BSS_MAX + 5, 1); // from a newer kernel
        nla_nest_end(message, nest);
        return parseAccessPoint(nlmsg_hdr(message), now);
    }

    static AccessPoint aged(const std::string& id, Timestamp age, bool connected = false)
    {
        return {{id, -60}, now - age, connected};
    }

private slots:
    void readsAnEntry()
    {
        const auto point = throughKernel({.hundredths = -6750,
                                          .age = 1410,
                                          .elements = QByteArray::fromHex("01028284 00034c6162"),
                                          .connected = true});
        QCOMPARE(point->heard.transmitter, "02:00:5e:ab:00:01");
        QCOMPARE(point->heard.level, -67.5F);
        QCOMPARE(point->heard.label, "Lab");
        QCOMPARE(point->seen, now - 1410);
        QVERIFY(point->connected);
    }

    void survivesOddEntries()
    {
        QCOMPARE(throughKernel({.elements = QByteArray::fromHex("00204c61")})->heard.label, "");
        QCOMPARE(throughKernel({.elements = QByteArray::fromHex("0003000000")})->heard.label, "");
        QVERIFY(!throughKernel({.address = "abc"}));
        QVERIFY(!throughKernel({.hundredths = std::nullopt}));
    }

    void dropsTheStaleEntriesOfARealList()
    {
        REQUIRE_PUBLIC_DATA();
        const QString text = readFile(publicData("scanners/iw-scan-dense-26-bss-stale.txt")).c_str();
        const QRegularExpression form(R"(^BSS ([\w:]{17}).*?signal: (\S+) dBm\s+last seen: (\d+) ms)",
                                      QRegularExpression::MultilineOption |
                                          QRegularExpression::DotMatchesEverythingOption);
        std::vector<AccessPoint> list;
        for (const auto& match : form.globalMatch(text)) {
            list.push_back(
                *throughKernel({QByteArray::fromHex(match.captured(1).toLatin1()),
                                qRound(100 * match.captured(2).toDouble()), match.captured(3).toUInt()}));
        }
        QCOMPARE(list.size(), 26);
        const auto scan = freshScan(list, now - 10'000, now);
        QCOMPARE(scan->heard.size(), 16);
        QCOMPARE(levelsOf(*scan).at("02:00:5e:10:00:1f"), -57);
    }

    void datesAScanByItsReadings()
    {
        const auto scan =
            freshScan(std::array{aged("a", 4000), aged("b", 1000), aged("c", 20'000)}, now - 9000, now);
        QCOMPARE(scan->started, now - 4000);
        QCOMPARE(scan->time, now - 2500);
        QCOMPARE(freshScan(std::array{aged("a", 0)}, now - 9000, now)->started, now - 3000);
    }

    void tellsSilenceFromACache()
    {
        QVERIFY(freshScan({}, now - 5000, now)->heard.empty());
        QVERIFY(!freshScan(std::array{aged("a", 6000)}, now - 5000, now));
        QVERIFY(!freshScan(std::array{aged("a", 6000), aged("home", 50, true)}, now - 5000, now));
        QCOMPARE(freshScan(std::array{aged("home", 50, true)}, now - 5000, now)->heard.size(), 1);
    }

    void namesAMissingAdapter() { VERIFY_FAILS(readAccessPoints("no-such-wlan"), "no such adapter"); }
};

WAYPOST_SUITE(Nl80211Test)

} // namespace waypost::testing

#include "nl80211_test.moc"
