#include "core/plans/safe_svg.h"

#include "core/base/error.h"
#include "core/plans/plan_file.h"

#include <QHash>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

#include <algorithm>

namespace waypost {
namespace {

constexpr size_t deepestElement = 200; // Qt draws by recursion
constexpr size_t mostDrawnElements = 5'000'000;

/// Which elements draw which others, as their children or by <use>.
class SvgOutline {
public:
    void open(const QString& id, const QString& used)
    {
        requireDepth(m_open.size());
        requireCount(m_elements.size());
        m_elements[m_open.back()].children.push_back(m_elements.size());
        m_open.push_back(m_elements.size());
        if (!id.isEmpty()) {
            m_namesakes[id].push_back(m_elements.size());
        }
        m_elements.push_back({.used = used});
    }

    void close() { m_open.pop_back(); }
    void requireDrawable() { measure(0, 0); }

private:
    struct Element {
        std::vector<size_t> children;
        QString used;
        size_t drawn = 0;  ///< itself and all below it; 0 until measured
        size_t height = 0; ///< levels below it
    };

    static void requireDepth(size_t depth)
    {
        if (depth > deepestElement) {
            fail("its elements nest, or use each other, deeper than the limit of {}", deepestElement);
        }
    }

    static void requireCount(size_t count)
    {
        if (count > mostDrawnElements) {
            fail("with its copies, it has more elements than the limit of {} million",
                 mostDrawnElements / 1'000'000);
        }
    }

    const Element& measure(size_t index, size_t depth)
    {
        Element& element = m_elements[index];
        requireDepth(depth + element.height); // a circle of uses ends here too
        if (element.drawn == 0) {
            size_t drawn = 1;
            for (const auto& members : {element.children, m_namesakes.value(element.used)}) {
                for (const size_t member : members) {
                    const Element& below = measure(member, depth + 1);
                    element.height = std::max(element.height, below.height + 1);
                    requireCount(drawn += below.drawn);
                }
            }
            element.drawn = drawn;
        }
        return element;
    }

    std::vector<Element> m_elements{1}; ///< the first is the document
    std::vector<size_t> m_open{0};
    QHash<QString, std::vector<size_t>> m_namesakes;
};

/// Copies elements and text, and so leaves out style sheets that are linked by a processing instruction.
class SvgCopier {
public:
    explicit SvgCopier(const QByteArray& bytes) : m_reader(bytes)
    {
        m_reader.setNamespaceProcessing(false); // as Qt's renderer reads it
        // Some editors do write entities. All together, they may not expand past the limit for a file.
        m_reader.setEntityExpansionLimit(static_cast<int>(mostPlanBytes / 4 / (bytes.count('&') + 1)));
    }

    QByteArray copy()
    {
        while (!m_reader.atEnd()) {
            if (m_reader.readNext() == QXmlStreamReader::StartElement) {
                copyStart();
            } else if (m_reader.isEndElement()) {
                m_writer.writeEndElement();
                m_outline.close();
            } else if (m_reader.isCharacters()) {
                m_writer.writeCharacters(m_reader.text().toString());
            }
        }
        if (m_reader.hasError()) {
            fail("line {}: {}", m_reader.lineNumber(), m_reader.errorString().toStdString());
        }
        if (!m_draws && !m_linked.isEmpty()) {
            fail("it only links to the picture {}: load that, or embed it", m_linked.left(200).toStdString());
        }
        m_outline.requireDrawable();
        return m_copy;
    }

private:
    void copyStart()
    {
        static const QStringList shapes{"path", "rect",     "circle",  "ellipse",
                                        "line", "polyline", "polygon", "text"};
        const QStringView tag = m_reader.name();
        m_draws = m_draws || shapes.contains(tag);
        m_writer.writeStartElement(m_reader.qualifiedName().toString());
        QString id;
        QString used;
        for (const QXmlStreamAttribute& attribute : m_reader.attributes()) {
            const QString name = attribute.qualifiedName().toString();
            const QString value = attribute.value().toString();
            if (name == "id" || (name == "xml:id" && id.isEmpty())) {
                id = value;
            } else if (name.endsWith("href") && tag == u"use") {
                used = name == "xlink:href" || used.isEmpty() ? value.mid(1) : used;
            } else if (name.endsWith("href") && tag == u"image") {
                if (!value.trimmed().startsWith("data:")) {
                    m_linked = value;
                    continue;
                }
                m_draws = true;
            }
            m_writer.writeAttribute(name, value);
        }
        m_outline.open(id, used);
    }

    QXmlStreamReader m_reader;
    QByteArray m_copy;
    QXmlStreamWriter m_writer{&m_copy};
    SvgOutline m_outline;
    bool m_draws = false;
    QString m_linked;
};

} // namespace

QByteArray safeSvg(const QByteArray& bytes)
{
    return SvgCopier(bytes).copy();
}

} // namespace waypost
