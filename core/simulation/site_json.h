#pragma once

#include "core/simulation/light.h"
#include "core/simulation/radio.h"

#include <QJsonObject>

#include <memory>

// A simulated site as maps/ and a project's settings hold it. The keys are listed in docs/simulation.md.

namespace waypost {

/// From [x, y, z] or [x, y, z, floor].
std::vector<Position> positionsFromJson(const QJsonArray& list);
QJsonArray wallToJson(const RadioWall& wall);
QJsonObject transmitterToJson(const RadioTransmitter& transmitter);

RadioSite radioSiteFromJson(const QJsonObject& site);
LightSite lightSiteFromJson(const QJsonObject& site);
std::unique_ptr<Simulator> simulatorFromJson(const QJsonObject& site);

} // namespace waypost
