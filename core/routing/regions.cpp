#include "core/routing/regions.h"

#include "core/base/partition.h"

namespace waypost {

Regions::Regions(const Ground& ground, Touch touch) : m_ground(&ground)
{
    findRuns();
    const int slack = touch == Touch::Corners ? 1 : 0;
    Partition partition(m_runs.size());
    for (uint32_t upper = 0, lower = 0; upper < m_runs.size(); ++upper) {
        const Run& run = m_runs[upper];
        while (std::pair(m_runs[lower].row, m_runs[lower].end + slack) <= std::pair(run.row - 1, run.first)) {
            ++lower;
        }
        for (uint32_t i = lower; m_runs[i].row < run.row && m_runs[i].first < run.end + slack; ++i) {
            partition.join(i, upper);
        }
    }
    const Metres half = Metres{0.5, 0.5} * ground.cellSize();
    for (uint32_t i = 0; i < m_runs.size(); ++i) {
        Run& run = m_runs[i];
        if (const uint32_t first = partition.groupOf(i); first < i) {
            run.region = m_runs[first].region;
        } else {
            run.region = m_regions.size();
            m_regions.emplace_back();
        }
        Region& region = m_regions[run.region];
        region.cells += run.end - run.first;
        region.bounds.include(ground.centreOf({run.first, run.row}) - half);
        region.bounds.include(ground.centreOf({run.end - 1, run.row}) + half);
    }
}

void Regions::findRuns()
{
    const Ground& ground = *m_ground;
    for (int row = 0; row < ground.rows(); ++row) {
        for (int column = 0; column < ground.columns(); ++column) {
            const int first = column;
            while (ground.isOpen(Ground::Cell{column, row})) {
                ++column;
            }
            if (column > first) {
                m_runs.push_back({row, first, column});
            }
        }
    }
}

double Regions::squareMetres() const
{
    size_t cells = 0;
    for (const Region& region : m_regions) {
        cells += region.cells;
    }
    return cells * std::pow(m_ground->cellSize(), 2);
}

uint32_t Regions::regionAt(Ground::Cell cell) const
{
    const auto endOf = [](const Run& run) { return std::pair(run.row, run.end); };
    return std::ranges::upper_bound(m_runs, std::pair(cell.row, cell.column), {}, endOf)->region;
}

Ground Regions::only(const std::function<bool(uint32_t region)>& isKept) const
{
    std::vector<bool> kept;
    int64_t balance = 0;
    for (const Region& region : m_regions) {
        kept.push_back(isKept(kept.size()));
        balance += (kept.back() ? 1 : -1) * static_cast<int64_t>(region.cells);
    }
    const bool opening = balance < 0; // whichever way changes fewer cells
    Ground part = opening ? closedLike(*m_ground) : *m_ground;
    for (const Run& run : m_runs) {
        if (kept[run.region] == opening) {
            for (int column = run.first; column < run.end; ++column) {
                part.setOpen({column, run.row}, opening);
            }
        }
    }
    return part;
}

Ground closedLike(const Ground& ground)
{
    return {ground.bounds().low, ground.cellSize(), ground.columns(), ground.rows()};
}

} // namespace waypost
