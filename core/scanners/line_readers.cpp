#include "core/scanners/line_readers.h"

#include "core/base/error.h"
#include "core/base/statistics.h"
#include "core/base/text.h"
#include "core/site/heard.h"
#include "core/site/transmitter_id.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <numeric>

namespace waypost {
namespace {

std::string excerptOf(const QString& line)
{
    constexpr qsizetype shown = 40;
    static const QRegularExpression unprintable(R"(\p{C})");
    return line.left(shown).replace(unprintable, "?").toStdString() + (line.size() > shown ? "..." : "");
}

/// Reads `id=value id=value ...`. A line of "-" has none.
std::vector<Heard> readPairs(const QString& line)
{
    static const QRegularExpression pair(
        R"(([^\s=,;"\p{C}\x{fffd}]{1,200})\s*=\s*([-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?)(?:\s*dBm)?(?:[\s,;]+|$))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Heard> pairs;
    for (qsizetype at = 0; at < line.size() && line != "-";) {
        const auto match = pair.match(line, at, QRegularExpression::NormalMatch,
                                      QRegularExpression::AnchorAtOffsetMatchOption);
        const auto value = parseNumber(match.captured(2).replace(',', '.').toStdString());
        if (!value || std::abs(*value) > 1e30) {
            fail("\"{}\" is not id=value", excerptOf(line.mid(at)));
        }
        pairs.push_back({transmitterId(match.captured(1).toStdString()), static_cast<float>(*value)});
        at = match.capturedEnd();
    }
    return pairs;
}

class LevelsReader : public LineReader {
public:
    explicit LevelsReader(Timestamp now) : m_previous(now) {}

    Result read(const QString& line, Timestamp now) override
    {
        // The device measured at some time since its last line.
        constexpr Timestamp longestScan = 5000;
        const Timestamp started = std::max(std::exchange(m_previous, now), now - longestScan);
        LiveScan scan{.started = started, .time = std::midpoint(started, now), .heard = readPairs(line)};
        for (const Heard& heard : scan.heard) {
            if (!isPlausibleDbm(heard.level)) {
                fail("{} is {}, but must be in dBm, such as -67", heard.transmitter, heard.level);
            }
        }
        return {std::move(scan)};
    }

private:
    Timestamp m_previous;
};

class LightReader : public LineReader {
public:
    LightReader(int lines, Timestamp now) : m_wanted(lines), m_started(now) {}

    Result read(const QString& line, Timestamp now) override
    {
        const std::vector<Heard> pairs = readPairs(line);
        if (m_values.size() + m_dark.size() > mostReadingsHeard) {
            *this = LightReader(m_wanted, now);
            fail("a scan may have at most {} ids", mostReadingsHeard);
        }
        for (const Heard& pair : pairs) {
            if (isDark(pair)) {
                m_dark[photodiodeOf(pair)] = pair.level;
            }
        }
        for (const Heard& pair : pairs) {
            if (!isDark(pair)) {
                m_values[pair.transmitter].push_back(pair.level - m_dark[photodiodeOf(pair)]);
            }
        }
        const bool onlyDark = !pairs.empty() && std::ranges::all_of(pairs, isDark);
        return !onlyDark && ++m_lines >= m_wanted ? Result{takeScan(now)} : Result();
    }

private:
    static bool isDark(const Heard& pair)
    {
        return pair.transmitter == "dark" || pair.transmitter.starts_with("dark/");
    }

    /// Empty if the device has only one, and does not name it.
    static std::string photodiodeOf(const Heard& pair)
    {
        return pair.transmitter.substr(std::min(pair.transmitter.find('/'), pair.transmitter.size()));
    }

    /// Without the highest and the lowest tenth, which hold the flicker and the passing shadows.
    static double trimmedMean(std::vector<double>& values)
    {
        std::ranges::sort(values);
        const size_t cut = values.size() / 10;
        return meanOf(std::span(values).subspan(cut, values.size() - 2 * cut));
    }

    LiveScan takeScan(Timestamp now)
    {
        LiveScan scan{
            .started = m_started, .time = std::midpoint(m_started, now), .unit = SignalUnit::Linear};
        size_t most = 0;
        for (const auto& [id, values] : m_values) {
            most = std::max(most, values.size());
        }
        for (auto& [id, values] : m_values) {
            // An id that came only now and then is line noise.
            if (const double level = trimmedMean(values); level > 0 && 2 * values.size() >= most) {
                scan.heard.push_back({id, static_cast<float>(level)});
            }
        }
        m_values.clear();
        m_lines = 0;
        m_started = now;
        return scan;
    }

    int m_wanted;
    Timestamp m_started;
    int m_lines = 0;
    std::map<std::string, float> m_dark; ///< the latest, by photodiode
    std::map<std::string, std::vector<double>> m_values;
};

class EspAtReader : public LineReader {
public:
    explicit EspAtReader(Timestamp now) : m_scan{.started = now} {}

    /// Only a station can scan.
    QByteArray firstCommand() const override { return "AT+CWMODE=1\r\n"; }

    Result read(const QString& line, Timestamp now) override
    {
        if (line.startsWith("+CWLAP:", Qt::CaseInsensitive)) {
            addAccessPoint(line);
        } else if (line == "OK") {
            return finishList(now);
        } else if (line == "ready") { // it has restarted
            *this = EspAtReader(now);
            return {.command = firstCommand()};
        } else if (line == "ERROR") {
            *this = EspAtReader(now);
            fail("the device answered ERROR");
        }
        return {}; // an echo, or news of its connection
    }

private:
    void addAccessPoint(const QString& line)
    {
        // The network's name is not escaped, so the last address on the line marks its end.
        static const QRegularExpression entry(
            R"re(:\(\d+,"(.*)",(-\d{1,3}),"((?:[[:xdigit:]]{2}[:-]){5}[[:xdigit:]]{2})"[-,\d]*\)$)re");
        const auto match = entry.match(line);
        const float level = match.captured(2).toFloat();
        if (!match.hasMatch() || !isPlausibleDbm(level) || m_scan.heard.size() == mostReadingsHeard) {
            m_damaged = true;
            fail("\"{}\" is not +CWLAP:(ecn,\"ssid\",rssi,\"mac\",...)", excerptOf(line));
        }
        m_scan.heard.push_back(
            {transmitterId(match.captured(3).toStdString()), level, match.captured(1).toStdString()});
    }

    Result finishList(Timestamp now)
    {
        Result result{.command = "AT+CWLAP\r\n"};
        if ((m_asked || !m_scan.heard.empty()) && !m_damaged) {
            m_scan.time = std::midpoint(m_scan.started, now);
            result.scan = m_scan;
        }
        *this = EspAtReader(now);
        m_asked = true;
        return result;
    }

    LiveScan m_scan;
    bool m_asked = false;   ///< for a list, so that an OK alone means "heard nothing"
    bool m_damaged = false; ///< a list with an entry missing would pass for one that did not hear it
};

} // namespace

std::unique_ptr<LineReader> makeLineReader(LineFormat format, int lightLines, Timestamp now)
{
    if (format == LineFormat::EspAt) {
        return std::make_unique<EspAtReader>(now);
    }
    if (format == LineFormat::Light) {
        return std::make_unique<LightReader>(lightLines, now);
    }
    return std::make_unique<LevelsReader>(now);
}

} // namespace waypost
