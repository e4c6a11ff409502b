#include "core/formats/plain_table.h"
#include "core/formats/sheet.h"
#include "core/formats/source.h"
#include "core/plans/plan_file.h"
#include "tests/faults/confined.h"
#include "tests/support/archives.h"

#include <QBuffer>
#include <QtEndian>

#include <zlib.h>

namespace waypost {
namespace {

std::string repeated(const QByteArray& text, qsizetype times)
{
    return text.repeated(times).toStdString();
}

std::string gzipOf(const std::string& bytes)
{
    const testing::Scratch scratch;
    gzFile file = gzopen((scratch / "packed").c_str(), "wb");
    gzwrite(file, bytes.data(), bytes.size());
    gzclose(file);
    return readFile(scratch / "packed");
}

/// Gzip files may be joined end to end, so this takes no time to make.
std::string gigabytesOfZeros()
{
    return repeated(QByteArray::fromStdString(gzipOf(std::string(8 << 20, '\0'))), 1024);
}

std::string workbookOf(const std::string& sheet)
{
    return testing::zipOf({{"xl/workbook.xml", "<w><sheet name='A' id='1'/></w>"},
                           {"xl/_rels/workbook.xml.rels", "<all><one Id='1' Target='a.xml'/></all>"},
                           {"xl/a.xml", sheet}});
}

/// A header that promises this size, and a single pixel.
std::string pngClaiming(quint32 width, quint32 height)
{
    QImage pixel(1, 1, QImage::Format_RGB32);
    pixel.fill(Qt::white);
    QBuffer buffer;
    pixel.save(&buffer, "PNG");
    std::string png = buffer.data().toStdString();
    qToBigEndian(width, &png[16]);
    qToBigEndian(height, &png[20]);
    qToBigEndian<quint32>(crc32(0, reinterpret_cast<const Bytef*>(&png[12]), 17), &png[29]);
    return png;
}

std::string svgOf(const std::string& body)
{
    return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
           "viewBox='0 0 9 9'>" +
           body + "</svg>";
}

/// Each group uses the one before it `copies` times.
std::string svgOfCopies(int groups, int copies)
{
    std::string body = "<rect id='0' width='9' height='9'/>";
    for (int group = 1; group <= groups; ++group) {
        body += fmt::format("<g id='{}'>{}</g>", group,
                            repeated(fmt::format("<use xlink:href='#{}'/>", group - 1).c_str(), copies));
    }
    return svgOf(body);
}

/// XML in which &big; stands for 4,000 characters.
std::string withBigEntity(const std::string& xml)
{
    return fmt::format("<!DOCTYPE x [<!ENTITY big '{}'>]>{}", std::string(4000, 'x'), xml);
}

} // namespace

/// Input past each limit of docs/limits.md is refused by name, within a cap on memory and time.
class LimitsTest : public QObject {
    Q_OBJECT

    testing::CliResult importing(const QString& name, const std::string& bytes, size_t paddedTo = 0) const
    {
        const Path path = m_scratch / name.toStdString();
        writeFile(path, bytes);
        std::filesystem::resize_file(path, std::max(bytes.size(), paddedTo));
        return run(QString("import site.waypost --dry-run ") + (isPlanFile(path) ? "--plan " : "") + name);
    }

    testing::CliResult run(const QString& command) const
    {
        return testing::runConfined(m_scratch / "", command);
    }

    testing::Scratch m_scratch;

private slots:
    void fileSizes()
    {
        VERIFY_REFUSED(importing("huge.csv", "x,y,a\n", mostSourceBytes + 1), "more than 4 GiB");
        VERIFY_REFUSED(importing("huge.pdf", "%PDF-1.4\n", mostPlanBytes + 1), "limit of 256 MiB");
        VERIFY_REFUSED(run("locate huge.csv huge.csv -o fixes.csv"), "limit of 4 GiB");
    }

    void runningOutOfMemoryIsSaidInWords()
    {
#ifdef WAYPOST_SANITIZED
        QSKIP("A sanitizer needs its memory uncapped");
#endif
        VERIFY_REFUSED(importing("large.csv", "x,y,a\n", size_t{1} << 30), "not enough memory");
    }

    void archives()
    {
        const std::string bomb = gigabytesOfZeros();
        VERIFY_REFUSED(importing("a.csv.gz", bomb), "1000 times");
        VERIFY_REFUSED(importing("a.zip", testing::zipOf({{"a.csv.gz", bomb}})), "1000 times");
        std::string nest = "x,y,a\n1,2,-50\n";
        for (int depth = 0; depth <= deepestArchive; ++depth) {
            QVERIFY(depth < deepestArchive || importing("a.zip", nest).exitCode == 0);
            nest = testing::zipOf({{"a.zip", nest}});
        }
        VERIFY_REFUSED(importing("a.zip", nest), "more archives than the limit of 4");
    }

    void archivesThatExpandToNothingKept()
    {
        // Zeros are an empty tar.
        const std::vector<NamedFile> empties(1000, {"a.tar.gz", gzipOf(std::string(8 << 20, '\0'))});
        VERIFY_REFUSED(importing("a.zip", testing::zipOf(empties)), "1000 times");
    }

    void tables()
    {
        VERIFY_REFUSED(importing("a.csv", "a" + std::string(mostColumns, ',') + "\n-50,"), "limit of 100000");
        VERIFY_REFUSED(importing("a.csv", "a" + std::string(mostRows + 1, '\n')), "limit of 100 million");
        std::string rows = "x,y,floor,a\n";
        for (int floor = 0; floor <= 500; ++floor) {
            rows += fmt::format("0,0,{},-50\n", floor);
        }
        VERIFY_REFUSED(importing("a.csv", rows), "more floors than the limit of 500");
    }

    void aTableTooWideForColumnsExportsWithinTheLimits()
    {
        ScanTable table{.surveys = {{.name = "wide"}}};
        for (size_t scan = 0; scan < 100; ++scan) {
            std::vector<Reading> readings;
            for (size_t i = 0; i < mostColumns / 100; ++i) { // -110 would pass for "not heard"
                readings.push_back(
                    {table.transmitters.intern(fmt::format("t{}-{}", scan, i)), i % 2 ? -50.F : -110.F});
            }
            table.append({}, std::move(readings));
        }
        writeFile(m_scratch / "wide.csv", plainTable(table));
        const ScanTable again = readSource(m_scratch / "wide.csv").table;
        QVERIFY(again.transmitters == table.transmitters && again.fingerprints == table.fingerprints);
    }

    void workbooks()
    {
        const std::string cell = "<c t='str'><v>" + repeated("&big;", 500'000) + "</v></c>";
        VERIFY_REFUSED(importing("a.xlsx", workbookOf(withBigEntity("<row>" + cell + "</row>"))),
                       "document type");
        VERIFY_REFUSED(importing("a.xlsx", workbookOf("<row r='500000000'><c><v>1</v></c></row>")),
                       "limit of");
        VERIFY_REFUSED(importing("a.xlsx", workbookOf("<s><row><c><v>1</v></c></row><row r='1000000'>"
                                                      "<c r='XFD1000000'><v>1</v></c></row></s>")),
                       "limit of 512 MiB");
    }

    void jsonNesting()
    {
        const std::string deep = "{\"s\":" + std::string(1'000'000, '[');
        VERIFY_REFUSED(importing("a.json", deep), "nested");
        VERIFY_REFUSED(importing("a.geojson", deep), "nested");
    }

    void imagePixels()
    {
        VERIFY_REFUSED(importing("a.png", pngClaiming(20'000, 20'000)), "the limit is 150 million");
        VERIFY_REFUSED(importing("a.png", pngClaiming(32'001, 1)), "32000 a side");
    }

    void drawings()
    {
        VERIFY_REFUSED(importing("a.svg", svgOf(repeated("<g>", 100'000))), "limit of 200");
        VERIFY_REFUSED(importing("a.svg", svgOfCopies(20'000, 1)), "limit of 200");
        VERIFY_REFUSED(importing("a.svg", svgOfCopies(3, 1000)), "limit of 5 million");
        VERIFY_REFUSED(importing("a.svg", svgOf("<g id='a'><use href='#a'/></g>")), "limit of 200");
        VERIFY_REFUSED(
            importing("a.svg", withBigEntity(svgOf("<text>" + repeated("&big;", 500'000) + "</text>"))),
            "entity expansion limit");
        QCOMPARE(importing("a.svg", svgOfCopies(2, 10)).exitCode, 0);
    }

    /// A colleague's plan must not bring this computer's pictures into a report.
    void aDrawingReadsNoOtherFile()
    {
        QImage secret(4, 4, QImage::Format_RGB32);
        secret.fill(Qt::red);
        const std::string file = m_scratch / "secret.png";
        secret.save(file.c_str());
        const auto showing = [](const std::string& link) {
            return svgOf(fmt::format("<rect/><image width='9' height='9' xlink:href='{}'/>", link));
        };
        VERIFY_REFUSED(importing("a.svg", svgOf("<image xlink:href='" + file + "'/>")), "embed");
        const auto middleOf = [&](const std::string& link) {
            const Plan stored{.fileName = "a.svg",
                              .file = std::make_shared<const std::string>(showing(link))};
            return renderPlan(stored, {9, 9}).pixelColor(4, 4);
        };
        QCOMPARE(middleOf(file), Qt::white);
        QCOMPARE(middleOf("data:image/png;base64," +
                          QByteArray::fromStdString(readFile(file)).toBase64().toStdString()),
                 Qt::red);
    }
};

WAYPOST_SUITE(LimitsTest)

} // namespace waypost

#include "limits_test.moc"
