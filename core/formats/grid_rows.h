#pragma once

#include "core/formats/grid_plan.h"

namespace waypost {

/// Why a row gives no scan.
struct Flaw {
    std::string_view reason;
    std::string detail;
};

/// A grid's rows, split up: the signal columns as readings, and the other columns in use as cells.
class GridRows {
public:
    /// Splits on all cores.
    GridRows(const Grid& grid, const GridPlan& plan, Collector& collector, const Task& task);

    /// Empty if no column has the role.
    std::string_view cell(size_t row, ColumnRole role) const;
    const Flaw* flaw(size_t row) const;
    /// Numbered as in the collector's table, in no order. Levels have their sign, but may yet be markers.
    Fingerprint readings(size_t row) const { return m_blocks[row / blockSize].readings[row % blockSize]; }
    /// Whether any signal was left empty, which is then how the file says "not heard".
    bool hasGaps() const;

private:
    static constexpr size_t blockSize = 256;

    struct Block {
        Fingerprints readings;
        std::map<size_t, Flaw> flaws;
        bool hasGaps = false;
    };

    void splitBlock(size_t begin, size_t end);
    void readLists(Collector& collector);
    void addLevel(size_t row, std::string_view name, uint32_t transmitter, std::string_view cell,
                  std::vector<Reading>& readings);

    const Grid& m_grid;
    const GridPlan& m_plan;
    std::vector<std::pair<uint32_t, uint32_t>> m_signals; ///< column and transmitter
    std::vector<size_t> m_keptColumns;
    std::array<std::optional<size_t>, columnRoleNames.size()> m_slotOfRole;
    std::vector<std::string_view> m_cells; ///< the kept ones, row by row
    std::vector<Block> m_blocks;
};

} // namespace waypost
