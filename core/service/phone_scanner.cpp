#include "core/service/phone_scanner.h"

#include "core/base/text.h"
#include "core/formats/find3.h"
#include "core/site/project_scans.h"

#include <QPointer>

namespace waypost {
namespace {

constexpr size_t rememberedSenders = 10'000;

/// The transmitters that one commit brings to a project. They join it together, as that copies its list.
class Newcomers {
public:
    explicit Newcomers(const Project& project)
        : m_known(project.transmitters),
          m_unit(project.scans.empty() ? std::nullopt : std::optional(project.unit))
    {
    }

    const Names& names() const { return m_names; }

    /// Notes the scans' transmitters, or else says why the project cannot take them.
    std::optional<std::string> admit(std::span<const LiveScan> scans)
    {
        Names fresh;
        const SignalUnit unit = m_unit.value_or(scans.front().unit);
        for (const LiveScan& scan : scans) {
            if (scan.unit != unit) {
                return unit == SignalUnit::Dbm ? "This project holds dBm, and cannot take light levels"
                                               : "This project holds light levels, and cannot take dBm";
            }
            for (const Heard& heard : scan.heard) {
                if (!m_known->find(heard.transmitter) && !m_names.find(heard.transmitter)) {
                    fresh.intern(heard.transmitter);
                }
            }
        }
        if (fresh.size() > 0 &&
            m_known->size() + m_names.size() + fresh.size() > PhoneScanner::maxTransmitters) {
            return fmt::format("Posts may bring a project to at most {} transmitters",
                               PhoneScanner::maxTransmitters);
        }
        m_unit = unit;
        internAll(fresh, m_names);
        return std::nullopt;
    }

private:
    std::shared_ptr<const Names> m_known;
    std::optional<SignalUnit> m_unit;
    Names m_names;
};

} // namespace

decltype(ScanKeeper::store) ScanKeeper::atOnce(std::function<void(const Change&)> save)
{
    return [save = std::move(save)](const Change& change, const Stored& stored) {
        std::optional<std::string> failure;
        try {
            save(change);
        } catch (const Error& error) {
            failure = error.what();
        }
        stored(failure);
    };
}

PhoneScanner::PhoneScanner(Access access, ScanKeeper keeper, const HttpLimits& limits)
    : m_access(std::move(access)),
      m_keeper(std::move(keeper)),
      m_server(limits, std::bind_front(&PhoneScanner::route, this))
{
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
    const Timestamp now = currentTime();
    const auto taken = sender.localTime(posted.time, now);
    const bool cached = sender.repeats(
        std::span(posted.heard).first(posted.wifiCount > 0 ? posted.wifiCount : posted.heard.size()));
    LiveScan scan{.started = taken.value_or(now),
                  .time = taken.value_or(now),
                  .device = std::move(posted.device),
                  .unit = posted.unit,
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
    queue({{std::move(scan)}, {HttpStatus::Ok, std::move(message)}, respond});
}

void PhoneScanner::takeBatch(const HttpRequest& request, const Respond& respond)
{
    std::vector<LiveScan> scans;
    size_t number = 0;
    try {
        for (const std::string_view line : splitAt(request.body, '\n')) {
            ++number;
            if (!trimmed(line).empty()) {
                Find3Scan scan = parseFind3(line);
                scans.push_back({.time = scan.time.value_or(currentTime()),
                                 .device = std::move(scan.device),
                                 .unit = scan.unit,
                                 .heard = std::move(scan.heard)});
            }
        }
    } catch (const Error& error) {
        respond({HttpStatus::BadRequest, fmt::format("Cannot read line {}: {}", number, error.what())});
        return;
    }
    const HttpAnswer answer{HttpStatus::Ok, fmt::format("Crowd scans stored: {}", scans.size())};
    scans.empty() ? respond(answer) : queue({std::move(scans), answer, respond});
}

void PhoneScanner::queue(Post post)
{
    m_waiting.push_back(std::move(post));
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
    if (m_isStoring || m_waiting.empty()) {
        return;
    }
    m_isStoring = true;
    const auto posts = std::make_shared<std::vector<Post>>(std::exchange(m_waiting, {}));
    m_keeper.store([posts](Project& project) { addPosts(project, *posts); },
                   [self = QPointer(this), posts](const std::optional<std::string>& failure) {
                       if (self) {
                           self->answer(std::exchange(*posts, {}), failure);
                       }
                   });
}

void PhoneScanner::addPosts(Project& project, std::vector<Post>& posts)
{
    Newcomers newcomers(project);
    for (Post& post : posts) {
        if (const auto refusal = newcomers.admit(post.scans)) {
            post.answer = {HttpStatus::Conflict, *refusal};
            post.scans.clear();
        }
    }
    adoptTransmitters(project, newcomers.names());
    for (const Post& post : posts) {
        for (const LiveScan& scan : post.scans) {
            addScan(project, scan, {.survey = surveyNamed(project, "Crowd", false)});
        }
    }
}

void PhoneScanner::answer(const std::vector<Post>& posts, const std::optional<std::string>& failure)
{
    setTrouble(QString::fromStdString(failure.value_or("")));
    for (const Post& post : posts) {
        post.respond(failure ? HttpAnswer{HttpStatus::InternalError, *failure} : post.answer);
    }
    m_isStoring = false;
    QTimer::singleShot(0, this, &PhoneScanner::storeCrowd); // for those that came meanwhile
}

} // namespace waypost
