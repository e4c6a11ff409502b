#include "core/service/app_json.h"

#include "core/routing/zone_search.h"

#include <QVariant>

namespace waypost {

LiveScan liveScanOf(Find3Scan posted)
{
    return {.time = posted.time.value_or(currentTime()),
            .device = std::move(posted.device),
            .unit = posted.unit,
            .heard = std::move(posted.heard)};
}

bool flagFromJson(const QJsonObject& body, const char* name)
{
    if (body.contains(name) && !body[name].isBool()) {
        fail(R"("{}" must be true or false)", name);
    }
    return body[name].toBool();
}

std::vector<Step> stepsFromJson(const QJsonObject& body, Timestamp now)
{
    std::vector<Step> steps;
    for (const QJsonValue step : body["steps"].toArray()) {
        steps.push_back({find3Time(step["t"]).value_or(now),
                         static_cast<float>(step["heading"].toDouble(NAN)),
                         static_cast<float>(step["metres"].toDouble(NAN))});
    }
    if ((body.contains("steps") && !body["steps"].isArray()) || !std::ranges::all_of(steps, &Step::isValid)) {
        fail(R"("steps" must be a list such as [{{"heading": 90, "metres": 0.7}}])");
    }
    std::ranges::stable_sort(steps, {}, &Step::time);
    return steps;
}

Position spotFromJson(const Venue& venue, const QJsonObject& body, const char* name)
{
    const QJsonValue spot = body[name];
    if (!spot["x"].isDouble() || !spot["y"].isDouble()) {
        fail(R"("{}" must be a position such as {{"x": 3.5, "y": 12, "floor": "1"}})", name);
    }
    return spotOn(venue, {spot["x"].toDouble(), spot["y"].toDouble()},
                  spot["floor"].toVariant().toString().toStdString());
}

QJsonObject fixJson(const Model& model, const Locator::Outcome& outcome)
{
    const auto& [status, at, radius] = outcome.fix;
    QJsonObject json{{"time", static_cast<qint64>(outcome.time)},
                     {"status", QString::fromUtf8(statusName(status))}};
    if (outcome.fix.hasPosition()) {
        json["x"] = at.x;
        json["y"] = at.y;
        json["z"] = at.z;
        json["floor"] = QString::fromStdString(model.venue().floors[at.floor].name);
        json["radius"] = radius ? QJsonValue(*radius) : QJsonValue();
    }
    return json;
}

QJsonArray zoneEventsJson(std::span<const ZoneEvent> events)
{
    QJsonArray json;
    for (const ZoneEvent& event : events) {
        json.append(QJsonObject{{"time", static_cast<qint64>(event.time)},
                                {"event", event.entered ? "enter" : "leave"},
                                {"alert", event.alert},
                                {"name", QString::fromStdString(event.zone.name)},
                                {"category", QString::fromStdString(event.zone.category)},
                                {"message", QString::fromStdString(event.zone.message)}});
    }
    return json;
}

} // namespace waypost
