#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "app/cli/json_output.h"
#include "core/base/error.h"
#include "core/scanners/adapters.h"
#include "core/scanners/scanner_set.h"

#include <QTimer>

namespace waypost::cli {
namespace {

void printAdapters(const FoundAdapters& found, bool asJson)
{
    Json list = Json::array();
    for (const Adapter& adapter : found.adapters) {
        list.push_back({{"scanner", adapter.text()}, {"description", adapter.description.toStdString()}});
        if (!asJson) {
            fmt::print("{:28}{}\n", adapter.text(), adapter.description.toStdString());
        }
    }
    if (asJson) {
        printJson(list);
    }
    if (!found.whyNoWifi.isEmpty()) {
        fmt::print(stderr, "{}\n", found.whyNoWifi.toStdString());
    }
}

Json describeScannerCheck(const Scanner& scanner, const std::vector<LiveScan>& scans)
{
    Json list = Json::array();
    for (const LiveScan& scan : scans) {
        Json levels = Json::object();
        for (const Heard& heard : scan.heard) {
            levels[heard.transmitter] = heard.level;
        }
        list.push_back({{"time", scan.time}, {"unit", unitName(scan.unit)}, {"heard", levels}});
    }
    return {{"scanner", scanner.objectName().toStdString()},
            {"fresh_per_second", scanner.check().freshPerSecond()},
            {"cached_per_second", scanner.check().cachedPerSecond()},
            {"throttled", scanner.check().isThrottled()},
            {"trouble", scanner.trouble().toStdString()},
            {"scans", list}};
}

void checkScanners(const Arguments& arguments, const EventLoop& loop)
{
    const std::chrono::seconds duration(arguments.integer("--seconds", 20, 1, 3600));
    std::map<const Scanner*, std::vector<LiveScan>> scans;
    ScannerSet scanners;
    QObject::connect(&scanners, &ScannerSet::scanned,
                     [&](const LiveScan& scan, const Scanner* from) { scans[from].push_back(scan); });
    for (const std::string& text : arguments.all("SCANNER")) {
        scanners.add(makeScanner(Adapter::parse(text)));
    }
    QTimer::singleShot(duration, Qt::PreciseTimer, loop.context(), &EventLoop::quit);
    EventLoop::run();

    Json checks = Json::array();
    bool allGaveScans = true;
    for (const auto& scanner : scanners.scanners()) {
        const QString name = scanner->name();
        allGaveScans = allGaveScans && !scans[scanner.get()].empty();
        if (arguments.has("--json")) {
            checks.push_back(describeScannerCheck(*scanner, scans[scanner.get()]));
        } else {
            fmt::print("{}: {}\n", name.toStdString(), scanner->check().summary().toStdString());
        }
        if (!scanner->trouble().isEmpty()) {
            fmt::print(stderr, "{}: {}\n", name.toStdString(), scanner->trouble().toStdString());
        }
    }
    if (arguments.has("--json")) {
        printJson(checks);
    }
    if (!allGaveScans) {
        fail("A scanner gave no fresh scan");
    }
}

void runScan(const Arguments& arguments, const Task& /*task*/)
{
    const EventLoop loop;
    if (arguments.has("SCANNER")) {
        checkScanners(arguments, loop);
        return;
    }
    findAdapters(loop.context(), [&](const FoundAdapters& found) {
        printAdapters(found, arguments.has("--json"));
        EventLoop::quit();
    });
    EventLoop::run();
}

} // namespace

Command scanCommand()
{
    return {"scan",
            "List the adapters, or check some scanners",
            {{.names = "SCANNER",
              .valueName = "SCANNER",
              .help = "wifi:NAME, ble:NAME or serial:PORT[,format=levels|esp-at|light][,baud=N][,lines=N]",
              .repeated = true},
             {"--seconds", "N", "How long to check (20)"},
             {"--json", "", "Print JSON, with every scan"}},
            runScan};
}

} // namespace waypost::cli
