#include "core/advice/outline.h"

#include "core/plans/plan_file.h"

namespace waypost {
namespace {

constexpr int outlinePixels = 2000;
constexpr int outlineCells = 400;
constexpr int leastContrast = 50;     // of 255: a line is this much darker than the paper
constexpr double widestOpening = 3.2; // metres: a door or a window that is drawn as a gap
constexpr double narrowestRoom = 2;

int medianGrey(const QImage& picture)
{
    std::vector<uchar> greys;
    for (int y = 0; y < picture.height(); y += 8) {
        greys.insert(greys.end(), picture.constScanLine(y), picture.constScanLine(y) + picture.width());
    }
    const auto middle = greys.begin() + std::ssize(greys) / 2;
    std::ranges::nth_element(greys, middle);
    return *middle;
}

Area inkOf(const Plan& plan, const Bounds& bounds, double cellSize)
{
    const QSize size =
        QSize(plan.width, plan.height).scaled(outlinePixels, outlinePixels, Qt::KeepAspectRatio);
    const QImage picture = renderPlan(plan, size.expandedTo({1, 1})).convertedTo(QImage::Format_Grayscale8);
    const int lightest = medianGrey(picture) - leastContrast;
    Area ink(bounds, cellSize);
    for (int y = 0; y < picture.height(); ++y) {
        const uchar* line = picture.constScanLine(y);
        for (int x = 0; x < picture.width(); ++x) {
            if (line[x] <= lightest) {
                ink.include(plan.transform.toMetres(
                    {(x + 0.5) * plan.width / picture.width(), (y + 0.5) * plan.height / picture.height()}));
            }
        }
    }
    return ink;
}

double boxArea(const Bounds& box)
{
    return box.empty() ? 0 : box.size().x * box.size().y;
}

/// The lines and all that they enclose, but for the margin inside a frame.
Area enclosedBy(const Area& lines, const Bounds& sheet)
{
    const Area blank = lines.inverse();
    Area margin = blank.pieceAt(blank.bounds().low);
    const Bounds inner = sheet.grown(-0.06 * std::min(sheet.size().x, sheet.size().y));
    for (const Metres corner : {inner.low, inner.high}) {
        const Area piece = blank.pieceAt(corner);
        if (boxArea(piece.bounds()) > 0.7 * boxArea(sheet)) {
            margin.include(piece);
        }
    }
    return margin.inverse();
}

} // namespace

Outline findOutline(const Plan& plan)
{
    const Bounds sheet = plan.bounds();
    const double side = std::max(sheet.size().x, sheet.size().y);
    const double cell = side / outlineCells;
    const double shrinkage = std::min(1.0, side / 40); // a table-top site has no doors of a metre
    const double widest = shrinkage * widestOpening / 2;
    const double room = std::max(shrinkage * narrowestRoom / 2, 2 * cell);
    const Area ink = inkOf(plan, sheet.grown(widest + 3 * cell), cell);

    // Thickening the lines closes gaps. Shrinking by more than was added removes lone lines and lettering.
    const auto closedBy = [&](double reach) {
        return enclosedBy(ink.grown(reach), sheet).shrunk(reach + room).grown(room).largePieces();
    };
    // It also ties dimension strings to the building, so thicken no more than it takes.
    Area inside = closedBy(widest);
    for (const double reach : {widest / 3, 0.0}) {
        Area tighter = closedBy(reach);
        if (2 * tighter.cells().size() < inside.cells().size()) {
            break;
        }
        inside = std::move(tighter);
    }
    return {inside, inside.shrunk(room / 2).without(ink.grown(room / 5))};
}

} // namespace waypost
