#include "core/plans/plan_file.h"

#include "core/base/error.h"
#include "core/base/plural.h"
#include "core/base/text.h"
#include "core/plans/drawing.h"
#include "core/plans/json_object.h"

#include <QJsonObject>
#include <QPainter>
#include <QTextStream>

namespace waypost {
namespace {

constexpr size_t mostSidecarBytes = 65'536;

std::string suffixOf(const Path& path)
{
    const std::string extension = lowerCase(path.extension().string());
    return extension.empty() ? extension : extension.substr(1);
}

void requireDrawable(QSize size)
{
    if (int64_t{size.width()} * size.height() > mostPlanPixels ||
        std::max(size.width(), size.height()) > longestPlanSide) {
        fail("it is {} x {} pixels, and the limit is {} million, or {} a side", size.width(), size.height(),
             mostPlanPixels / 1'000'000, longestPlanSide);
    }
}

/// Calls `use(Drawing&)`, and names the file in any Error.
auto withDrawing(const Plan& plan, auto use)
{
    try {
        if (plan.file->size() > mostPlanBytes) {
            fail("it is larger than the limit of {} MiB", mostPlanBytes >> 20);
        }
        const QByteArray bytes = QByteArray::fromRawData(plan.file->data(), plan.file->size());
        const std::string suffix = suffixOf(plan.fileName);
        const auto drawing = suffix == "svg"   ? openSvg(bytes)
                             : suffix == "pdf" ? openPdf(bytes, plan.page)
                             : isGeoJson(plan) ? openGeoJson(bytes)
                                               : openRaster(bytes, plan.page);
        if (plan.page >= drawing->pageCount()) {
            fail("it has only one page");
        }
        requireDrawable(drawing->pixelSize());
        return use(*drawing);
    } catch (const Error& error) {
        fail("Cannot read the plan {}: {}", plan.fileName, error.what());
    }
}

/// Upright, with the origin at the bottom left.
PlanTransform spanning(const Plan& plan, Metres extent)
{
    return {{0, extent.y}, {extent.x / plan.width, 0}, {0, -extent.y / plan.height}};
}

/// The first of `names` that is in the plan's folder, in any letter case.
std::optional<Path> fileBeside(const Path& plan, const std::vector<std::string>& names)
{
    std::error_code unlisted;
    for (const std::string& name : names) {
        for (const auto& entry :
             std::filesystem::directory_iterator(std::filesystem::absolute(plan).parent_path(), unlisted)) {
            if (lowerCase(entry.path().filename().string()) == lowerCase(name)) {
                return entry.path();
            }
        }
    }
    return std::nullopt;
}

std::optional<Path> worldFileOf(const Path& plan)
{
    const std::string stem = plan.stem().string() + '.';
    const std::string suffix = suffixOf(plan);
    if (suffix.empty()) {
        return std::nullopt;
    }
    return fileBeside(plan, {stem + suffix.front() + suffix.back() + 'w', stem + suffix + 'w', stem + "wld"});
}

/// A world file counts in the drawing's own units, from the centre of the top-left one.
PlanTransform readWorldFile(const Path& path, const Plan& plan, QSizeF ownSize)
{
    const QString text = QTextStream(QByteArray::fromStdString(readFile(path, mostSidecarBytes))).readAll();
    std::vector<double> terms;
    for (QString word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        const auto term = parseNumber(word.replace(',', '.').toStdString());
        if (!term) {
            fail("The world file {} holds \"{}\", which is not a number", path.string(),
                 word.left(40).toStdString());
        }
        terms.push_back(*term);
    }
    if (terms.size() != 6) {
        fail("The world file {} holds {}, not 6", path.string(), counted(terms.size(), "number"));
    }
    const Metres right{terms[0], terms[1]};
    const Metres down{terms[2], terms[3]};
    const PlanTransform transform{Metres{terms[4], terms[5]} - (right + down) * 0.5,
                                  right * (ownSize.width() / plan.width),
                                  down * (ownSize.height() / plan.height)};
    if (!std::isnormal(transform.determinant()) || right.length() * ownSize.width() < 0.1) {
        fail("The world file {} makes the plan flat or under 10 cm wide: it must be in metres, not degrees",
             path.string());
    }
    return transform;
}

Metres readFloorInfo(const Path& path)
try {
    const QJsonValue info = parseJsonObject(readFile(path, mostSidecarBytes)).value("map_info");
    const Metres extent{info["width"].toDouble(), info["height"].toDouble()};
    if (extent.x <= 0 || extent.y <= 0) {
        fail("it must give map_info.width and map_info.height as positive numbers");
    }
    return extent;
} catch (const Error& error) {
    fail("{}: {}", path.string(), error.what());
}

} // namespace

std::vector<std::string> planSuffixes()
{
    return {"png", "jpg", "jpeg", "tif", "tiff", "svg", "pdf", "geojson"};
}

bool isPlanFile(const Path& path)
{
    const std::string suffix = suffixOf(path);
    return std::ranges::count(planSuffixes(), suffix) > 0 ||
           (suffix == "json" && lowerCase(path.stem().string()).find("geojson") != std::string::npos);
}

bool isGeoJson(const Plan& plan)
{
    return suffixOf(plan.fileName).ends_with("json");
}

bool hasWorldFile(const Path& image)
{
    return worldFileOf(image).has_value();
}

Plan planFromBytes(std::string fileName, std::string bytes, int page)
{
    Plan plan{.fileName = std::move(fileName),
              .file = std::make_shared<const std::string>(std::move(bytes)),
              .page = page};
    withDrawing(plan, [&](Drawing& drawing) {
        plan.width = drawing.pixelSize().width();
        plan.height = drawing.pixelSize().height();
        plan.scaled = drawing.extent().has_value();
        const Metres placeholder = Metres{1.0 * plan.width, 1.0 * plan.height} * PlanTransform().right.x;
        plan.transform = spanning(plan, drawing.extent().value_or(placeholder));
        if (drawing.ownSize() == drawing.pixelSize()) {
            drawing.render(drawing.pixelSize()); // only decoding shows that an image is whole
        }
    });
    return plan;
}

Plan readPlan(const Path& path, int page)
{
    Plan plan = planFromBytes(path.filename().string(), readFile(path, mostPlanBytes + 1), page);
    const bool floorImage = lowerCase(path.stem().string()) == "floor_image";
    if (const auto world = worldFileOf(path)) {
        const QSizeF ownSize = withDrawing(plan, [](Drawing& drawing) { return drawing.ownSize(); });
        plan.transform = readWorldFile(*world, plan, ownSize);
        plan.scaled = true;
    } else if (const auto info = fileBeside(path, {"floor_info.json"}); info && (floorImage || plan.scaled)) {
        plan.transform = spanning(plan, readFloorInfo(*info));
        plan.scaled = true;
    }
    return plan;
}

int pageCount(const Plan& plan)
{
    return withDrawing(plan, [](Drawing& drawing) { return drawing.pageCount(); });
}

QImage pagePicture(Plan plan, int page, int side)
{
    plan.page = page;
    return renderPlan(
        plan, withDrawing(plan, [side](Drawing& drawing) { return fittedSize(drawing.pixelSize(), side); }));
}

QImage renderPlan(const Plan& plan)
{
    return renderPlan(plan, {plan.width, plan.height});
}

QImage renderPlan(const Plan& plan, QSize size)
{
    return withDrawing(plan, [&](Drawing& drawing) {
        requireDrawable(size);
        QImage image = drawing.render(size);
        if (image.hasAlphaChannel()) { // in place: a second copy could take 600 MB
            image.convertTo(QImage::Format_ARGB32_Premultiplied);
            QPainter painter(&image);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
            painter.fillRect(image.rect(), Qt::white);
        }
        image.convertTo(QImage::Format_RGB32);
        return image;
    });
}

} // namespace waypost
