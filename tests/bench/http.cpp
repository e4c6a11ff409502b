// `waypost-cli serve`, called over loopback from this process, which shares its cores.

#include "core/base/clock.h"
#include "core/base/text.h"
#include "core/formats/source.h"
#include "tests/bench/bench.h"
#include "tests/service/client.h"
#include "tests/support/testing.h"

#include <QEventLoop>
#include <QProcess>
#include <QUrl>

namespace waypost::bench {
namespace {

class Server {
public:
    explicit Server(const Path& project)
    {
        m_process.start(testing::cliProgram().c_str(), {"serve", project.c_str(), "--port", "0"});
        if (!m_process.waitForReadyRead(-1)) {
            fail("The server did not start: {}", m_process.readAllStandardError().toStdString());
        }
        m_port = static_cast<quint16>(QUrl(m_process.readLine().trimmed()).port());
    }

    ~Server()
    {
        m_process.terminate();
        m_process.waitForFinished(-1);
    }

    /// The seconds that `count` requests take, sent over and over in turn. Each connection sends its next
    /// once it has an answer.
    double call(const std::vector<QByteArray>& requests, size_t count, size_t connections) const
    {
        QEventLoop loop;
        std::vector<Caller> callers(connections);
        size_t sent = 0;
        size_t answered = 0;
        QByteArray refusal;
        const auto sendNext = [&](Caller& caller) {
            if (sent < count) {
                caller.socket.write(requests[sent++ % requests.size()]);
            }
        };
        const Stopwatch watch;
        for (Caller& caller : callers) {
            QObject::connect(&caller.socket, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit);
            QObject::connect(&caller.socket, &QTcpSocket::readyRead, &loop, [&, self = &caller] {
                if (const auto answer = self->wholeAnswer()) {
                    refusal = answer->startsWith("HTTP/1.1 200") ? refusal : *answer;
                    ++answered == count ? loop.quit() : sendNext(*self);
                }
            });
            caller.socket.connectToHost(QHostAddress::LocalHost, m_port);
            sendNext(caller);
        }
        loop.exec();
        if (answered < count || !refusal.isEmpty()) {
            fail("The server hung up, or refused a call: {}", refusal.toStdString());
        }
        return watch.seconds();
    }

private:
    struct Caller {
        std::optional<QByteArray> wholeAnswer()
        {
            constexpr QByteArrayView header = "Content-Length: ";
            received += socket.readAll();
            const qsizetype body = received.indexOf("\r\n\r\n") + 4;
            const bool isWhole =
                body >= 4 &&
                received.size() - body >=
                    std::strtol(received.constData() + received.indexOf(header) + header.size(), nullptr, 10);
            return isWhole ? std::optional(std::exchange(received, {})) : std::nullopt;
        }

        QTcpSocket socket;
        QByteArray received;
    };

    QProcess m_process;
    quint16 m_port = 0;
};

/// FIND3's bodies, each of `scansEach` lines.
std::vector<QByteArray> scanRequests(const ScanTable& table, const QByteArray& path, size_t scansEach)
{
    std::vector<QByteArray> requests;
    Words lines;
    for (size_t row = 0; row < table.size(); ++row) {
        Words levels;
        for (const auto [transmitter, level] : table.fingerprints[row]) {
            levels.push_back(fmt::format(R"("{}":{})", table.transmitters[transmitter], level));
        }
        lines.push_back(
            fmt::format(R"({{"d":"phone {}","s":{{"wifi":{{{}}}}}}})", row % 100, joined(levels, ",")));
        if (lines.size() == scansEach) {
            requests.push_back(testing::postRequest(
                QByteArray::fromStdString(joined(std::exchange(lines, {}), "\n")), path));
        }
    }
    return requests;
}

void addCalls(Table& table, const Bench& bench, Site site)
{
    const ScanTable scans = readSource(bench.testScans(site)).table;
    const Server server(bench.copyOf(bench.project(site)));
    const auto addRate = [&](const char* call, const char* path, size_t count, size_t connections,
                             size_t scansEach) {
        const double seconds = server.call(scanRequests(scans, path, scansEach), count, connections);
        table.set(call, titleOf(site),
                  fmt::format("{:.0f} scans/s", static_cast<double>(count * scansEach) / seconds));
    };
    const auto addTime = [&](const char* call, const std::vector<QByteArray>& requests, size_t count) {
        table.set(call, titleOf(site),
                  timeText(server.call(requests, count, 1) / static_cast<double>(count)));
    };
    addTime("The first `/locate`, which trains", scanRequests(scans, "/locate", 1), 1);
    addTime("`/locate`", scanRequests(scans, "/locate", 1), 1000);
    addTime("`/model`", {"GET /model HTTP/1.1\r\nHost: localhost\r\n\r\n"}, 3);
    if (site == Site::Mall) {
        const QByteArray trip =
            testing::json("{'from': {'x': 20, 'y': 42, 'floor': 'Ground'}, 'to': 'Yoga Studio'}");
        addTime("The first `/route`", {testing::postRequest(trip, "/route")}, 1);
        addTime("`/route`", {testing::postRequest(trip, "/route")}, 100);
    }
    addRate("`/data`, one connection", "/data", 200, 1, 1);
    addRate("`/data`, 100 connections", "/data", 5000, 100, 1);
    addRate("`/crowd`, 100 scans a call", "/crowd", 50, 1, 100);
}

} // namespace

void timeHttp(const Bench& bench)
{
    Table table("HTTP", "Call");
    for (const Site site : Bench::sites(Site::Campus)) {
        if (bench.wants({}, site)) {
            addCalls(table, bench, site);
        }
    }
    table.print();
}

} // namespace waypost::bench
