#include "core/formats/grid_rows.h"

#include "core/base/parallel.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/site/transmitter_id.h"

namespace waypost {
namespace {

bool isTotalsLabel(std::string_view cell)
{
    const std::vector<std::string> words = parseNumber(cell) ? std::vector<std::string>() : wordsOf(cell);
    return !words.empty() && isAmong(words.back(), "total totals subtotal sum mean average avg");
}

} // namespace

GridRows::GridRows(const Grid& grid, const GridPlan& plan, Collector& collector, const Task& task)
    : m_grid(grid), m_plan(plan), m_blocks((grid.size() + blockSize - 1) / blockSize)
{
    Names seen;
    for (size_t column = 0; column < plan.roles.size(); ++column) {
        if (plan.roles[column] == ColumnRole::Signal) {
            const std::string& id = grid.meanings[column].transmitter;
            if (seen.intern(id) != m_signals.size()) {
                fail("{} has two columns for the transmitter {}: rename or remove one", grid.name(),
                     shownCell(id));
            }
            m_signals.emplace_back(column, collector.transmitter(id));
        } else if (plan.roles[column] != ColumnRole::Ignore) {
            m_slotOfRole[static_cast<size_t>(plan.roles[column])] = m_keptColumns.size();
            m_keptColumns.push_back(column);
        }
    }
    m_cells.resize(grid.size() * m_keptColumns.size());
    parallelBlocks(grid.size(), blockSize, [&](size_t begin, size_t end) {
        task.checkpoint();
        splitBlock(begin, end);
    });
    if (plan.column(ColumnRole::Level) || plan.column(ColumnRole::Readings)) {
        readLists(collector);
    }
}

std::string_view GridRows::cell(size_t row, ColumnRole role) const
{
    const auto slot = m_slotOfRole[static_cast<size_t>(role)];
    return slot ? m_cells[row * m_keptColumns.size() + *slot] : std::string_view();
}

const Flaw* GridRows::flaw(size_t row) const
{
    const auto& flaws = m_blocks[row / blockSize].flaws;
    const auto at = flaws.find(row);
    return at == flaws.end() ? nullptr : &at->second;
}

bool GridRows::hasGaps() const
{
    return std::ranges::any_of(m_blocks, &Block::hasGaps);
}

void GridRows::addLevel(size_t row, std::string_view name, uint32_t transmitter, std::string_view cell,
                        std::vector<Reading>& readings)
{
    Block& block = m_blocks[row / blockSize];
    const auto level = cellNumber(cell, m_plan.decimalMark);
    if (level && std::abs(*level) <= std::numeric_limits<float>::max()) {
        if (level != m_plan.notHeard) {
            readings.push_back(
                {transmitter, static_cast<float>(m_plan.spelling.signless ? 0 - *level : *level)});
        }
    } else if (isMissing(cell)) {
        block.hasGaps = true;
    } else if (!block.flaws.contains(row)) {
        block.flaws[row] = {"a signal is not a number",
                            fmt::format("{} is {}", shownCell(name), shownCell(cell))};
    }
}

void GridRows::splitBlock(size_t begin, size_t end)
{
    Block& block = m_blocks[begin / blockSize];
    // Nearly every cell of a large survey is empty or the marker, and neither needs parsing.
    const std::string marker = m_plan.notHeard ? fmt::format("{}", *m_plan.notHeard) : "";
    const auto isMarker = [&](std::string_view cell) {
        return std::ranges::equal(cell, marker,
                                  [](char a, char b) { return a == b; }); // inline, unlike memcmp
    };
    std::vector<std::string_view> cells;
    std::vector<Reading> readings;
    bool hasGaps = false;
    for (size_t row = begin; row < end; ++row) {
        readings.clear();
        const Grid::Fit fit = m_grid.split(row, cells);
        if (fit == Grid::Fit::Long || (fit == Grid::Fit::Short && !m_plan.ragged)) {
            block.flaws[row] = {fit == Grid::Fit::Long ? "a row has too many cells"
                                                       : "a row has too few cells",
                                "the table has " + counted(m_grid.names.size(), "column")};
            cells.clear();
        }
        if (!cells.empty() && m_plan.roles.front() == ColumnRole::Ignore && isTotalsLabel(cells.front())) {
            block.flaws[row] = {"a row sums up the others", shownCell(cells.front())};
            cells.clear();
        }
        hasGaps = hasGaps || (fit == Grid::Fit::Short && m_plan.ragged);
        for (const auto& [column, transmitter] : m_signals) {
            if (column >= cells.size()) {
                break;
            }
            if (cells[column].empty()) {
                hasGaps = true;
            } else if (!isMarker(cells[column])) {
                addLevel(row, m_grid.names[column], transmitter, cells[column], readings);
            }
        }
        for (size_t slot = 0; slot < m_keptColumns.size() && m_keptColumns[slot] < cells.size(); ++slot) {
            m_cells[row * m_keptColumns.size() + slot] = cells[m_keptColumns[slot]];
        }
        block.readings.append(readings);
    }
    block.hasGaps = block.hasGaps || hasGaps;
}

// Rows that name their own transmitters. They are numbered in order of arrival, so on one core.
void GridRows::readLists(Collector& collector)
{
    const bool onePerRow = m_plan.column(ColumnRole::Level).has_value();
    Names spellings; // each is put in order once, not at every reading
    std::vector<uint32_t> numbers;
    const auto numberOf = [&](std::string_view id) {
        const uint32_t spelling = spellings.intern(id);
        if (spelling == numbers.size()) {
            numbers.push_back(collector.transmitter(transmitterId(id)));
        }
        return numbers[spelling];
    };
    Fingerprints before;
    std::vector<Reading> readings;
    for (size_t row = 0; row < m_grid.size(); ++row) {
        Block& block = m_blocks[row / blockSize];
        if (row % blockSize == 0) {
            before = std::exchange(block.readings, {});
        }
        readings.assign(before[row % blockSize].begin(), before[row % blockSize].end());
        const auto add = [&](std::string_view id, std::string_view level) {
            if (!id.empty()) {
                addLevel(row, id, numberOf(id), level, readings);
            } else if (!isMissing(level)) {
                block.flaws.try_emplace(row, Flaw{"a signal has no transmitter", shownCell(level)});
            }
        };
        forEachPair(cell(row, ColumnRole::Readings), add);
        if (onePerRow) {
            add(cellText(cell(row, ColumnRole::Transmitter)), cell(row, ColumnRole::Level));
        }
        block.readings.append(readings);
    }
}

} // namespace waypost
