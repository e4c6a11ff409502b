#include "app/cli/commands.h"
#include "app/cli/event_loop.h"
#include "core/service/phone_scanner.h"
#include "core/service/qr_code.h"
#include "core/storage/project_file.h"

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
    } else if (arguments.has("--network") || arguments.has("--token")) {
        access.token = userToken();
    }
    return access;
}

void runServe(const Arguments& arguments, const Task& /*task*/)
{
    const EventLoop loop;
    const Access access = accessFrom(arguments);
    ProjectFile file(arguments.text("PROJECT"), ProjectFile::Access::Write);
    Project project = file.load();
    const size_t scansBefore = project.scans.size();
    const auto store = [&](const std::function<void(Project&)>& change) {
        Project changed = project;
        change(changed);
        file.save(project, changed);
        project = std::move(changed);
    };

    const PhoneScanner phones(access, {.store = store});
    QObject::connect(&phones, &Scanner::troubleChanged, [&] {
        fmt::print(stderr, "{}\n",
                   phones.trouble().isEmpty() ? "Saving again" : phones.trouble().toStdString());
    });
    const QStringList urls = phones.access().urls();
    if (!access.token.empty() && isatty(STDERR_FILENO) == 1) {
        printQrCode(urls.value(0).toStdString());
    }
    fmt::print("{}\n", urls.join('\n').toStdString());
    std::fflush(stdout);
    fmt::print(stderr, "Post scans to /data at this address. Ctrl-C stops.\n");
    EventLoop::run();
    fmt::print(stderr, "Scans stored: {}\n", project.scans.size() - scansBefore);
}

} // namespace

Command serveCommand()
{
    return {"serve",
            "Take crowd scans that phones post over HTTP",
            {{"PROJECT", "PROJECT", "The project that they join", true},
             {"--port", "N", "The port (8005); 0 takes any that is free"},
             {"--network", "", "Listen to other devices too, and require the token"},
             {"--token", "", "Require the token on this computer too"},
             {"--new-token", "", "Replace the token, and require it"}},
            runServe};
}

} // namespace waypost::cli
