#include "core/formats/find3.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/plans/json_object.h"
#include "core/site/heard.h"

#include <QJsonArray>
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
    return checkedName(value.toVariant().toString().toStdString(), what);
}

void addFind3Reading(Find3Scan& scan, const QJsonValue& id, const QJsonValue& value)
{
    addHeard(scan.heard, id.toVariant().toString().toStdString(), jsonNumber(value), scan.unit);
}

/// Whether there is a sensor of this kind.
bool addFind3Sensor(Find3Scan& scan, const QJsonObject& sensors, QLatin1String kind)
{
    bool found = false;
    for (auto sensor = sensors.begin(); sensor != sensors.end(); ++sensor) {
        if (sensor.key().compare(kind, Qt::CaseInsensitive) != 0) {
            continue;
        }
        if (!sensor->isObject() && !sensor->isNull()) {
            fail(R"("{}" must be an object such as {{"aa:bb:cc:dd:ee:ff": -67}})", kind.data());
        }
        found = true;
        const QJsonObject levels = sensor->toObject();
        for (auto level = levels.begin(); level != levels.end(); ++level) {
            addFind3Reading(scan, level.key(), level.value());
        }
    }
    return found;
}

/// FIND3 takes any sensor, such as a thermometer. Only radios, and our own "linear", say where a device is.
void addFind3Sensors(Find3Scan& scan, const QJsonObject& sensors)
{
    bool hasRadio = addFind3Sensor(scan, sensors, "wifi"_L1);
    scan.wifiCount = scan.heard.size();
    for (const QLatin1String radio : {"bluetooth"_L1, "ble"_L1, "zigbee"_L1}) {
        hasRadio = addFind3Sensor(scan, sensors, radio) || hasRadio;
    }
    if (!hasRadio) {
        scan.unit = SignalUnit::Linear;
        if (!addFind3Sensor(scan, sensors, "linear"_L1)) {
            fail(R"("s" must hold "wifi", "bluetooth", "ble" or "zigbee", or "linear" for light)");
        }
    }
}

} // namespace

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

Find3Scan parseFind3(std::string_view json)
{
    return find3ScanOf(parseJsonObject(json));
}

Find3Scan find3ScanOf(const QJsonObject& body)
{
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
