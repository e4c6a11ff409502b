#pragma once

#include "core/scanners/scanner.h"
#include "core/service/access.h"
#include "core/service/crowd_store.h"
#include "core/service/http_server.h"
#include "core/service/sender.h"

namespace waypost {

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
    /// Listens at once. Throws an Error if it cannot, or may not.
    PhoneScanner(Access access, ScanKeeper keeper, const HttpLimits& limits = {});

    QString name() const override { return tr("Phones, port %1").arg(m_access.port); }
    void start() override {}
    const Access& access() const { return m_access; }
    /// Answers /NAME too.
    void add(const std::string& name, Endpoint endpoint) { m_endpoints[name] = std::move(endpoint); }

private:
    void route(const HttpRequest& request, const Respond& respond);
    void takePost(const HttpRequest& request, const Respond& respond);
    void takeBatch(const HttpRequest& request, const Respond& respond);
    bool offerLive(const LiveScan& scan);

    Access m_access;
    std::function<bool(const LiveScan&)> m_record;
    CrowdStore m_crowd;
    std::map<std::string, Endpoint, std::less<>> m_endpoints;
    std::unordered_map<std::string, Sender> m_senders;
    HttpServer m_server;
};

} // namespace waypost
