#include "core/base/text.h"
#include "tests/bench/bench.h"
#include "tests/support/seclusion.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace waypost;
using namespace waypost::bench;

namespace {

struct Part {
    std::string name;
    void (*run)(const Bench&);
};

std::vector<Part> allParts()
{
    return {
        {"peers", timeAgainstPeers}, {"commands", timeCommands},
        {"scale", timeScale},        {"sdk", timeSdk},
        {"routes", timeRouting},     {"http", timeHttp},
        {"window", timeWindow},      {"drawing", timeDrawing},
    };
}

Words partNames()
{
    Words names;
    std::ranges::transform(allParts(), std::back_inserter(names), &Part::name);
    return names;
}

void runPart(const std::string& name, const Bench& bench)
{
    const std::vector<Part> parts = allParts();
    const auto part = std::ranges::find(parts, name, &Part::name);
    if (part == parts.end()) {
        fail("There is no part \"{}\". The parts are: {}", name, joined(partNames()));
    }
    part->run(bench);
}

/// Each has a process of its own, so that none inherits another's memory, and one that fails ends alone.
int runEach(const Words& parts, const Bench& bench, bool processorTime)
{
    int failures = 0;
    for (const std::string& part : parts) {
        Words words{part, "--folder", bench.folder, "--peers", bench.peers, "--only", bench.only};
        if (processorTime) {
            words.emplace_back("--cpu");
        }
        const QString error = testing::errorOf([&] { runProgram("/proc/self/exe", words, Output::Shown); });
        if (!error.isEmpty()) {
            fmt::print(stderr, "The part {} failed\n", part);
            ++failures;
        }
    }
    return failures > 0 ? 1 : 0;
}

} // namespace

int main(int argc, char** argv)
try {
    const testing::Scratch home;
    testing::seclude(home);
    qputenv("QT_LOGGING_RULES", "default.warning=false"); // the offscreen platform's, on each window
    const QApplication application(argc, argv);

    QCommandLineParser parser;
    parser.setApplicationDescription("Times Waypost, and prints the tables of docs/performance.md");
    parser.addPositionalArgument("PART", QString::fromStdString(joined(partNames())), "[PART...]");
    parser.addHelpOption();
    parser.addOptions(
        {{"peers", "The peers' times", "FILE.json"},
         {"only", "Only the rows or the site with these words", "WORDS"},
         {"folder", "Keep the inputs here, for the next run", "FOLDER", (home / "inputs").c_str()},
         {"cpu", "Count processor time, as on a busy machine"},
         {"launch", "Only start the window, on this project if it is not empty", "PROJECT"}});
    parser.process(application);
    const auto value = [&](const char* option) { return parser.value(option).toStdString(); };
    if (parser.isSet("launch")) {
        launchWindow(value("launch"));
        return 0;
    }
    if (parser.isSet("cpu")) {
        countProcessorTime();
    }
    const Bench bench{value("folder"), value("peers"), value("only")};
    create_directories(bench.folder);
    Words parts;
    std::ranges::transform(parser.positionalArguments(), std::back_inserter(parts),
                           [](const QString& part) { return part.toStdString(); });
    if (parts.size() != 1) {
        return runEach(parts.empty() ? partNames() : parts, bench, parser.isSet("cpu"));
    }
    runPart(parts.front(), bench);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
