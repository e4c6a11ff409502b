#pragma once

#include "core/service/http.h"

#include <QHash>
#include <QTcpServer>
#include <QTimer>

namespace waypost {

/// Hands whole requests to a handler, and refuses those beyond the limits.
class HttpServer : public QObject {
    Q_OBJECT

public:
    HttpServer(const HttpLimits& limits, HttpHandler handler);

    /// Port 0 is any that is free. Throws an Error.
    void listen(const QHostAddress& address, quint16 port);
    quint16 port() const { return m_listener.serverPort(); }

private:
    void admit(QTcpSocket* socket);
    void handle(const QHostAddress& peer, const HttpRequest& request, const Respond& respond);

    HttpLimits m_limits;
    HttpHandler m_handler;
    int m_connectionCount = 0;
    QHash<QHostAddress, int> m_connections;
    QHash<QHostAddress, int> m_requests; ///< in this second
    QTimer m_second;
    QTcpServer m_listener; ///< the connections' parent
};

} // namespace waypost
