#include "core/service/http_server.h"
#include "tests/service/client.h"
#include "tests/support/testing.h"

namespace waypost::testing {

class HttpServerTest : public QObject {
    Q_OBJECT

    /// Answers with the body that it was sent.
    struct Echo : HttpServer {
        explicit Echo(const HttpLimits& limits = {})
            : HttpServer(limits, [](const HttpRequest& request, const Respond& respond) {
                  respond({HttpStatus::Ok, request.body});
              })
        {
            listen(QHostAddress::LocalHost, 0);
        }
    };

    static constexpr auto chunkedHead = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";

private slots:
    void takesRequestsInPiecesAndInRuns()
    {
        const Echo server;
        HttpClient client(server.port());
        for (const char byte : postRequest("slow")) {
            client.send({1, byte});
            QCoreApplication::processEvents();
        }
        QCOMPARE(client.reply().message, "slow");
        client.send(postRequest("one") + "\r\n\r\n" + postRequest("two") + chunkedHead +
                    "2\r\nth\r\n3\r\nree\r\n0\r\n\r\n");
        for (const char* expected : {"one", "two", "three"}) {
            QCOMPARE(client.reply().message, expected);
        }
        QCOMPARE(
            client.exchange("POST / HTTP/1.1\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n").status,
            100);
        QCOMPARE(client.exchange("go").message, "go");
    }

    void holdsBodiesAndHeadersToTheirLimits()
    {
        const Echo server;
        const auto statusOf = [&](const QByteArray& bytes) {
            return HttpClient(server.port()).exchange(bytes).status;
        };
        const auto most = static_cast<qsizetype>(HttpLimits().bodyBytes);
        QCOMPARE(statusOf(postRequest({most, 'x'})), 200);
        QCOMPARE(statusOf(postRequest({most + 1, 'x'})), 413);
        QCOMPARE(statusOf("POST / HTTP/1.1\r\nContent-Length: 99999999999\r\n\r\n"), 413);
        QCOMPARE(statusOf(chunkedHead + ("400\r\n" + QByteArray(1024, 'x') + "\r\n").repeated(300)), 413);
        QCOMPARE(statusOf(chunkedHead + ("1;" + QByteArray(3 * most, 'x'))), 413);
        QCOMPARE(statusOf(postRequest("", "/", "Long: " + QByteArray(9000, 'x') + "\r\n")), 431);
        QCOMPARE(statusOf("\x16\x03\x01 hello\r\n\r\n"), 400);
    }

    void dropsARequestThatNeverEnds()
    {
        const Echo server({.requestTime = std::chrono::milliseconds(300)});
        QCOMPARE(HttpClient(server.port()).exchange("POST / HTTP/1.1\r\nHost: loc").status, 408);
    }

    void limitsConnectionsAndRate()
    {
        const Echo server({.connectionsPerAddress = 1, .requestsPerSecond = 2});
        std::optional<HttpClient> first(server.port());
        first->send(postRequest("").repeated(3));
        for (const int status : {200, 200, 429}) {
            QCOMPARE(first->reply().status, status);
        }
        QCOMPARE(HttpClient(server.port()).reply().status, 503);
        first.reset();
        QTRY_COMPARE(HttpClient(server.port()).exchange(postRequest("")).status, 200);
    }

    void namesAPortInUse()
    {
        const Echo server;
        VERIFY_FAILS(HttpServer({}, {}).listen(QHostAddress::LocalHost, server.port()),
                     "Choose another port");
    }
};

WAYPOST_SUITE(HttpServerTest)

} // namespace waypost::testing

#include "http_server_test.moc"
