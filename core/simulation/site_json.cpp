#include "core/simulation/site_json.h"

#include <QJsonArray>

namespace waypost {
namespace {

/// From the pair of numbers that starts at `first`.
Metres metresFromJson(const QJsonValue& list, int first = 0)
{
    return {list[first].toDouble(), list[first + 1].toDouble()};
}

Position positionFromJson(const QJsonValue& list)
{
    return {list[0].toDouble(), list[1].toDouble(), list[2].toDouble(),
            static_cast<uint32_t>(list[3].toInt())};
}

template <class Convert>
auto listFromJson(const QJsonValue& list, Convert convert)
{
    std::vector<std::invoke_result_t<Convert, QJsonValue>> items;
    for (const QJsonValue item : list.toArray()) {
        items.push_back(convert(item));
    }
    return items;
}

RadioTransmitter transmitterFromJson(const QJsonValue& item)
{
    return {item["id"].toString().toStdString(), item["label"].toString().toStdString(),
            positionFromJson(item["at"]), item["power"].toDouble()};
}

RadioWall wallFromJson(const QJsonValue& list)
{
    return {metresFromJson(list), metresFromJson(list, 2), list[4].toDouble(), list[5].toDouble(),
            list[6].toDouble()};
}

} // namespace

std::vector<Position> positionsFromJson(const QJsonArray& list)
{
    return listFromJson(list, positionFromJson);
}

QJsonArray wallToJson(const RadioWall& wall)
{
    return {wall.from.x, wall.from.y, wall.to.x, wall.to.y, wall.bottom, wall.top, wall.loss};
}

QJsonObject transmitterToJson(const RadioTransmitter& transmitter)
{
    return {{"id", QString::fromStdString(transmitter.id)},
            {"label", QString::fromStdString(transmitter.label)},
            {"at", QJsonArray{transmitter.at.x, transmitter.at.y, transmitter.at.z}},
            {"power", transmitter.power}};
}

RadioSite radioSiteFromJson(const QJsonObject& site)
{
    const auto number = [&](const char* key) { return site[key].toDouble(); };
    return {static_cast<uint64_t>(site["seed"].toInteger()),
            {number("exponent"), number("floor_loss"), number("shadowing"), number("shadowing_length"),
             number("rice_factor"), number("sensitivity")},
            listFromJson(site["transmitters"], transmitterFromJson),
            listFromJson(site["walls"], wallFromJson),
            listFromJson(site["slabs"], [](const QJsonValue& height) { return height.toDouble(); })};
}

LightSite lightSiteFromJson(const QJsonObject& site)
{
    return {listFromJson(site["leds"], positionFromJson),
            listFromJson(site["photodiodes"], [](const QJsonValue& at) { return metresFromJson(at); }),
            site["power"].toDouble(),
            site["field_of_view"].toDouble(),
            site["readings_per_scan"].toInt(),
            {metresFromJson(site["room"]), metresFromJson(site["room"], 2)},
            site["reflectance"].toDouble(),
            site["ambient_swing"].toDouble()};
}

std::unique_ptr<Simulator> simulatorFromJson(const QJsonObject& site)
{
    if (site["signal"] == "light") {
        return std::make_unique<LightSimulator>(lightSiteFromJson(site));
    }
    return std::make_unique<RadioSimulator>(radioSiteFromJson(site));
}

} // namespace waypost
