#pragma once

#include "core/site/plan.h"

#include <QImage>

namespace waypost {

/// One page of a plan's file, opened. Failures are Errors that give the cause alone.
class Drawing {
public:
    virtual ~Drawing() = default;

    virtual int pageCount() const { return 1; }
    /// In the file's own units, which a world file counts as pixels.
    virtual QSizeF ownSize() const = 0;
    /// The size worth drawing it at.
    virtual QSize pixelSize() const = 0;
    /// Its width and height in metres, if the file says.
    virtual std::optional<Metres> extent() const { return std::nullopt; }
    /// It may be see-through.
    virtual QImage render(QSize size) = 0;
};

/// The bytes must outlast the drawing.
std::unique_ptr<Drawing> openRaster(const QByteArray& bytes, int page);
std::unique_ptr<Drawing> openSvg(const QByteArray& bytes);
std::unique_ptr<Drawing> openPdf(const QByteArray& bytes, int page);
std::unique_ptr<Drawing> openGeoJson(const QByteArray& bytes);

/// A vector drawing's pixels: its own shape, `longSide` along the longer side.
QSize fittedSize(QSizeF own, int longSide);

QImage whiteImage(QSize size);

} // namespace waypost
