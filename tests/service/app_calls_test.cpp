#include "core/engine/crowd_queue.h"
#include "core/site/journeys.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"
#include "tests/service/client.h"
#include "tests/support/testing.h"
#include "tests/support/toy_site.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QUrl>

namespace waypost::testing {

/// Through `serve` itself, on a toy site whose floor "1" can be reached only by stairs.
class AppCallsTest : public QObject {
    Q_OBJECT

    struct Server {
        Server(const Path& project, const QStringList& flags = {})
        {
            process.setEnvironment(QProcess::systemEnvironment()
                                   << ("XDG_CONFIG_HOME=" + project.parent_path().string()).c_str());
            process.start(cliProgram().c_str(), QStringList{"serve", project.c_str(), "--port", "0"} + flags);
            process.waitForReadyRead();
            url = QUrl(process.readLine().trimmed());
        }
        ~Server()
        {
            process.terminate();
            process.waitForFinished();
        }

        HttpReply post(const QByteArray& path, const QByteArray& body) const
        {
            return HttpClient(url.port()).exchange(postRequest(json(body), path));
        }
        HttpReply get(const QByteArray& path, const QByteArray& headers = {}) const
        {
            return HttpClient(url.port()).exchange("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n");
        }

        QProcess process;
        QUrl url;
    };

    static QByteArray bodyOf(const LiveScan& scan, const std::string& members = {})
    {
        std::string levels;
        for (const Heard& heard : scan.heard) {
            levels += fmt::format("{}'{}': {}", levels.empty() ? "" : ",", heard.transmitter, heard.level);
        }
        return fmt::format("{{{}'s': {{'{}': {{{}}}}}}}", members,
                           scan.unit == SignalUnit::Dbm ? "wifi" : "linear", levels)
            .c_str();
    }

    Path projectOf(const ToySite& site) const
    {
        Project project;
        addScans(project, site.survey(1));
        const Uid lower = project.floorsByHeight().front().id;
        const Uid upper = project.floorsByHeight().back().id;
        project.zones.put({.floor = lower,
                           .name = "'; --",
                           .message = "=1+1",
                           .outline = {{-2, -2}, {5, -2}, {5, 5}, {-2, 5}}});
        project.zones.put({.floor = upper, .name = "Loft", .outline = {{9, 12}}});
        project.links.put({.name = "Stairs", .landings = {{lower, {9, 0}}, {upper, {9, 0}}}});
        Path path = m_scratch / fmt::format("{}.waypost", QTest::currentTestFunction());
        ProjectFile(path, ProjectFile::Access::Create).save({}, project);
        return path;
    }

    const ToySite m_site{.layers = 2, .corner = {0, 0}};
    const ScanTable m_later = m_site.survey(2);
    Scratch m_scratch;

private slots:
    void locatesAsTheModelThatItServes()
    {
        const Server server(projectOf(m_site));
        const HttpReply fetched = server.get("/model");
        const Model model = Model::fromBytes(fetched.body.toStdString());
        for (const size_t row : {0, 31, 100}) {
            const LiveScan scan = liveScanOf(m_later, row);
            const Fix expected = model.locate(model.fingerprintOf(scan));
            const QJsonValue fix = server.post("/locate", bodyOf(scan)).json["fix"];
            QCOMPARE(fix["x"].toDouble(), expected.position.x);
            QCOMPARE(fix["radius"].toDouble(), *expected.radius);
            QCOMPARE(fix["floor"].toString(), row < 72 ? "0" : "1");
            VERIFY_NEAR(horizontalDistance(expected.position, *m_later.scans[row].position), 0, 2);
        }
        QCOMPARE(server.post("/locate", find3Body(-50)).json["fix"]["status"], "no-signal");
        QCOMPARE(server.post("/locate", bodyOf({}, "'track': true,")).status, 400);
        QCOMPARE(server.post("/locate", bodyOf({}, "'d': 'a', 'track': true, 'steps': [{'heading': 'up'}],"))
                     .status,
                 400);

        const QByteArray tag = QRegularExpression("ETag: (.*)\r").match(fetched.head).captured(1).toUtf8();
        QCOMPARE(server.get("/model", "If-None-Match: " + tag + "\r\n").status, 304);
    }

    void locatesLight()
    {
        const ToySite site{.unit = SignalUnit::Linear, .corner = {0, 0}};
        const Server server(projectOf(site));
        VERIFY_NEAR(
            server.post("/locate", bodyOf(liveScanOf(site.survey(2), 6))).json["fix"]["x"].toDouble(NAN), 9,
            2);
        QCOMPARE(server.post("/locate", find3Body(-50)).status, 400);
    }

    void followsADeviceIntoAZone()
    {
        const Server server(projectOf(m_site));
        QJsonArray events;
        for (int second = 0; second < 6; ++second) {
            const std::string members =
                fmt::format("'d': 'a', 'track': true, 't': {},", 1'798'898'400 + second);
            events += server.post("/locate", bodyOf(liveScanOf(m_later, second % 2), members))
                          .json["events"]
                          .toArray()
                          .toVariantList()
                          .value(0)
                          .toJsonValue();
        }
        QCOMPARE(std::ranges::count_if(events,
                                       [](const QJsonValue& event) {
                                           return event["name"] == "'; --" && event["message"] == "=1+1" &&
                                                  event["event"] == "enter";
                                       }),
                 1);
    }

    void routesOrSaysWhyNot()
    {
        const Server server(projectOf(m_site));
        const QByteArray from = "{'from': {'x': 0, 'y': 0, 'floor': 0}, ";
        VERIFY_NEAR(
            server.post("/route", from + "'to': {'x': 3, 'y': 4, 'floor': '0'}}").json["metres"].toDouble(),
            5, 1e-6);
        QVERIFY(server.post("/route", from + "'to': 'loft'}").json["metres"].toDouble() >= 9 + 12);
        const HttpReply refused = server.post("/route", from + "'to': 'Loft', 'step_free': true}");
        QVERIFY2(refused.status == 422 && refused.message.contains("stairs"), qPrintable(refused.message));
        QCOMPARE(server.post("/route", from + "'to': 'Cellar'}").status, 400);
        QCOMPARE(server.post("/route", "{'to': 'Loft'}").status, 400);
    }

    void learnsQueuedCrowdScansOnSchedule()
    {
        const Path project = projectOf(m_site);
        const Server server(project, {"--update-every", "0.01"});
        const auto version = [&] { return server.post("/locate", find3Body(-50)).json["version"].toInt(); };
        QCOMPARE(version(), 1);
        CrowdQueue queue;
        for (size_t row = 0; row < m_later.size(); ++row) {
            queue.add(liveScanOf(m_later, row));
        }
        const QByteArray batch = QByteArray::fromStdString(queue.takeBatch());
        QVERIFY(server.post("/crowd", batch + "{'s':").message.contains("line 145"));
        QCOMPARE(server.post("/crowd", batch).message, "Crowd scans stored: 144");
        QCOMPARE(ProjectFile(project, ProjectFile::Access::Read).load().scans.size(), 2 * m_later.size());
        QTRY_COMPARE_WITH_TIMEOUT(version(), 2, 60'000);
    }

    void thePostingTokenRevealsNothing()
    {
        const Server server(projectOf(m_site), {"--token"});
        const QByteArray posting = server.url.path().toUtf8();
        const QByteArray app =
            '/' + QByteArray::fromStdString(readFile(m_scratch / "waypost/private/app-token")).trimmed();
        for (const char* call : {"/model", "/locate", "/route"}) {
            QCOMPARE(server.get(call).status, 401);
            QCOMPARE(server.get(posting + call).status, 403);
        }
        QCOMPARE(server.post(posting + "/data", find3Body(-50)).status, 200);
        QCOMPARE(server.post(app + "/data", find3Body(-51)).status, 200);
        QCOMPARE(server.get(app + "/model").status, 200);
    }

    void aProjectWithNoSurveySaysSo()
    {
        const Path path = m_scratch / "empty.waypost";
        std::ignore = ProjectFile(path, ProjectFile::Access::Create);
        const HttpReply reply = Server(path).get("/model");
        QVERIFY2(reply.status == 409 && reply.message.contains("position"), qPrintable(reply.message));
    }

    void trainsAgainOnceAFloorIsRenamed()
    {
        const Path path = projectOf(m_site);
        runCli({"models", path, "--train", "--method", "knn"});
        runCli({"plan", path, "--floor", "0", "--rename", "Ground"});
        const HttpReply reply = Server(path).post("/locate", bodyOf(liveScanOf(m_later, 0)));
        QCOMPARE(reply.json["fix"]["floor"], "Ground");
        QCOMPARE(reply.json["version"], 2);
    }
};

WAYPOST_SUITE(AppCallsTest)

} // namespace waypost::testing

#include "app_calls_test.moc"
