#include "core/service/http_server.h"

#include "core/base/error.h"
#include "core/service/http_connection.h"

#include <QTcpSocket>

namespace waypost {

HttpServer::HttpServer(const HttpLimits& limits, HttpHandler handler)
    : m_limits(limits), m_handler(std::move(handler))
{
    m_second.setSingleShot(true);
    m_listener.setListenBacklogSize(limits.connections);
    connect(&m_second, &QTimer::timeout, this, [this] { m_requests.clear(); });
    connect(&m_listener, &QTcpServer::pendingConnectionAvailable, this,
            [this] { admit(m_listener.nextPendingConnection()); });
}

void HttpServer::listen(const QHostAddress& address, quint16 port)
{
    if (!m_listener.listen(address, port)) {
        fail("Cannot listen on port {}: {}. Choose another port.", port,
             m_listener.errorString().toStdString());
    }
}

void HttpServer::admit(QTcpSocket* socket)
{
    const QHostAddress peer = socket->peerAddress();
    auto* connection =
        new HttpConnection(socket, m_limits, std::bind_front(&HttpServer::handle, this, peer), &m_listener);
    ++m_connectionCount;
    ++m_connections[peer];
    connect(connection, &QObject::destroyed, this, [this, peer] {
        --m_connectionCount;
        if (--m_connections[peer] == 0) {
            m_connections.remove(peer);
        }
    });
    if (m_connectionCount > m_limits.connections || m_connections[peer] > m_limits.connectionsPerAddress) {
        connection->refuse({HttpStatus::Unavailable,
                            fmt::format("At most {} connections may be open, {} of them from one address",
                                        m_limits.connections, m_limits.connectionsPerAddress)});
        socket->disconnectFromHost(); // at once, or a flood would use up the program's descriptors
    }
}

void HttpServer::handle(const QHostAddress& peer, const HttpRequest& request, const Respond& respond)
{
    if (!m_second.isActive()) {
        m_second.start(std::chrono::seconds(1));
    }
    if (++m_requests[peer] > m_limits.requestsPerSecond) {
        respond({HttpStatus::TooManyRequests, fmt::format("One address may send at most {} requests a second",
                                                          m_limits.requestsPerSecond)});
    } else {
        m_handler(request, respond);
    }
}

} // namespace waypost
