#pragma once

#include "core/base/files.h"

#include <QSize>
#include <QString>

#include <functional>

class QPainter;
class QWidget;

namespace waypost::ui {

/// Writes what `paint` draws within `size` as PNG (at twice the size), SVG or PDF, by the path's suffix.
void exportPicture(const Path& path, QSize size, const std::function<void(QPainter&)>& paint);

/// The same, to a file that the user chooses.
void askToExportPicture(QWidget* parent, const QString& name, QSize size,
                        const std::function<void(QPainter&)>& paint);

} // namespace waypost::ui
