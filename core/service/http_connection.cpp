#include "core/service/http_connection.h"

#include "core/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QTcpSocket>

#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <boost/beast/http/string_body.hpp>
#include <fmt/core.h>

namespace waypost {

namespace http = boost::beast::http;

namespace {

QByteArray jsonOf(const HttpAnswer& answer)
{
    QJsonObject json = answer.details;
    json["success"] = answer.status == HttpStatus::Ok;
    json["message"] = QString::fromStdString(answer.message);
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

struct HttpConnection::Parser : http::request_parser<http::string_body> {
    size_t bytesTaken = 0;
};

HttpConnection::HttpConnection(QTcpSocket* socket, const HttpLimits& limits, HttpHandler handler,
                               QObject* parent)
    : QObject(parent), m_socket(socket), m_limits(limits), m_handler(std::move(handler))
{
    socket->setParent(this);
    socket->setReadBufferSize(64 << 10); // beyond this, a client that sends too fast has to wait
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    connect(socket, &QTcpSocket::readyRead, this, &HttpConnection::receive);
    connect(socket, &QTcpSocket::bytesWritten, this, &HttpConnection::noteWritten);
    connect(socket, &QTcpSocket::disconnected, this, &QObject::deleteLater);
    connect(&m_deadline, &QTimer::timeout, this, &HttpConnection::timeOut);
    m_deadline.start(limits.requestTime);
}

HttpConnection::~HttpConnection() = default;

void HttpConnection::receive()
{
    if (m_state == State::Closing) {
        m_socket->skip(m_socket->bytesAvailable());
    }
    if (m_state == State::Closing || m_state == State::Answering || m_socket->bytesToWrite() > 0) {
        return;
    }
    if (m_state == State::Reading || m_unparsed.size() < m_socket->readBufferSize()) {
        m_unparsed += m_socket->readAll();
    }
    if (m_state == State::Idle) {
        // The ESP client ends its body with blank lines.
        const auto start = std::ranges::find_if(m_unparsed, [](char c) { return c != '\r' && c != '\n'; });
        if (m_unparsed.remove(0, start - m_unparsed.begin()).isEmpty()) {
            return;
        }
        m_state = State::Reading;
        m_deadline.start(m_limits.requestTime);
        m_parser = std::make_unique<Parser>();
        m_parser->header_limit(m_limits.headerBytes);
        m_parser->body_limit(m_limits.bodyBytes);
    }
    parse();
}

void HttpConnection::parse()
{
    const bool hadHeader = m_parser->is_header_done();
    boost::beast::error_code error;
    while (!error && !m_parser->is_done() && !m_unparsed.isEmpty()) {
        const size_t taken =
            m_parser->put(boost::asio::buffer(m_unparsed.constData(), m_unparsed.size()), error);
        m_unparsed.remove(0, static_cast<qsizetype>(taken));
        m_parser->bytesTaken += taken;
    }
    // The parser's own limit leaves out the framing of a chunked body.
    const bool endless = !m_parser->is_done() && m_parser->bytesTaken + m_unparsed.size() >
                                                     2 * m_limits.bodyBytes + m_limits.headerBytes;
    if (error == http::error::body_limit || endless) {
        refuse({HttpStatus::PayloadTooLarge,
                fmt::format("A body may have at most {} bytes", m_limits.bodyBytes)});
    } else if (error == http::error::header_limit) {
        refuse({HttpStatus::HeadersTooLarge,
                fmt::format("Headers may have at most {} bytes", m_limits.headerBytes)});
    } else if (error && error != http::error::need_more) {
        refuse({HttpStatus::BadRequest, "This is not plain HTTP: " + error.message()});
    } else if (m_parser->is_done()) {
        dispatch();
    } else if (!hadHeader && m_parser->is_header_done() && m_parser->get().count(http::field::expect) > 0) {
        m_socket->write("HTTP/1.1 100 Continue\r\n\r\n");
    }
}

void HttpConnection::dispatch()
{
    auto& message = m_parser->get();
    const auto target = message.target();
    HttpRequest request{.method = std::string(message.method_string()),
                        .path = std::string(target.substr(0, target.find('?'))),
                        .body = std::move(message.body())};
    for (const auto& field : message) {
        request.headers[lowerCase(std::string(field.name_string()))] = std::string(field.value());
    }
    m_state = State::Answering;
    m_deadline.stop();
    // The answer to HEAD would need a form of its own. Closing spares the client the confusion.
    const bool keepOpen = message.keep_alive() && message.method() != http::verb::head;
    m_handler(request, [self = QPointer(this), keepOpen](const HttpAnswer& answer) {
        if (self) {
            self->send(answer, keepOpen);
            if (!keepOpen) {
                self->m_socket->disconnectFromHost();
            }
        }
    });
}

void HttpConnection::refuse(const HttpAnswer& answer)
{
    // Closing while the client still sends would reset the connection, and lose the answer.
    send(answer, false);
    m_unparsed.clear();
    m_parser.reset();
}

void HttpConnection::send(const HttpAnswer& answer, bool keepOpen)
{
    const QByteArray body = answer.file ? answer.file->bytes : jsonOf(answer);
    const auto status = static_cast<unsigned>(answer.status);
    const std::string kind =
        answer.file ? "application/octet-stream\r\nETag: " + answer.file->tag : "application/json";
    const QByteArray head = QByteArray::fromStdString(
        fmt::format("HTTP/1.1 {} {}\r\nContent-Type: {}\r\nContent-Length: {}\r\n"
                    "X-Content-Type-Options: nosniff\r\nCross-Origin-Resource-Policy: same-origin\r\n"
                    "Connection: {}\r\n\r\n",
                    status, std::string(http::obsolete_reason(http::int_to_status(status))), kind,
                    body.size(), keepOpen ? "keep-alive" : "close"));
    m_socket->write(head);
    if (answer.status != HttpStatus::NotModified) {
        m_socket->write(body); // shared, not copied: many clients may fetch one large file
    }
    m_state = keepOpen ? State::Idle : State::Closing;
    m_deadline.start(m_limits.idleTime);
}

/// A long download is not idle while it moves.
void HttpConnection::noteWritten()
{
    if (m_state == State::Closing && m_socket->bytesToWrite() == 0) {
        m_deadline.start(std::chrono::seconds(1));
    } else if (m_state == State::Closing || m_state == State::Idle) {
        m_deadline.start(m_limits.idleTime);
    }
    receive();
}

void HttpConnection::timeOut()
{
    if (m_state == State::Reading) {
        refuse({HttpStatus::RequestTimeout, "The request took too long to arrive"});
    } else {
        m_socket->abort();
        deleteLater();
    }
}

} // namespace waypost
