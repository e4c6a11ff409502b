#include "core/scanners/nl80211.h"

#include "core/base/error.h"

#include <fmt/format.h>
#include <linux/nl80211.h>
#include <net/if.h>
#include <netlink/genl/ctrl.h>
#include <netlink/genl/genl.h>

#include <algorithm>
#include <array>
#include <memory>

namespace waypost {
namespace {

constexpr size_t addressBytes = 6;

std::span<const uint8_t> bytesOf(const nlattr* attribute)
{
    return {static_cast<const uint8_t*>(nla_data(attribute)), static_cast<size_t>(nla_len(attribute))};
}

/// Information elements are (type, length, bytes), and type 0 is the network's name.
std::string networkName(std::span<const uint8_t> elements)
{
    while (elements.size() >= 2 && elements.size() >= 2U + elements[1]) {
        if (elements[0] == 0) {
            const auto name = elements.subspan(2, elements[1]);
            return {name.begin(), std::ranges::find(name, 0)}; // a hidden network sends zeros
        }
        elements = elements.subspan(2 + elements[1]);
    }
    return {};
}

int checkedNetlink(int result)
{
    if (result < 0) {
        fail("{}", nl_geterror(result));
    }
    return result;
}

int collectAccessPoint(nl_msg* message, void* list)
{
    if (auto point = parseAccessPoint(nlmsg_hdr(message), currentTime())) {
        static_cast<std::vector<AccessPoint>*>(list)->push_back(std::move(*point));
    }
    return NL_OK;
}

} // namespace

std::optional<AccessPoint> parseAccessPoint(nlmsghdr* message, Timestamp now)
{
    std::array<nla_policy, NL80211_BSS_MAX + 1> policy{};
    policy[NL80211_BSS_BSSID] = {.minlen = addressBytes, .maxlen = addressBytes};
    policy[NL80211_BSS_SIGNAL_MBM].type = NLA_U32;
    policy[NL80211_BSS_SEEN_MS_AGO].type = NLA_U32;

    std::array<nlattr*, NL80211_BSS_MAX + 1> field{};
    nlattr* entry = nlmsg_find_attr(message, GENL_HDRLEN, NL80211_ATTR_BSS);
    if (!entry || nla_parse_nested(field.data(), NL80211_BSS_MAX, entry, policy.data()) < 0 ||
        !field[NL80211_BSS_BSSID] || !field[NL80211_BSS_SIGNAL_MBM] || !field[NL80211_BSS_SEEN_MS_AGO]) {
        return std::nullopt;
    }
    const nlattr* elements = field[NL80211_BSS_INFORMATION_ELEMENTS];
    return AccessPoint{
        .heard = {.transmitter = fmt::format("{:02x}", fmt::join(bytesOf(field[NL80211_BSS_BSSID]), ":")),
                  .level = static_cast<float>(nla_get_s32(field[NL80211_BSS_SIGNAL_MBM])) / 100,
                  .label = elements ? networkName(bytesOf(elements)) : std::string()},
        .seen = now - nla_get_u32(field[NL80211_BSS_SEEN_MS_AGO]),
        .connected = field[NL80211_BSS_STATUS] != nullptr};
}

std::vector<AccessPoint> readAccessPoints(const std::string& adapter)
{
    const unsigned index = if_nametoindex(adapter.c_str());
    if (index == 0) {
        fail("the kernel has no such adapter");
    }
    const std::unique_ptr<nl_sock, decltype(&nl_socket_free)> socket(nl_socket_alloc(), nl_socket_free);
    const std::unique_ptr<nl_msg, decltype(&nlmsg_free)> request(nlmsg_alloc(), nlmsg_free);
    if (!socket || !request) {
        throw std::bad_alloc();
    }
    checkedNetlink(genl_connect(socket.get()));
    const int family = checkedNetlink(genl_ctrl_resolve(socket.get(), NL80211_GENL_NAME));
    genlmsg_put(request.get(), NL_AUTO_PORT, NL_AUTO_SEQ, family, 0, NLM_F_DUMP, NL80211_CMD_GET_SCAN, 0);
    checkedNetlink(nla_put_u32(request.get(), NL80211_ATTR_IFINDEX, index));

    std::vector<AccessPoint> list;
    nl_socket_modify_cb(socket.get(), NL_CB_VALID, NL_CB_CUSTOM, collectAccessPoint, &list);
    for (int tries = 1;; ++tries) {
        checkedNetlink(nl_send_auto(socket.get(), request.get()));
        const int result = nl_recvmsgs_default(socket.get());
        if (result != -NLE_DUMP_INTR || tries == 5) { // a beacon that arrives meanwhile interrupts the dump
            checkedNetlink(result);
            return list;
        }
        list.clear();
    }
}

std::optional<LiveScan> freshScan(std::span<const AccessPoint> list, Timestamp since, Timestamp now)
{
    constexpr Timestamp sweep = 3000; // some drivers date every entry by the end of the scan
    LiveScan scan{.started = std::max(since, now - sweep), .time = now};
    Timestamp ages = 0;
    bool scanned = false;
    for (const AccessPoint& point : list) {
        if (point.seen > since) {
            scan.heard.push_back(point.heard);
            scan.started = std::min(scan.started, point.seen);
            ages += now - point.seen;
            scanned = scanned || !point.connected; // its beacons are heard with no scan at all
        }
    }
    if (!scanned && scan.heard.size() < list.size()) {
        return std::nullopt;
    }
    scan.time -= ages / std::max<Timestamp>(std::ssize(scan.heard), 1);
    return scan;
}

} // namespace waypost
