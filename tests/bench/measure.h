#pragma once

#include "core/base/files.h"

#include <functional>
#include <map>
#include <vector>

namespace waypost::bench {

using Words = std::vector<std::string>;

/// Makes every time one of the processor, not of the clock on the wall: for a machine that is busy.
void countProcessorTime();

/// Seconds since some fixed moment. In processor time, those of all threads.
double processSeconds();
/// The same, but in processor time those of this thread.
double threadSeconds();

/// The median of what `measure` returns, over as many calls as fit in about a second, and at least one.
double typical(const std::function<double()>& measure);
double typicalSeconds(const std::function<void()>& work);

struct Cost {
    double seconds = 0;
    size_t peakBytes = 0; ///< never less than this process's own peak, which a child inherits
};

enum class Output { Hidden, Shown };

/// Runs the program to its end. If it fails, throws an Error with what it said.
Cost runProgram(const Path& program, Words arguments, Output output = Output::Hidden);
Cost runCommand(Words arguments);

/// "14 µs", "7.7 ms", "1.3 s".
std::string timeText(double seconds);

/// A Markdown table that is filled cell by cell. Rows and columns come in the order of their first cells.
class Table {
public:
    Table(std::string title, std::string corner) : m_title(std::move(title)), m_columns{std::move(corner)} {}

    void set(const std::string& row, const std::string& column, std::string text);
    void print() const;

private:
    std::string m_title;
    Words m_columns;
    Words m_rows;
    std::map<std::pair<std::string, std::string>, std::string> m_cells;
};

} // namespace waypost::bench
