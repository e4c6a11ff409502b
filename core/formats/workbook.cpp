#include "core/formats/workbook.h"

#include "core/base/text.h"
#include "core/formats/csv.h"
#include "core/formats/times.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

// Read here rather than by liborcus, whose 0.17 drops inline strings: streaming writers use nothing else.

namespace waypost {
namespace {

class Workbook {
public:
    Workbook(const NamedFile& file, const Task& task)
        : m_name(file.name), m_members(unpackArchive(file, task)), m_task(task)
    {
    }

    std::vector<WorkbookSheet> sheets()
    {
        std::map<QString, std::string> targets;
        forEachElement("_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            targets[attribute(xml, "Id")] = attribute(xml, "Target").toStdString();
        });
        std::vector<std::pair<std::string, std::string>> listed;
        forEachElement("workbook.xml", [&](QXmlStreamReader& xml) {
            if (xml.name() == u"sheet") {
                listed.emplace_back(attribute(xml, "name").toStdString(), targets[attribute(xml, "id")]);
                requireAtMost(listed.size(), mostWorkbookSheets, "sheets");
            } else if (xml.name() == u"workbookPr" &&
                       QStringList{"1", "true"}.contains(attribute(xml, "date1904"))) {
                m_daysTo1970 = 24'107;
            }
        });
        if (listed.empty()) {
            fail("{} is not an .xlsx workbook, or is locked by a password", m_name.string());
        }
        forEachElement("sharedStrings.xml", [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si") {
                m_strings.push_back(csvText(textWithin(xml)));
            }
        });
        readStyles();
        std::vector<WorkbookSheet> sheets;
        for (const auto& [name, target] : listed) {
            if (std::string csv = sheetCsv(target); !csv.empty()) {
                m_bytes += csv.size();
                sheets.push_back({name, std::move(csv)});
            }
        }
        return sheets;
    }

private:
    void requireAtMost(size_t count, size_t most, std::string_view things) const
    {
        if (count > most) {
            fail("{} has more {} than the limit of {}", m_name.string(), things, most);
        }
    }

    /// In any namespace.
    static QString attribute(const QXmlStreamReader& xml, const char* name)
    {
        for (const QXmlStreamAttribute& one : xml.attributes()) {
            if (one.name() == QLatin1String(name)) {
                return one.value().toString();
            }
        }
        return {};
    }

    /// The value or the runs of text in a cell or a shared string, less any formula or phonetic guide.
    static std::string textWithin(QXmlStreamReader& xml)
    {
        std::string text;
        for (int depth = 1; depth > 0 && !xml.atEnd();) {
            if (!xml.readNextStartElement()) {
                --depth;
            } else if (xml.name() == u"v" || xml.name() == u"t") {
                text += xml.readElementText().toStdString();
            } else if (xml.name() == u"is" || xml.name() == u"r") {
                ++depth;
            } else {
                xml.skipCurrentElement();
            }
        }
        return text;
    }

    /// `part` is a path within xl/, or from the root. A part that is absent has no elements. Nor has
    /// one that was read before, or many sheets could name one large part.
    void forEachElement(const Path& part, const std::function<void(QXmlStreamReader&)>& visit)
    {
        const Path name = m_name / (part.is_absolute() ? part.relative_path() : "xl" / part);
        const auto member = std::ranges::find(m_members, name, &NamedFile::name);
        if (member == m_members.end()) {
            return;
        }
        const std::string bytes = std::exchange(member->bytes, "<read/>");
        QXmlStreamReader xml(QByteArray::fromRawData(bytes.data(), std::ssize(bytes)));
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::DTD) { // its entities could expand a thousandfold
                xml.raiseError("a workbook has no document type");
            } else if (xml.isStartElement()) {
                m_task.checkpoint();
                visit(xml);
            }
        }
        if (xml.hasError()) {
            fail("{} is damaged: {}", name.string(), xml.errorString().toStdString());
        }
    }

    /// A date is a count of days that only its style marks as one.
    void readStyles()
    {
        static const QRegularExpression literal(R"re("[^"]*"|\[[^\]]*\]|\\.)re");
        static const QRegularExpression datePart("[ydh]", QRegularExpression::CaseInsensitiveOption);
        std::map<int, bool> ownFormats;
        bool ofCells = false;
        forEachElement("styles.xml", [&](QXmlStreamReader& xml) {
            const int format = attribute(xml, "numFmtId").toInt();
            ofCells = ofCells || xml.name() == u"cellXfs";
            if (xml.name() == u"numFmt") {
                ownFormats.emplace(format, attribute(xml, "formatCode").remove(literal).contains(datePart));
            } else if (xml.name() == u"xf" && ofCells) {
                m_isDateStyle.push_back(ownFormats.contains(format) ? ownFormats[format]
                                                                    : format >= 14 && format <= 22);
            }
        });
    }

    std::string cellCsv(QXmlStreamReader& xml) const
    {
        const QString type = attribute(xml, "t");
        const size_t style = attribute(xml, "s").toUInt();
        const std::string text = textWithin(xml);
        const auto number = parseNumber(text);
        if (type == "s" && number) {
            if (*number < 0 || *number >= m_strings.size()) {
                fail("{} is damaged: a cell's text is missing", m_name.string());
            }
            return m_strings[static_cast<size_t>(*number)];
        }
        if (!number || !(type.isEmpty() || type == "n")) {
            return text.empty() ? text : type == "b" ? (text == "1" ? "true" : "false") : csvText(text);
        }
        if (style < m_isDateStyle.size() && m_isDateStyle[style] && *number >= 0 && *number < 1e6) {
            const std::string time = isoTime(std::llround((*number - m_daysTo1970) * dayLength));
            return *number < 1 ? time.substr(time.find('T') + 1) : time;
        }
        return fmt::format("{}", *number);
    }

    /// Lines are the sheet's row numbers, and all are as wide as the widest.
    std::string sheetCsv(const Path& part)
    {
        std::map<size_t, std::map<size_t, std::string>> rows;
        size_t row = 0;
        size_t column = 0;
        size_t first = SIZE_MAX;
        size_t last = 0;
        size_t bytes = m_bytes;
        forEachElement(part, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"row") {
                row = std::max<size_t>(row + 1, attribute(xml, "r").toUInt());
                column = 0;
            } else if (xml.name() == u"c") {
                size_t named = 0; // from "AB12"
                for (const QChar c : attribute(xml, "r").left(3)) {
                    named = c >= 'A' && c <= 'Z' ? 26 * named + (c.unicode() - 'A' + 1) : named;
                }
                column = std::max(column + 1, named);
                if (std::string cell = cellCsv(xml); !cell.empty()) {
                    first = std::min(first, column);
                    last = std::max(last, column);
                    bytes += cell.size();
                    if (bytes + row * (last - first + 1) > mostWorkbookBytes) {
                        fail("The sheets of {} are larger than the limit of {} MiB", m_name.string(),
                             mostWorkbookBytes >> 20);
                    }
                    requireAtMost(row, mostWorkbookRows, "rows");
                    rows[row][column] = std::move(cell);
                }
            }
        });
        std::string csv;
        size_t line = 1;
        for (const auto& [number, cells] : rows) {
            csv.append(std::max(number, line) - line, '\n');
            line = number;
            size_t at = first;
            for (const auto& [index, cell] : cells) {
                csv.append(index - std::exchange(at, index), ',') += cell;
            }
            csv.append(last - at, ',');
        }
        return csv;
    }

    Path m_name;
    std::vector<NamedFile> m_members;
    const Task& m_task;
    std::vector<std::string> m_strings;
    std::vector<bool> m_isDateStyle;
    double m_daysTo1970 = spreadsheetDaysTo1970;
    size_t m_bytes = 0; ///< of the sheets so far
};

} // namespace

std::vector<WorkbookSheet> readWorkbook(const NamedFile& file, const Task& task)
{
    return Workbook(file, task).sheets();
}

} // namespace waypost
