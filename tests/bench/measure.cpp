#include "tests/bench/measure.h"

#include "core/base/clock.h"
#include "core/base/statistics.h"
#include "core/base/text.h"
#include "tests/support/testing.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <span>

namespace waypost::bench {
namespace {

bool& countsProcessorTime()
{
    static bool counts = false;
    return counts;
}

double secondsOn(clockid_t processorClock)
{
    timespec now{};
    clock_gettime(countsProcessorTime() ? processorClock : CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

double secondsOf(timeval time)
{
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

void addOnce(Words& words, const std::string& word)
{
    if (std::ranges::count(words, word) == 0) {
        words.push_back(word);
    }
}

} // namespace

void countProcessorTime()
{
    countsProcessorTime() = true;
}

double processSeconds()
{
    return secondsOn(CLOCK_PROCESS_CPUTIME_ID);
}

double threadSeconds()
{
    return secondsOn(CLOCK_THREAD_CPUTIME_ID);
}

double typical(const std::function<double()>& measure)
{
    std::vector<double> values;
    for (const Stopwatch watch; values.empty() || watch.seconds() < 1;) {
        values.push_back(measure());
    }
    return quantileOf(std::move(values), 0.5);
}

double typicalSeconds(const std::function<void()>& work)
{
    return typical([&] {
        const double start = processSeconds();
        work();
        return processSeconds() - start;
    });
}

// QProcess cannot say how much memory a child took.
Cost runProgram(const Path& program, Words arguments, Output output)
{
    arguments.insert(arguments.begin(), program);
    std::vector<char*> pointers(arguments.size() + 1);
    std::ranges::transform(arguments, pointers.begin(), [](std::string& word) { return word.data(); });
    const testing::Scratch scratch;
    const Path log = scratch / "log";
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (output == Output::Hidden) {
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
        posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log.c_str(), O_WRONLY | O_CREAT, 0600);
    }
    const Stopwatch watch;
    pid_t child = 0;
    int status = posix_spawn(&child, program.c_str(), &actions, nullptr, pointers.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    rusage usage{};
    if (status != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        fail("{} failed. {}", joined(arguments, " "), exists(log) ? readFile(log) : "");
    }
    return {countsProcessorTime() ? secondsOf(usage.ru_utime) + secondsOf(usage.ru_stime) : watch.seconds(),
            static_cast<size_t>(usage.ru_maxrss) * 1024};
}

Cost runCommand(Words arguments)
{
    return runProgram(testing::cliProgram(), std::move(arguments));
}

std::string timeText(double seconds)
{
    const auto [value, unit] = seconds < 1e-3 ? std::pair(seconds * 1e6, "µs")
                               : seconds < 1  ? std::pair(seconds * 1e3, "ms")
                                              : std::pair(seconds, "s");
    return fmt::format("{:.{}f} {}", value, value < 10 ? 1 : 0, unit);
}

void Table::set(const std::string& row, const std::string& column, std::string text)
{
    fmt::print(stderr, "{}; {}: {}\n", row, column, text);
    addOnce(m_rows, row);
    addOnce(m_columns, column);
    m_cells[{row, column}] = std::move(text);
}

void Table::print() const
{
    fmt::print("### {}\n\n| {} |\n|{}|\n", m_title, joined(m_columns, " | "),
               joined(Words(m_columns.size(), "---"), "|"));
    for (const std::string& row : m_rows) {
        Words cells{row};
        for (const std::string& column : std::span(m_columns).subspan(1)) {
            const auto cell = m_cells.find({row, column});
            cells.push_back(cell == m_cells.end() ? "" : cell->second);
        }
        fmt::print("| {} |\n", joined(cells, " | "));
    }
    fmt::print("\n");
}

} // namespace waypost::bench
