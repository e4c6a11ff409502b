#include "core/service/app_calls.h"

#include "core/base/hash.h"
#include "core/plans/json_object.h"
#include "core/routing/destinations.h"
#include "core/routing/route_json.h"
#include "core/service/app_json.h"
#include "core/site/heard.h"

namespace waypost {

ServedModel::ServedModel(Model model, size_t versionNumber, const Project& project)
    : edition(std::move(model)), version(versionNumber), devices(project.devices)
{
    const std::string bytes = edition.model().toBytes();
    file = {QByteArray::fromStdString(bytes), fmt::format("\"{:016x}\"", stableHash(bytes))};
    edition.router();
}

AppCalls::AppCalls(PhoneScanner& server)
{
    server.add("locate", {"POST", Right::Use, std::bind_front(&AppCalls::take, this, &AppCalls::locate)});
    server.add("route", {"POST", Right::Use, std::bind_front(&AppCalls::take, this, &AppCalls::route)});
    server.add("model", {"GET", Right::Use, std::bind_front(&AppCalls::take, this, &AppCalls::model)});
}

void AppCalls::serve(std::shared_ptr<const ServedModel> model)
{
    m_served = std::move(model);
    for (const QString& device : m_tracked.keys()) {
        m_tracked[device]->adopt(m_served->edition.model());
    }
    for (const Waiting& waiting : std::exchange(m_waiting, {})) {
        take(waiting.call, waiting.request, waiting.respond);
    }
}

void AppCalls::turnAway(const std::string& cause)
{
    for (const Waiting& waiting : std::exchange(m_waiting, {})) {
        waiting.respond({HttpStatus::Conflict, "There is no model: " + cause});
    }
}

void AppCalls::take(Call call, const HttpRequest& request, const Respond& respond)
{
    // A client that hangs up leaves its call here, so the limit on connections does not bound these.
    constexpr size_t mostWaiting = 512;
    if (m_served) {
        try {
            HttpAnswer answer = (this->*call)(request);
            answer.details["version"] = static_cast<qint64>(m_served->version);
            answer.details["simulated"] = m_served->edition.model().description().simulated;
            respond(answer);
        } catch (const Error& error) {
            respond({HttpStatus::BadRequest, fmt::format("Cannot answer: {}", error.what())});
        }
    } else if (m_waiting.size() == mostWaiting) {
        respond({HttpStatus::Unavailable, "The model is not ready yet"});
    } else {
        m_waiting.push_back({call, request, respond});
        Q_EMIT modelWanted();
    }
}

HttpAnswer AppCalls::locate(const HttpRequest& request)
{
    const QJsonObject body = parseJsonObject(request.body);
    LiveScan scan = liveScanOf(find3ScanOf(body));
    subtractOffset(scan, m_served->devices);
    const std::vector<Step> steps = stepsFromJson(body, scan.time);
    if (steps.size() > mostSteps) {
        fail("a call may have at most {} steps", mostSteps);
    }
    const bool tracked = flagFromJson(body, "track");
    if (tracked ? scan.device.empty() : !steps.empty()) {
        fail(R"(tracking needs "track": true, and a device's name in "d")");
    }
    const Model& model = m_served->edition.model();
    requireSameUnit(model.description().frame.unit, scan.unit); // before a step moves anyone

    Locator alone(model, false);
    Locator& locator = tracked ? trackerOf(scan.device) : alone;
    std::vector<ZoneEvent> events;
    for (const Step& step : steps) {
        std::ranges::move(locator.push(step).events, std::back_inserter(events));
    }
    const Locator::Outcome outcome = locator.push(scan);
    std::ranges::copy(outcome.events, std::back_inserter(events));
    return {HttpStatus::Ok,
            outcome.fix.hasPosition() ? "Located" : "The scan holds no known transmitter",
            {{"fix", fixJson(model, outcome)}, {"events", zoneEventsJson(events)}}};
}

Locator& AppCalls::trackerOf(const std::string& device)
{
    const QString key = QString::fromStdString(device);
    if (!m_tracked.contains(key)) {
        m_tracked.insert(key, new Locator(m_served->edition.model(), true));
    }
    return *m_tracked[key];
}

HttpAnswer AppCalls::route(const HttpRequest& request)
{
    const QJsonObject body = parseJsonObject(request.body);
    const Router& router = m_served->edition.router();
    const Venue& venue = router.venue();
    const Position from = spotFromJson(venue, body, "from");
    const RouteOptions options{flagFromJson(body, "step_free")};
    const RouteAnswer answer = body["to"].isString()
                                   ? routeToNamed(router, from, body["to"].toString().toStdString(), options)
                                   : router.route(from, spotFromJson(venue, body, "to"), options);
    return {answer.route ? HttpStatus::Ok : HttpStatus::Unprocessable,
            answer.route ? "Routed" : answer.refusal, parseJsonObject(routeJson(venue, answer))};
}

HttpAnswer AppCalls::model(const HttpRequest& request)
{
    const bool isKnown = request.header("if-none-match").find(m_served->file.tag) != std::string::npos;
    return {.status = isKnown ? HttpStatus::NotModified : HttpStatus::Ok, .file = m_served->file};
}

} // namespace waypost
