// What serial devices, the kernel, beacons and phones send. A file's name says which it is.

#include "core/base/text.h"
#include "core/formats/find3.h"
#include "core/plans/json_object.h"
#include "core/routing/zone_search.h"
#include "core/scanners/beacons.h"
#include "core/scanners/line_readers.h"
#include "core/scanners/nl80211.h"
#include "core/service/access.h"
#include "core/service/app_json.h"
#include "core/service/sender.h"
#include "core/site/project_scans.h"
#include "tests/fuzz/harness.h"

#include <netlink/genl/genl.h>

#include <cmath>

namespace waypost::fuzz {
namespace {

constexpr Timestamp heardAt = 1'700'000'000'000;

void expectStorable(const LiveScan& scan)
{
    for (const Heard& heard : scan.heard) {
        expect(!heard.transmitter.empty() && std::isfinite(heard.level), "a reading has an id and a level");
    }
    Project project;
    addScan(project, scan, {.survey = surveyNamed(project, "Heard", false)});
}

void readSerialLines(std::string_view text, LineFormat format)
{
    const auto reader = makeLineReader(format, 3, heardAt);
    for (Timestamp now = heardAt; const std::string_view bytes : splitAt(text, '\n')) {
        if (const QString line = QString::fromUtf8(bytes).trimmed(); !line.isEmpty()) {
            accepts([&] { expectStorable(reader->read(line, now += 100).scan.value_or(LiveScan{})); });
        }
    }
}

/// The kernel vouches for the header, so the bytes are only the attributes.
void readKernelMessage(std::string_view attributes)
{
    const size_t size = NLMSG_HDRLEN + GENL_HDRLEN + attributes.size();
    std::vector<uint32_t> words((size + 3) / 4);
    auto* message = reinterpret_cast<nlmsghdr*>(words.data());
    message->nlmsg_len = size;
    std::ranges::copy(attributes, reinterpret_cast<char*>(words.data()) + NLMSG_HDRLEN + GENL_HDRLEN);
    if (const auto point = parseAccessPoint(message, heardAt)) {
        expectStorable(freshScan({&*point, 1}, heardAt - 5000, heardAt).value_or(LiveScan{}));
    }
}

void readAdvertisement(const QByteArray& data)
{
    const QVariantMap device{
        {"ManufacturerData", QVariant::fromValue(QMap<quint16, QVariant>{{0x004c, data}})},
        {"ServiceData", QVariantMap{{"0000feaa-0000-1000-8000-00805f9b34fb", data}}},
        {"Address", QString::fromUtf8(data)},
        {"AddressType", "random"}};
    advertisedId(device);
    lastingAddress(device);
}

/// The path, then a header a line. Beast parses HTTP itself.
void admitRequest(std::string_view text)
{
    const std::vector<std::string_view> lines = splitAt(text, '\n');
    HttpRequest request{.path = std::string(lines.front())};
    for (const std::string_view line : lines) {
        request.headers.emplace(line.substr(0, line.find(':')), line.substr(line.find(':') + 1));
    }
    Access{}.admit(request);
    const bool admitted = std::holds_alternative<Admission>(Access{.token = "t0ken"}.admit(request));
    expect(!admitted || lowerCase(text).find("t0ken") != std::string::npos, "only the token admits");
}

void readPost(std::string_view body, Sender& sender)
{
    accepts([&] {
        const Find3Scan posted = parseFind3(body);
        sender.localTime(posted.time, heardAt);
        sender.repeats(std::span(posted.heard).first(posted.wifiCount));
        expectStorable({.time = posted.time.value_or(heardAt),
                        .device = posted.device,
                        .unit = posted.unit,
                        .heard = posted.heard});
    });
}

/// The members that only /locate and /route take.
void readCall(std::string_view json)
{
    static const Venue venue{.floors = {{.name = "0"}, {.name = "Upper"}},
                             .grounds = {{}, {}},
                             .zones = {{.name = "Caf\u00e9 07", .category = "food", .outline = {{1, 1}}},
                                       {.floor = 1, .name = "Cafe", .outline = {{2, 2}}}}};
    QJsonObject body;
    accepts([&] { body = parseJsonObject(json); });
    accepts([&] { stepsFromJson(body, heardAt); });
    accepts([&] { expect(isWithinReach(spotFromJson(venue, body, "from").xy()), "a spot is somewhere"); });
    accepts([&] {
        expect(zoneNamed(venue, body["to"].toString().toStdString()) < venue.zones.size(), "a zone exists");
    });
}

} // namespace

void scanners(std::string_view input)
{
    const std::map<Path, LineFormat> formats{
        {"levels", LineFormat::Levels}, {"esp", LineFormat::EspAt}, {"light", LineFormat::Light}};
    Sender sender;
    for (const auto& [name, bytes] : filesIn(input)) {
        if (formats.contains(name)) {
            readSerialLines(bytes, formats.at(name));
        } else if (name == "kernel") {
            readKernelMessage(bytes);
        } else if (name == "beacon") {
            readAdvertisement(QByteArray::fromStdString(bytes));
        } else if (name == "request") {
            admitRequest(bytes);
        } else if (name == "call") {
            readCall(bytes);
        } else {
            readPost(bytes, sender);
        }
    }
}

} // namespace waypost::fuzz
