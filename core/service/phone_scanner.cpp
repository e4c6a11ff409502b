#include "core/service/phone_scanner.h"

#include "core/base/text.h"
#include "core/service/app_json.h"

namespace waypost {
namespace {

constexpr size_t rememberedSenders = 10'000;

} // namespace

PhoneScanner::PhoneScanner(Access access, ScanKeeper keeper, const HttpLimits& limits)
    : m_access(std::move(access)),
      m_record(std::move(keeper.record)),
      m_crowd(std::move(keeper.store)),
      m_server(limits, std::bind_front(&PhoneScanner::route, this))
{
    connect(&m_crowd, &CrowdStore::committed, this, &PhoneScanner::setTrouble);
    add("data", {"POST", Right::Post, std::bind_front(&PhoneScanner::takePost, this)});
    add("crowd", {"POST", Right::Post, std::bind_front(&PhoneScanner::takeBatch, this)});
    m_access.check();
    m_server.listen(m_access.address, m_access.port);
    m_access.port = m_server.port();
}

void PhoneScanner::route(const HttpRequest& request, const Respond& respond)
{
    const auto admitted = m_access.admit(request);
    if (const auto* refusal = std::get_if<HttpAnswer>(&admitted)) {
        respond(*refusal);
        return;
    }
    const auto& admission = std::get<Admission>(admitted);
    std::vector<std::string_view> path = splitAt(admission.path, '/');
    std::erase(path, ""); // people type the address with a slash at its end
    const auto endpoint = path.size() == 1 ? m_endpoints.find(path[0]) : m_endpoints.end();
    if (path.empty() && request.method == "GET") {
        respond({HttpStatus::Ok, "Waypost is listening. Give this address to your scanning app."});
    } else if (endpoint == m_endpoints.end()) {
        respond({HttpStatus::NotFound, "Post scans to /data"});
    } else if (admission.right < endpoint->second.right) {
        respond({HttpStatus::Forbidden, "This token only posts scans. Use the app token."});
    } else if (request.method != endpoint->second.method) {
        respond({HttpStatus::MethodNotAllowed,
                 fmt::format("/{} takes {}", endpoint->first, endpoint->second.method)});
    } else if (lowerCase(request.header("content-type")).starts_with("text/plain")) {
        // The one way in which an old browser's form can send JSON, with no Origin.
        respond({HttpStatus::UnsupportedMediaType, "Content-Type must be application/json"});
    } else {
        endpoint->second.handler(request, respond);
    }
}

void PhoneScanner::takePost(const HttpRequest& request, const Respond& respond)
{
    Find3Scan posted;
    try {
        posted = parseFind3(request.body);
    } catch (const Error& error) {
        respond({HttpStatus::BadRequest, fmt::format("Cannot read the scan: {}", error.what())});
        return;
    }
    if (m_senders.size() >= rememberedSenders) {
        m_senders.clear();
    }
    Sender& sender = m_senders[posted.device];
    const auto taken = sender.localTime(posted.time, currentTime());
    const bool cached =
        posted.wifiCount > 0 && sender.repeats(std::span(posted.heard).first(posted.wifiCount));
    LiveScan scan = liveScanOf(std::move(posted));
    scan.started = scan.time = taken.value_or(scan.time);

    std::string message = "Stored as a crowd scan";
    try {
        if (cached) {
            countCached();
            message += ": it repeats the last list. Switch off Wi-Fi scan throttling.";
        } else if (!taken) {
            message += ": its time is not now.";
        } else if (offerLive(scan)) {
            respond({HttpStatus::Ok, "Recorded"});
            return;
        }
    } catch (const Error& error) {
        respond({HttpStatus::InternalError, error.what()});
        return;
    }
    m_crowd.add({{std::move(scan)}, {HttpStatus::Ok, std::move(message)}, respond});
}

void PhoneScanner::takeBatch(const HttpRequest& request, const Respond& respond)
{
    std::vector<LiveScan> scans;
    size_t number = 0;
    try {
        for (const std::string_view line : splitAt(request.body, '\n')) {
            ++number;
            if (!trimmed(line).empty()) {
                scans.push_back(liveScanOf(parseFind3(line)));
            }
        }
    } catch (const Error& error) {
        respond({HttpStatus::BadRequest, fmt::format("Cannot read line {}: {}", number, error.what())});
        return;
    }
    const HttpAnswer answer{HttpStatus::Ok, fmt::format("Crowd scans stored: {}", scans.size())};
    scans.empty() ? respond(answer) : m_crowd.add({std::move(scans), answer, respond});
}

bool PhoneScanner::offerLive(const LiveScan& scan)
{
    const bool recorded = m_record && m_record(scan);
    Q_EMIT scanned(scan);
    return recorded;
}

} // namespace waypost
