#include "core/advice/ranking.h"

namespace waypost {
namespace {

/// In cells. A wider gap counts as this wide, which bounds the work.
constexpr float widestCountedGap = 24;

/// For each cell, what a point in it would gain. A cell adds to all that are nearer to it than its gap.
std::vector<float> gainsOf(const Heatmap& gaps, std::span<const float> difficulty)
{
    std::vector<float> gains(gaps.values.size());
    for (int cell = 0; cell < std::ssize(gains); ++cell) {
        const float weight = gaps.support[cell] * difficulty[cell] * difficulty[cell];
        const float gap = std::min(gaps.values[cell] / static_cast<float>(gaps.cellSize), widestCountedGap);
        const int reach = weight > 0 ? static_cast<int>(gap) : -1;
        const int row = cell / gaps.columns;
        const int column = cell % gaps.columns;
        for (int up = std::max(-reach, -row); up <= std::min(reach, gaps.rows - 1 - row); ++up) {
            const float left = gap * gap - static_cast<float>(up * up);
            const auto half = static_cast<int>(std::sqrt(left));
            float* line = &gains[cell + up * gaps.columns];
            for (int across = std::max(-half, -column); across <= std::min(half, gaps.columns - 1 - column);
                 ++across) {
                line[across] += weight * (left - static_cast<float>(across * across));
            }
        }
    }
    return gains;
}

} // namespace

std::vector<Suggestion> rankCandidates(std::vector<Suggestion> candidates, Heatmap gaps,
                                       std::span<const float> difficulty, size_t count, const Task& task)
{
    std::vector<Suggestion> ranked;
    while (ranked.size() < count && !candidates.empty()) {
        task.checkpoint();
        const std::vector<float> gains = gainsOf(gaps, difficulty);
        const auto best = std::ranges::max_element(candidates, {}, [&](const Suggestion& candidate) {
            const auto cell = gaps.indexAt(candidate.at);
            return cell ? gains[*cell] : 0;
        });
        for (size_t cell = 0; cell < gains.size(); ++cell) {
            gaps.values[cell] = std::min<float>(gaps.values[cell], (gaps.centreOf(cell) - best->at).length());
        }
        ranked.push_back(*best);
        candidates.erase(best);
    }
    return ranked;
}

} // namespace waypost
