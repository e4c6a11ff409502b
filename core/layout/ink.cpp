#include "core/layout/ink.h"

#include "core/layout/masks.h"
#include "core/plans/plan_file.h"

#include <array>

namespace waypost {
namespace {

constexpr double mostInkPixels = 12e6;
constexpr double thinnestWall = 0.06; // metres

double pixelSideOf(const Plan& plan)
{
    return std::sqrt(std::abs(plan.transform.determinant()));
}

/// The plan redrawn with two to four pixels along a cell, or fewer if it is vast.
Plan resampled(Plan plan, double cellSize)
{
    const double own = pixelSideOf(plan);
    const double factor = std::min({own / std::clamp(own, cellSize / 4, cellSize / 2),
                                    std::sqrt(mostInkPixels / plan.width / plan.height),
                                    1.0 * longestPlanSide / std::max(plan.width, plan.height)});
    const int width = std::max(1, static_cast<int>(plan.width * factor));
    const int height = std::max(1, static_cast<int>(plan.height * factor));
    plan.transform.right = plan.transform.right * (1.0 * plan.width / width);
    plan.transform.down = plan.transform.down * (1.0 * plan.height / height);
    plan.width = width;
    plan.height = height;
    return plan;
}

/// A cell for each pixel, top row first. The paper is the median shade, and may be dark.
Ground darkPixels(const QImage& picture)
{
    constexpr double leastContrast = 0.35;
    const auto shadeAt = [bits = reinterpret_cast<const QRgb*>(picture.constBits()), width = picture.width()](
                             Ground::Cell at) { return qGray(bits[ptrdiff_t{at.row} * width + at.column]); };
    std::vector<int> shades;
    for (int row = 0; row < picture.height(); row += 7) {
        for (int column = 0; column < picture.width(); column += 7) {
            shades.push_back(shadeAt({column, row}));
        }
    }
    const auto middle = shades.begin() + std::ssize(shades) / 2;
    std::ranges::nth_element(shades, middle);
    const int paper = *middle;
    const int toward = paper < 100 ? 1 : -1;
    const auto least = static_cast<int>(leastContrast * (toward > 0 ? 255 - paper : paper));
    return cellsWhere(Ground({}, 1, picture.width(), picture.height()),
                      [&](Ground::Cell at) { return (shadeAt(at) - paper) * toward >= least; });
}

/// A building may fill the sheet too. But a frame has less ink than the drawing, or is a bare box around it.
bool isFrame(const Regions::Region& blot, int runs, const Regions& blots, const Plan& plan)
{
    const auto spans = [&](const Regions::Region& one, double share) {
        return one.bounds.size().x >= share * plan.width && one.bounds.size().y >= share * plan.height;
    };
    const bool isBare = runs <= 3 * blot.bounds.size().y; // two sides, and a title block
    return spans(blot, 0.85) && std::ranges::any_of(blots.all(), [&](const Regions::Region& other) {
               return other.cells > blot.cells || (isBare && spans(other, 0.3) && !spans(other, 0.85));
           });
}

/// By blot of ink: whether it may be part of the building. `grain` is a pixel of the file, in metres.
std::vector<bool> buildingBlots(const Regions& blots, const Plan& plan, double grain)
{
    const double pixel = pixelSideOf(plan);
    const double largestLetter = std::max(1.2, 0.015 * longerSide(plan.bounds()));
    std::vector<int> runs(blots.all().size());
    for (const Regions::Run& run : blots.runs()) {
        ++runs[run.region];
    }
    std::vector<bool> kept;
    for (const Regions::Region& blot : blots.all()) {
        const auto& [pixels, box] = blot;
        const Metres size = box.size();
        const double length = longerSide(box) * pixel;
        const double breadth = std::min(size.x, size.y) * pixel;
        const double leastFill = breadth < 10 * grain ? 0.95 : 0.6; // a blurred letter is nearly solid
        const bool isSolid = runs[kept.size()] <= 1.1 * size.y && pixels >= leastFill * size.x * size.y;
        const bool isColumn = isSolid && breadth >= 0.25 && length <= 2 * breadth;
        // At a low resolution, letters run together.
        const bool isWord = size.y * pixel <= largestLetter && runs[kept.size()] >= 2 * size.y &&
                            pixels >= 0.35 * size.x * size.y && size.x <= 15 * size.y &&
                            size.y * pixel >= 0.3;
        kept.push_back(!isWord && (length > largestLetter || isColumn) &&
                       !isFrame(blot, runs[kept.size()], blots, plan));
    }
    return kept;
}

} // namespace

Ink inkOn(const Ground& grid, const Plan& plan)
{
    const Plan drawn = resampled(plan, grid.cellSize());
    const Ground dark = darkPixels(renderPlan(drawn));
    const Regions blots(dark, Regions::Touch::Corners);
    const std::vector<bool> kept = buildingBlots(blots, drawn, pixelSideOf(plan));

    Ink ink{closedLike(grid), closedLike(grid)};
    const auto mark = [&](Ground& mask, int column, int row) {
        const Ground::Cell cell = grid.cellAt(drawn.transform.toMetres({column + 0.5, row + 0.5}));
        if (grid.contains(cell)) {
            mask.setOpen(cell, true);
        }
    };
    // Ink is heavy where a square of this side fits in it. On a coarse plan, any line is two pixels thick.
    const double thickness = std::max(thinnestWall, 2.5 * pixelSideOf(plan));
    const int side = std::max(2, static_cast<int>(std::ceil(thickness / pixelSideOf(drawn))));
    struct Stack {
        int row = -1;
        int height = 0;
    };
    std::vector<Stack> stacks(drawn.width); // by column: the rows in a row that have `side` pixels up to it
    for (const auto& [row, first, end, blot] : blots.runs()) {
        for (int column = first; column < end && kept[blot]; ++column) {
            mark(ink.all, column, row);
            if (column - first + 1 < side) {
                continue;
            }
            Stack& stack = stacks[column];
            stack = {row, stack.row == row - 1 ? stack.height + 1 : 1};
            for (int corner = 0; corner < 4 && stack.height >= side; ++corner) {
                mark(ink.heavy, column - corner % 2 * (side - 1), row - corner / 2 * (side - 1));
            }
        }
    }
    return ink;
}

} // namespace waypost
