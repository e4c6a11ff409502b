#include "core/service/phone_scanner.h"

#include "core/base/text.h"
#include "core/formats/find3.h"
#include "core/site/project_scans.h"

namespace waypost {
namespace {

constexpr size_t rememberedSenders = 10'000;

/// Stores the scan, or else says why not. `grown` is the project's own list of transmitters, once a scan
/// of this commit has added to it: copying the list for each scan would take most of the time.
std::optional<HttpAnswer> addCrowdScan(Project& project, const LiveScan& scan, std::shared_ptr<Names>& grown)
{
    if (!project.scans.empty() && project.unit != scan.unit) {
        return HttpAnswer{HttpStatus::Conflict, "This project holds light levels, and cannot take dBm"};
    }
    for (const Heard& heard : scan.heard) {
        if (project.transmitters->find(heard.transmitter)) {
            continue;
        }
        if (project.transmitters->size() >= PhoneScanner::maxTransmitters) {
            return HttpAnswer{HttpStatus::Conflict,
                              fmt::format("Posts may bring a project to at most {} transmitters",
                                          PhoneScanner::maxTransmitters)};
        }
        if (!grown) {
            project.transmitters = grown = std::make_shared<Names>(*project.transmitters);
        }
        grown->intern(heard.transmitter);
    }
    addScan(project, scan, {.survey = surveyNamed(project, "Crowd", false)});
    return std::nullopt;
}

} // namespace

PhoneScanner::PhoneScanner(Access access, ScanKeeper keeper, const HttpLimits& limits)
    : m_access(std::move(access)),
      m_keeper(std::move(keeper)),
      m_server(limits, std::bind_front(&PhoneScanner::route, this))
{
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
    std::vector<std::string_view> path = splitAt(std::get<std::string>(admitted), '/');
    std::erase(path, ""); // people type the address with a slash at its end
    if (path.empty() && request.method == "GET") {
        respond({HttpStatus::Ok, "Waypost is listening. Give this address to your scanning app."});
    } else if (path.size() != 1 || path[0] != "data") {
        respond({HttpStatus::NotFound, "Post scans to /data"});
    } else if (request.method != "POST") {
        respond({HttpStatus::MethodNotAllowed, "Post scans to /data"});
    } else if (lowerCase(request.header("content-type")).starts_with("text/plain")) {
        // The one way in which an old browser's form can send JSON, with no Origin.
        respond({HttpStatus::UnsupportedMediaType, "Content-Type must be application/json"});
    } else {
        takePost(request.body, respond);
    }
}

void PhoneScanner::takePost(const std::string& body, const Respond& respond)
{
    Find3Scan posted;
    try {
        posted = parseFind3(body);
    } catch (const Error& error) {
        respond({HttpStatus::BadRequest, fmt::format("Cannot read the scan: {}", error.what())});
        return;
    }
    if (m_senders.size() >= rememberedSenders) {
        m_senders.clear();
    }
    Sender& sender = m_senders[posted.device];
    const Timestamp now = currentTime();
    const auto taken = sender.localTime(posted.time, now);
    const bool cached = sender.repeats(
        std::span(posted.heard).first(posted.wifiCount > 0 ? posted.wifiCount : posted.heard.size()));
    LiveScan scan{.started = taken.value_or(now),
                  .time = taken.value_or(now),
                  .device = std::move(posted.device),
                  .heard = std::move(posted.heard)};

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
    scan.time = posted.time.value_or(now);
    m_waiting.push_back({std::move(scan), {HttpStatus::Ok, std::move(message)}, respond});
    if (m_waiting.size() == 1) {
        // One commit takes all that has arrived, so the disk's delay is shared.
        QTimer::singleShot(0, this, &PhoneScanner::storeCrowd);
    }
}

bool PhoneScanner::offerLive(const LiveScan& scan)
{
    const bool recorded = m_keeper.record && m_keeper.record(scan);
    Q_EMIT scanned(scan);
    return recorded;
}

void PhoneScanner::storeCrowd()
{
    std::vector<Post> posts = std::exchange(m_waiting, {});
    std::optional<HttpAnswer> failure;
    try {
        m_keeper.store([&](Project& project) {
            std::shared_ptr<Names> grown;
            for (Post& post : posts) {
                post.answer = addCrowdScan(project, post.scan, grown).value_or(post.answer);
            }
        });
    } catch (const Error& error) {
        failure = {HttpStatus::InternalError, error.what()};
    }
    setTrouble(failure ? QString::fromStdString(failure->message) : QString());
    for (const Post& post : posts) {
        post.respond(failure.value_or(post.answer));
    }
}

} // namespace waypost
