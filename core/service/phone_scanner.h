#pragma once

#include "core/scanners/scanner.h"
#include "core/service/access.h"
#include "core/service/http_server.h"
#include "core/service/sender.h"
#include "core/site/project.h"

namespace waypost {

/// Where posted scans go.
struct ScanKeeper {
    using Change = std::function<void(Project&)>;
    /// Given why the change is not on disk, or nothing if it is.
    using Stored = std::function<void(const std::optional<std::string>& failure)>;

    /// Returns whether the scan joined what is being recorded, once it is on disk. Throws an Error if it
    /// cannot be saved. May be left empty.
    std::function<bool(const LiveScan&)> record;
    /// Makes the change to the project, on any thread, and reports on this one, now or later.
    std::function<void(Change, Stored)> store;

    /// A `store` that waits for `save`, which throws an Error if it fails.
    static decltype(store) atOnce(std::function<void(const Change&)> save);
};

struct Endpoint {
    std::string method;
    Right right = Right::Use;
    HttpHandler handler;
};

/// Phones and boards that post FIND3's body to /data. A scan is on disk before it is acknowledged: with
/// the point being recorded, or else as a crowd scan.
class PhoneScanner : public Scanner {
    Q_OBJECT

public:
    static constexpr size_t maxTransmitters = 200'000; ///< in a project that takes posts

    /// Listens at once. Throws an Error if it cannot, or may not.
    PhoneScanner(Access access, ScanKeeper keeper, const HttpLimits& limits = {});

    QString name() const override { return tr("Phones, port %1").arg(m_access.port); }
    void start() override {}
    const Access& access() const { return m_access; }
    /// Answers /NAME too.
    void add(const std::string& name, Endpoint endpoint) { m_endpoints[name] = std::move(endpoint); }

private:
    struct Post {
        std::vector<LiveScan> scans;
        HttpAnswer answer;
        Respond respond;
    };

    void route(const HttpRequest& request, const Respond& respond);
    void takePost(const HttpRequest& request, const Respond& respond);
    void takeBatch(const HttpRequest& request, const Respond& respond);
    void queue(Post post);
    bool offerLive(const LiveScan& scan);
    void storeCrowd();
    static void addPosts(Project& project, std::vector<Post>& posts);
    void answer(const std::vector<Post>& posts, const std::optional<std::string>& failure);

    Access m_access;
    ScanKeeper m_keeper;
    std::map<std::string, Endpoint, std::less<>> m_endpoints;
    std::unordered_map<std::string, Sender> m_senders;
    std::vector<Post> m_waiting; ///< for the next commit
    bool m_isStoring = false;
    HttpServer m_server;
};

} // namespace waypost
