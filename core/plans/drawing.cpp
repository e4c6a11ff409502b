#include "core/plans/drawing.h"

#include "core/base/error.h"
#include "core/plans/plan_file.h"
#include "core/plans/safe_svg.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QPdfDocument>
#include <QSvgRenderer>

namespace waypost {
namespace {

void requirePage(int page, int count)
{
    if (page < 0 || page >= count) {
        fail("it has no page {}, only {}", page + 1, count);
    }
}

class Raster : public Drawing {
public:
    Raster(const QByteArray& bytes, int page)
    {
        // Qt's own limit would refuse 12,000 x 8,000 px. Ours is checked below; a pixel takes up to 8 bytes.
        [[maybe_unused]] static const bool raised =
            (QImageReader::setAllocationLimit(static_cast<int>(mostPlanPixels * 8 >> 20)), true);
        m_buffer.setData(bytes);
        m_reader.setDevice(&m_buffer);
        m_reader.setAutoTransform(true);
        if (!QByteArrayList{"png", "jpeg", "tiff"}.contains(m_reader.format())) {
            fail("it is not a PNG, JPEG, TIFF, SVG, PDF or GeoJSON file");
        }
        m_pages = std::max(1, m_reader.imageCount());
        requirePage(page, m_pages);
        m_reader.jumpToImage(page);
        m_size = m_reader.size();
        if (m_size.isEmpty()) {
            fail("it is damaged");
        }
        if (m_reader.transformation().testFlag(QImageIOHandler::TransformationRotate90)) {
            m_size.transpose();
        }
    }

    int pageCount() const override { return m_pages; }
    QSizeF ownSize() const override { return m_size; }
    QSize pixelSize() const override { return m_size; }

    QImage render(QSize size) override
    {
        QImage image = m_reader.read();
        if (image.isNull()) {
            fail("it is damaged or cut short");
        }
        image.setDevicePixelRatio(1);
        return image.size() == size ? std::move(image)
                                    : image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }

private:
    QBuffer m_buffer;
    QImageReader m_reader;
    QSize m_size;
    int m_pages = 1;
};

class Svg : public Drawing {
public:
    explicit Svg(const QByteArray& bytes)
    {
        m_renderer.setFramesPerSecond(0);
        if (!m_renderer.load(safeSvg(bytes)) || m_renderer.viewBoxF().isEmpty()) {
            fail("it is not an SVG drawing");
        }
    }

    QSizeF ownSize() const override { return m_renderer.defaultSize(); }
    QSize pixelSize() const override { return fittedSize(m_renderer.viewBoxF().size(), 4096); }

    QImage render(QSize size) override
    {
        QImage image = whiteImage(size);
        QPainter painter(&image);
        m_renderer.render(&painter, image.rect());
        return image;
    }

private:
    QSvgRenderer m_renderer;
};

class Pdf : public Drawing {
public:
    Pdf(const QByteArray& bytes, int page) : m_page(page)
    {
        m_buffer.setData(bytes);
        m_buffer.open(QIODevice::ReadOnly);
        m_document.load(&m_buffer);
        if (m_document.error() == QPdfDocument::Error::IncorrectPassword) {
            fail("it is locked by a password: save a copy without one");
        }
        if (m_document.status() != QPdfDocument::Status::Ready) {
            fail("it is damaged, or is not a PDF");
        }
        requirePage(page, m_document.pageCount());
    }

    int pageCount() const override { return m_document.pageCount(); }
    QSizeF ownSize() const override { return m_document.pagePointSize(m_page); }
    /// An A0 sheet then has 5 pixels to the millimetre.
    QSize pixelSize() const override { return fittedSize(ownSize(), 6000); }

    QImage render(QSize size) override
    {
        QPdfDocumentRenderOptions options;
        options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
        QImage image = m_document.render(m_page, size, options);
        if (image.isNull()) {
            fail("page {} is damaged", m_page + 1);
        }
        return image;
    }

private:
    QBuffer m_buffer;
    QPdfDocument m_document{nullptr};
    int m_page;
};

} // namespace

std::unique_ptr<Drawing> openRaster(const QByteArray& bytes, int page)
{
    return std::make_unique<Raster>(bytes, page);
}

std::unique_ptr<Drawing> openSvg(const QByteArray& bytes)
{
    return std::make_unique<Svg>(bytes);
}

std::unique_ptr<Drawing> openPdf(const QByteArray& bytes, int page)
{
    return std::make_unique<Pdf>(bytes, page);
}

QSize fittedSize(QSizeF own, int longSide)
{
    if (!std::isnormal(own.width()) || !std::isnormal(own.height()) || own.isEmpty()) {
        fail("it has no width or no height");
    }
    return own.scaled(longSide, longSide, Qt::KeepAspectRatio).toSize().expandedTo({1, 1});
}

QImage whiteImage(QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    if (image.isNull()) {
        fail("there is not enough memory for {} x {} pixels", size.width(), size.height());
    }
    image.fill(Qt::white);
    return image;
}

} // namespace waypost
