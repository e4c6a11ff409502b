#pragma once

#include <QJsonDocument>
#include <QTcpSocket>

namespace waypost::testing {

struct HttpReply {
    int status = 0; ///< 0 if none came
    QByteArray head;
    QString message;
    bool success = false;
    QByteArray body;
    QJsonDocument json;
};

/// A connection to a port on 127.0.0.1, which sends exactly the bytes that it is given.
class HttpClient {
public:
    explicit HttpClient(quint16 port);

    void send(const QByteArray& bytes);
    /// Runs the event loop until the next reply is whole.
    HttpReply reply();
    HttpReply exchange(const QByteArray& bytes);

private:
    QTcpSocket m_socket;
    QByteArray m_received;
};

QByteArray postRequest(const QByteArray& body, const QByteArray& path = "/data",
                       const QByteArray& headers = "Host: localhost\r\n");

/// Lets JSON be written with ' for its quotes.
QByteArray json(QByteArray text);
/// A body with one reading and no time.
QByteArray find3Body(int level, const QByteArray& device = "phone");

} // namespace waypost::testing
