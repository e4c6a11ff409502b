#include "tests/service/client.h"

#include <QRegularExpression>
#include <QTest>

namespace waypost::testing {

HttpClient::HttpClient(quint16 port)
{
    m_socket.connectToHost(QHostAddress::LocalHost, port);
    m_socket.waitForConnected();
}

void HttpClient::send(const QByteArray& bytes)
{
    m_socket.write(bytes);
    m_socket.flush();
}

HttpReply HttpClient::reply()
{
    static const QRegularExpression lengthHeader("Content-Length: (\\d+)");
    qsizetype start = 0;
    qsizetype length = 0;
    const auto isWhole = [&] {
        m_received += m_socket.readAll();
        start = m_received.indexOf("\r\n\r\n") + 4;
        length = m_received.startsWith("HTTP/1.1 304")
                     ? 0
                     : lengthHeader.match(m_received.left(start)).captured(1).toInt();
        return start >= 4 && m_received.size() >= start + length;
    };
    if (!QTest::qWaitFor(isWhole, 20000)) {
        return {};
    }
    const QJsonDocument body = QJsonDocument::fromJson(m_received.mid(start, length));
    HttpReply reply{m_received.mid(9, 3).toInt(), m_received.left(start),        body["message"].toString(),
                    body["success"].toBool(),     m_received.mid(start, length), body};
    m_received.remove(0, start + length);
    return reply;
}

HttpReply HttpClient::exchange(const QByteArray& bytes)
{
    send(bytes);
    return reply();
}

QByteArray postRequest(const QByteArray& body, const QByteArray& path, const QByteArray& headers)
{
    return "POST " + path + " HTTP/1.1\r\n" + headers + "Content-Length: " + QByteArray::number(body.size()) +
           "\r\n\r\n" + body;
}

QByteArray json(QByteArray text)
{
    return text.replace('\'', '"');
}

QByteArray find3Body(int level, const QByteArray& device)
{
    return json("{'d': '" + device + "', 's': {'wifi': {'02:00:5e:00:00:01': " + QByteArray::number(level) +
                "}}}");
}

} // namespace waypost::testing
