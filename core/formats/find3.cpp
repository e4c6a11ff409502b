#include "core/formats/find3.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/site/transmitter_id.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

#include <algorithm>
#include <cmath>

namespace waypost {
namespace {

using namespace Qt::StringLiterals;

std::optional<double> jsonNumber(const QJsonValue& value)
{
    return value.isDouble() ? value.toDouble() : parseNumber(trimmed(value.toString().toStdString()));
}

std::string jsonName(const QJsonValue& value, std::string_view what)
{
    std::string name = value.toVariant().toString().toStdString();
    if (name.size() > Find3Scan::maxNameBytes) {
        fail("{} is {} bytes long, and the limit is {}", what, name.size(), Find3Scan::maxNameBytes);
    }
    if (std::ranges::any_of(name, [](unsigned char c) { return c < ' '; })) {
        fail("{} holds a control character", what);
    }
    return name;
}

/// Clients count in seconds, milliseconds or nanoseconds. One whose clock is not set sends 0 or its uptime.
std::optional<Timestamp> find3Time(const QJsonValue& value)
{
    constexpr double year2010 = 1.262304e12;
    constexpr double year2100 = 4.1024448e12;
    const auto count = jsonNumber(value);
    if (!count && !value.isUndefined() && !value.isNull()) {
        fail("the time must be a number of milliseconds since 1970");
    }
    for (const double scale : {1.0, 1e3, 1e-3, 1e-6}) {
        if (const double time = count.value_or(0) * scale; time >= year2010 && time < year2100) {
            return std::llround(time);
        }
    }
    return std::nullopt;
}

void addFind3Reading(Find3Scan& scan, const QJsonValue& id, const QJsonValue& value)
{
    std::string transmitter = transmitterId(jsonName(id, "a transmitter's id"));
    const auto level = jsonNumber(value);
    if (level == 127 || level == INT16_MIN) { // Bluetooth's and Android's "no level"
        return;
    }
    if (transmitter.empty()) {
        fail("a reading has no transmitter's id");
    }
    if (!level || !isPlausibleDbm(*level)) {
        fail("the level of {} must be in dBm, such as -67", transmitter);
    }
    if (scan.heard.size() == Find3Scan::maxReadings) {
        fail("a scan may have at most {} readings", Find3Scan::maxReadings);
    }
    scan.heard.push_back({std::move(transmitter), static_cast<float>(*level)});
}

/// FIND3 takes any sensor, such as a thermometer. Only radios say where a device is.
void addFind3Sensors(Find3Scan& scan, const QJsonObject& sensors)
{
    const QStringList kinds = sensors.keys();
    bool hasRadio = false;
    for (const QLatin1String radio : {"wifi"_L1, "bluetooth"_L1, "ble"_L1, "zigbee"_L1}) {
        for (const QString& kind : kinds) {
            if (kind.compare(radio, Qt::CaseInsensitive) != 0) {
                continue;
            }
            if (!sensors[kind].isObject() && !sensors[kind].isNull()) {
                fail(R"("{}" must be an object such as {{"aa:bb:cc:dd:ee:ff": -67}})", radio.data());
            }
            hasRadio = true;
            const QJsonObject levels = sensors[kind].toObject();
            for (auto level = levels.begin(); level != levels.end(); ++level) {
                addFind3Reading(scan, level.key(), level.value());
            }
        }
        scan.wifiCount = radio == "wifi"_L1 ? scan.heard.size() : scan.wifiCount;
    }
    if (!hasRadio) {
        fail(R"("s" must hold "wifi", "bluetooth", "ble" or "zigbee")");
    }
}

} // namespace

Find3Scan parseFind3(std::string_view json)
{
    QJsonParseError error;
    const QJsonObject body =
        QJsonDocument::fromJson(QByteArray::fromRawData(json.data(), std::ssize(json)), &error).object();
    if (error.error != QJsonParseError::NoError) {
        fail("it is not JSON: {} at byte {}", error.errorString().toStdString(), error.offset);
    }
    const QJsonValue oldForm = body["wifi-fingerprint"];
    const auto field = [&](const char* name, const char* oldName) {
        return body[oldForm.isArray() ? oldName : name];
    };
    Find3Scan scan{.device = jsonName(field("d", "username"), "the device's name"),
                   .location = jsonName(field("l", "location"), "the location"),
                   .time = find3Time(field("t", "timestamp"))};
    if (oldForm.isArray()) {
        for (const QJsonValue reading : oldForm.toArray()) {
            addFind3Reading(scan, reading["mac"], reading["rssi"]);
        }
        scan.wifiCount = scan.heard.size();
    } else {
        addFind3Sensors(scan, body["s"].toObject());
    }
    return scan;
}

} // namespace waypost
