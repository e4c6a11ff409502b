#pragma once

#include "core/base/task.h"
#include "core/site/ground.h"
#include "core/site/project.h"

#include <QImage>

namespace waypost {

constexpr QRgb walkableTint = qRgba(0x1f, 0xb5, 0x72, 70);

/// A pixel for each cell, to draw over `ground.bounds()`: the open ones in this colour, the rest clear.
QImage groundPicture(const Ground& ground, QRgb colour);

/// A PNG file of the floor's plan with its walkable space tinted. Throws if no walls are known.
std::string walkablePng(const Project& project, Uid floor, const Task& task);

} // namespace waypost
