#pragma once

#include "core/service/http.h"

#include <QTimer>

#include <memory>

class QTcpSocket;

namespace waypost {

/// One client's requests, taken one at a time. It owns the socket, and deletes itself when that closes.
class HttpConnection : public QObject {
    Q_OBJECT

public:
    HttpConnection(QTcpSocket* socket, const HttpLimits& limits, HttpHandler handler, QObject* parent);
    ~HttpConnection() override;

    /// Answers, and closes.
    void refuse(const HttpAnswer& answer);

private:
    struct Parser;
    enum class State { Idle, Reading, Answering, Closing };

    void receive();
    void noteWritten();
    void parse();
    void dispatch();
    void send(const HttpAnswer& answer, bool keepOpen);
    void timeOut();

    QTcpSocket* m_socket;
    HttpLimits m_limits;
    HttpHandler m_handler;
    State m_state = State::Idle;
    QByteArray m_unparsed;
    std::unique_ptr<Parser> m_parser;
    QTimer m_deadline;
};

} // namespace waypost
