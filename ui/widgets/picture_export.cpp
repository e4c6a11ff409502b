#include "ui/widgets/picture_export.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/widgets/dialogs.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace waypost::ui {

void exportPicture(const Path& path, QSize size, const std::function<void(QPainter&)>& paint)
{
    constexpr int screenDpi = 96;
    const auto paintOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        paint(painter);
    };
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    const std::string suffix = lowerCase(path.extension().string());
    if (suffix == ".png") {
        QImage image(2 * size, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        image.fill(Qt::white);
        paintOn(image);
        image.save(&buffer, "PNG");
    } else if (suffix == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setResolution(screenDpi);
        svg.setSize(size);
        svg.setViewBox(QRect(QPoint(), size));
        svg.setTitle("Waypost");
        paintOn(svg);
    } else if (suffix == ".pdf") {
        QPdfWriter pdf(&buffer);
        pdf.setResolution(screenDpi);
        pdf.setPageSize(QPageSize(QSizeF(size) / screenDpi, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf);
    } else {
        fail("Cannot write {}: a picture's name must end in .png, .svg or .pdf", path.string());
    }
    writeFile(path, buffer.data().toStdString());
}

void askToExportPicture(QWidget* parent, const QString& name, QSize size,
                        const std::function<void(QPainter&)>& paint)
{
    const auto path = chooseFileToSave(parent, QCoreApplication::translate("picture", "Export a picture"),
                                       name, "PNG (*.png);;SVG (*.svg);;PDF (*.pdf)");
    try {
        if (path) {
            exportPicture(*path, size, paint);
        }
    } catch (const Error& error) {
        showError(parent, error.what());
    }
}

} // namespace waypost::ui
