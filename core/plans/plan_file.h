#pragma once

#include "core/base/files.h"
#include "core/site/plan.h"

#include <QImage>

// Plans from files, and as pictures. Any thread may call these. SVG, PDF and GeoJSON hold text, so they need
// a QGuiApplication.

namespace waypost {

constexpr int64_t mostPlanPixels = 150'000'000;
constexpr int longestPlanSide = 32'000; ///< QPainter's own limit is 32,767
constexpr size_t mostPlanBytes = size_t{256} << 20;

/// Whether the name is that of a PNG, JPEG, TIFF, SVG, PDF or GeoJSON file.
bool isPlanFile(const Path& path);
/// The endings of those names, without the dot.
std::vector<std::string> planSuffixes();

bool isGeoJson(const Plan& plan);
bool hasWorldFile(const Path& image);

/// A plan with no floor yet. It is scaled if it is GeoJSON, or if a world file or a floor_info.json lies
/// beside it. `page` counts from 0.
Plan readPlan(const Path& path, int page = 0);
/// The same from memory, where nothing lies beside it.
Plan planFromBytes(std::string fileName, std::string bytes, int page = 0);

/// How many pages the plan's file has to choose from.
int pageCount(const Plan& plan);

/// The drawing on opaque white, Plan::width by Plan::height.
QImage renderPlan(const Plan& plan);
/// The same, stretched to `size`.
QImage renderPlan(const Plan& plan, QSize size);
/// Any page of the plan's file, within a square of this side.
QImage pagePicture(Plan plan, int page, int side);

} // namespace waypost
