#include "core/service/phone_scanner.h"
#include "core/site/project_scans.h"
#include "core/storage/project_file.h"
#include "tests/service/client.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QUrl>

#include <list>

namespace waypost::testing {

class PhoneScannerTest : public QObject {
    Q_OBJECT

    struct Service {
        explicit Service(const std::string& token = {})
            : phones({.port = 0, .token = token}, {.record = [this](const LiveScan&) { return isRecording; },
                                                   .store = ScanKeeper::atOnce([this](const auto& change) {
                                                       if (isDiskFull) {
                                                           fail("the disk is full");
                                                       }
                                                       change(project);
                                                       ++commits;
                                                   })})
        {
        }

        HttpReply exchange(const QByteArray& bytes) const
        {
            return HttpClient(phones.access().port).exchange(bytes);
        }

        Project project;
        int commits = 0;
        bool isRecording = false;
        bool isDiskFull = false;
        PhoneScanner phones;
    };

private slots:
    void takesTheSamplesAsTheyAre()
    {
        REQUIRE_PUBLIC_DATA();
        const auto sample = [](const char* name) {
            return QByteArray::fromStdString(readFile(publicData("scanners") / name));
        };
        Service service;
        service.isRecording = true; // but they were taken years ago
        const HttpReply reply = service.exchange(sample("find3-esp-request.constructed.http"));
        QVERIFY(reply.head.startsWith("HTTP/1.1 200 OK\r\n") && reply.success);
        QVERIFY(service.exchange(postRequest(sample("find3-android-body.constructed.json"))).success);

        const ScanTable table = scanTable(service.project);
        QCOMPARE(table.transmitters.all(),
                 (std::vector<std::string>{"02:00:5e:40:00:01", "02:00:5e:40:00:02"}));
        QCOMPARE(table.scans.at(0).time, 1605132591000);
        QCOMPARE(table.scans.at(1).time, 1537134376123);
        QCOMPARE(table.fingerprints[1][1].level, -71);
        QVERIFY(!table.scans[0].position && !table.isSimulated());
    }

    void aRepeatedListIsKeptButNotRecorded()
    {
        Service service;
        service.isRecording = true;
        int delivered = 0;
        connect(&service.phones, &Scanner::scanned, [&] { ++delivered; });
        QCOMPARE(service.exchange(postRequest(find3Body(-60))).message, "Recorded");
        QVERIFY(service.exchange(postRequest(find3Body(-60))).message.contains("throttling"));
        QVERIFY(service.exchange(postRequest(find3Body(-60))).success);
        QVERIFY(service.phones.check().isThrottled());
        QCOMPARE(service.exchange(postRequest(find3Body(-60, "another"))).message, "Recorded");
        QCOMPARE(delivered, 2);
        QCOMPARE(service.project.scans.size(), 2);
    }

    void postsThatArriveTogetherShareACommit()
    {
        Service service;
        std::list<HttpClient> clients;
        for (int client = 0; client < 20; ++client) {
            QCOMPARE(
                clients.emplace_back(service.phones.access().port).exchange("GET / HTTP/1.1\r\n\r\n").status,
                200);
        }
        for (HttpClient& client : clients) {
            client.send(postRequest(find3Body(-60)));
        }
        for (HttpClient& client : clients) {
            QVERIFY(client.reply().success);
        }
        QCOMPARE(service.project.scans.size(), 20);
        QVERIFY(service.commits <= 2);
    }

    void neverAcknowledgesWhatItDidNotStore()
    {
        Service service;
        QCOMPARE(service.exchange(postRequest("{}")).status, 400);
        QCOMPARE(service.exchange(postRequest(find3Body(-60), "/learn")).status, 404);
        service.isDiskFull = true;
        const HttpReply reply = service.exchange(postRequest(find3Body(-60)));
        QVERIFY(reply.status == 500 && !reply.success);
        QCOMPARE(service.phones.trouble(), "the disk is full");

        service.isDiskFull = false;
        addScan(service.project, {.unit = SignalUnit::Linear},
                {.survey = surveyNamed(service.project, "Light", false)});
        QCOMPARE(service.exchange(postRequest(find3Body(-61))).status, 409);
        QCOMPARE(service.project.scans.size(), 1);
    }

    void webPagesCanNeitherPostNorRead()
    {
        Service service;
        for (const QByteArray headers :
             {"Host: localhost\r\nOrigin: https://page.example\r\n", "Host: localhost\r\nOrigin: null\r\n",
              "Host: localhost\r\nSec-Fetch-Site: cross-site\r\n", "Host: rebound.example:8005\r\n",
              "Host: localhost.rebound.example\r\n"}) {
            const HttpReply reply = service.exchange(postRequest(find3Body(-60), "/data", headers));
            QCOMPARE(reply.status, 403);
            QVERIFY(!reply.head.contains("Access-Control"));
            QCOMPARE(service.exchange("GET / HTTP/1.1\r\n" + headers + "\r\n").status, 403);
        }
        QCOMPARE(
            service.exchange(postRequest(find3Body(-60), "/data", "Content-Type: text/plain\r\n")).status,
            415);
        QVERIFY(service.project.scans.empty());
        QVERIFY(
            service.exchange(postRequest(find3Body(-60), "//data?x=1", "Host: 127.0.0.1:8005\r\n")).success);
    }

    void theTokenGuardsEveryPath()
    {
        const QByteArray token = QByteArray::fromStdString(userToken());
        Service service(token.toStdString());
        const auto statusOf = [&](const QByteArray& path, const QByteArray& headers = {}) {
            return service.exchange(postRequest(find3Body(-60), path, headers)).status;
        };
        QCOMPARE(statusOf("/data"), 401);
        QCOMPARE(statusOf("/" + token.chopped(1) + "/data"), 401);
        QCOMPARE(statusOf("/data", "Authorization: Bearer \r\n"), 401);
        QCOMPARE(statusOf("/" + token + "/data", "Origin: https://page.example\r\n"), 403);
        QVERIFY(service.project.scans.empty());
        QCOMPARE(statusOf("/" + token + "/data", "Host: laptop.local\r\n"), 200);
        QCOMPARE(statusOf("/data", "Authorization: Bearer " + token + "\r\n"), 200);

        QCOMPARE(userToken(), token.toLower().toStdString());
        QVERIFY(renewUserToken() != token.toStdString());
        VERIFY_FAILS(Access{.address = QHostAddress::AnyIPv4}.check(), "needs a token");
        QVERIFY(Access().address.isLoopback());
    }

    void whatServeAcknowledgedSurvivesAKill()
    {
        const Scratch folder;
        const Path path = folder / "site.waypost";
        std::ignore = ProjectFile(path, ProjectFile::Access::Create);
        QProcess serve;
        serve.start(cliProgram().c_str(), {"serve", path.c_str(), "--port", "0"});
        QVERIFY2(serve.waitForReadyRead(), serve.readAllStandardError());
        const QUrl url(serve.readLine().trimmed());
        QCOMPARE(url.host(), "127.0.0.1");
        HttpClient client(url.port());
        for (int scan = 1; scan <= 10; ++scan) {
            QVERIFY(client.exchange(postRequest(find3Body(-scan))).success);
        }
        serve.kill();
        serve.waitForFinished();
        QCOMPARE(ProjectFile(path, ProjectFile::Access::Read).load().scans.size(), 10);
    }

    void aBoardThatStandsStillMayRepeatItself()
    {
        Service service;
        service.isRecording = true;
        const QByteArray post = postRequest(R"({"d": "esp", "s": {"zigbee": {"a": -50}}})");
        service.exchange(post);
        QCOMPARE(service.exchange(post).message, "Recorded");
    }
};

WAYPOST_SUITE(PhoneScannerTest)

} // namespace waypost::testing

#include "phone_scanner_test.moc"
