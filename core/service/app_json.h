#pragma once

#include "core/engine/locator.h"
#include "core/formats/find3.h"

#include <QJsonArray>
#include <QJsonObject>

// The JSON of the calls that docs/http.md lists. What cannot be read is an Error that names the field.

namespace waypost {

/// One with no time is taken now.
LiveScan liveScanOf(Find3Scan posted);
/// False if the member is absent.
bool flagFromJson(const QJsonObject& body, const char* name);
/// The body's steps, if any. One with no time is taken at `now`.
std::vector<Step> stepsFromJson(const QJsonObject& body, Timestamp now);
Position spotFromJson(const Venue& venue, const QJsonObject& body, const char* name);

QJsonObject fixJson(const Model& model, const Locator::Outcome& outcome);
QJsonArray zoneEventsJson(std::span<const ZoneEvent> events);

} // namespace waypost
