#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "core/service/app_calls.h"
#include "core/service/qr_code.h"
#include "core/workspace/model_keeper.h"

#include <unistd.h>

#include <array>

namespace waypost::cli {
namespace {

/// Black on white whatever the terminal's colours, two modules to a character.
void printQrCode(const std::string& text)
{
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    const auto rows = qrCode(text);
    for (size_t y = 0; y + 1 < rows.size(); y += 2) {
        std::string line;
        for (size_t x = 0; x < rows.size(); ++x) {
            line += blocks[rows[y][x] + 2 * rows[y + 1][x]];
        }
        fmt::print(stderr, "\033[30;107m{}\033[0m\n", line);
    }
}

Access accessFrom(const Arguments& arguments)
{
    Access access;
    access.port = static_cast<quint16>(arguments.integer("--port", access.port, 0, UINT16_MAX));
    if (arguments.has("--network")) {
        access.address = QHostAddress::AnyIPv4;
    }
    if (arguments.has("--new-token")) {
        access.token = renewUserToken();
        access.appToken = renewUserToken(Right::Use);
    } else if (arguments.has("--network") || arguments.has("--token")) {
        access.token = userToken();
        access.appToken = userToken(Right::Use);
    }
    return access;
}

std::optional<std::chrono::milliseconds> updateIntervalFrom(const Arguments& arguments)
{
    const auto minutes = arguments.number("--update-every");
    if (minutes && !(*minutes >= 0.01 && *minutes <= 10'080)) {
        fail("--update-every is {}, but must be from 0.01 to 10,080 minutes", *minutes);
    }
    return minutes ? std::optional(std::chrono::milliseconds(std::llround(*minutes * 60'000))) : std::nullopt;
}

void printAddresses(const Access& access)
{
    const QStringList urls = access.urls();
    if (!access.token.empty() && isatty(STDERR_FILENO) == 1) {
        printQrCode(urls.value(0).toStdString());
    }
    fmt::print("{}\n", urls.join('\n').toStdString());
    std::fflush(stdout);
    fmt::print(stderr, "Post scans to /data at this address. Ctrl-C stops.\n");
    // A log must not hold the token that gives the model away.
    fmt::print(stderr, "/locate, /route and /model {}\n",
               access.token.empty() ? "are there too."
                                    : "need the app token, in " + userTokenFile(Right::Use).string());
}

void runServe(const Arguments& arguments, const Task& /*task*/)
{
    const EventLoop loop;
    const Access access = accessFrom(arguments);
    const auto updateInterval = updateIntervalFrom(arguments);
    const auto file = std::make_shared<ProjectFile>(arguments.text("PROJECT"), ProjectFile::Access::Write);
    Project project = file->load();
    const size_t scansBefore = project.scans.size();
    const auto store = [&](const std::function<void(Project&)>& change) {
        Project changed = project;
        change(changed);
        file->save(project, changed);
        project = std::move(changed);
    };

    PhoneScanner phones(access, {.store = ScanKeeper::atOnce(store)});
    QObject::connect(&phones, &Scanner::troubleChanged, [&] {
        fmt::print(stderr, "{}\n",
                   phones.trouble().isEmpty() ? "Saving again" : phones.trouble().toStdString());
    });
    AppCalls calls(phones);
    ModelKeeper keeper(calls, file, project);
    QObject::connect(&keeper, &ModelKeeper::reported,
                     [](const QString& news) { fmt::print(stderr, "{}\n", news.toStdString()); });
    if (updateInterval) {
        keeper.updateEvery(*updateInterval);
    }
    printAddresses(phones.access());
    EventLoop::run();
    fmt::print(stderr, "Scans stored: {}\n", project.scans.size() - scansBefore);
}

} // namespace

Command serveCommand()
{
    return {"serve",
            "Take crowd scans over HTTP, and answer with fixes, routes and the model",
            {{"PROJECT", "PROJECT", "A .waypost file", true},
             {"--port", "N", "The port (8005); 0 takes any that is free"},
             {"--network", "", "Listen to other devices too, and require the token"},
             {"--token", "", "Require the token on this computer too"},
             {"--new-token", "", "Replace the tokens, and require them"},
             {"--update-every", "MINUTES", "Teach the model the new scans at this interval"}},
            runServe};
}

} // namespace waypost::cli
