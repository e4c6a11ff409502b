#include "core/formats/times.h"

#include "core/base/text.h"
#include "core/formats/cells.h"

#include <QRegularExpression>

namespace waypost {
namespace {

std::optional<Timestamp> midnightOf(int year, int month, int day)
{
    using namespace std::chrono;
    const year_month_day date = std::chrono::year(year) / month / day;
    if (month > 12 || day > 31 || year < 1900 || year > 2200 || !date.ok()) {
        return std::nullopt;
    }
    return sys_days(date).time_since_epoch().count() * dayLength;
}

std::optional<Timestamp> sinceMidnight(int hour, int minute, double second)
{
    if (hour > 24 || minute > 59 || second >= 61) {
        return std::nullopt;
    }
    return (hour * 60LL + minute) * 60'000 + std::llround(second * 1000);
}

std::optional<Timestamp> sumOf(std::optional<Timestamp> a, std::optional<Timestamp> b)
{
    return a && b ? std::optional(*a + *b) : std::nullopt;
}

/// 20190219, 201902191528, 20190219152821 or 20190219152821980. The last does not fit a double.
std::optional<Timestamp> packedTime(std::string_view digits)
{
    if (!std::ranges::count(std::array<size_t, 4>{8, 12, 14, 17}, digits.size()) ||
        digits.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    const auto part = [&](size_t start, size_t count) {
        return static_cast<int>(start < digits.size() ? *parseNumber(digits.substr(start, count)) : 0);
    };
    return sumOf(midnightOf(part(0, 4), part(4, 2), part(6, 2)),
                 sinceMidnight(part(8, 2), part(10, 2), part(12, 2) + part(14, 3) / 1000.0));
}

std::optional<Timestamp> plausibleTime(double milliseconds)
{
    constexpr double year2200 = 7.3e12;
    return std::abs(milliseconds) < year2200 ? std::optional<Timestamp>(std::llround(milliseconds))
                                             : std::nullopt;
}

/// In seconds, milliseconds, microseconds or nanoseconds, told apart by size.
std::optional<Timestamp> unixTime(double count)
{
    return plausibleTime(count >= 1e17   ? count / 1e6
                         : count >= 1e14 ? count / 1e3
                         : count >= 1e11 ? count
                                         : count * 1e3);
}

/// Takes the time of day, and its zone, out of `text`. 0 if there is none.
std::optional<Timestamp> takeTimeOfDay(QString& text)
{
    static const QRegularExpression pattern(
        R"((?|t?(?<!\d)(\d\d?):(\d\d)(?::(\d\d(?:[.,]\d+)?))?|t(\d\d)(\d\d)(\d\d(?:[.,]\d+)?)))"
        R"(\s*(?:([ap])\.?m\b\.?)?\s*(?:z\b|utc|gmt)?\s*(?:([+-])(\d\d?):?(\d\d)?)?)",
        QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return 0;
    }
    int hour = match.captured(1).toInt();
    if (!match.captured(4).isEmpty()) {
        hour = hour % 12 + (match.captured(4) == "p" ? 12 : 0);
    }
    const Timestamp east = (match.captured(6).toInt() * 60LL + match.captured(7).toInt()) * 60'000;
    const auto time =
        sumOf(sinceMidnight(hour, match.captured(2).toInt(), match.captured(3).replace(',', '.').toDouble()),
              match.captured(5) == "-" ? east : -east);
    text.replace(match.capturedStart(), match.capturedLength(), ' ');
    return time;
}

TimeReadings readDate(std::string_view text)
{
    constexpr std::array<std::string_view, 12> months{"jan", "feb", "mar", "apr", "may", "jun",
                                                      "jul", "aug", "sep", "oct", "nov", "dec"};
    const auto same = [](std::optional<Timestamp> time) { return TimeReadings{time, time}; };
    std::vector<int> numbers;
    int month = 0;
    for (const std::string& word : wordsOf(text)) {
        const std::string start = word.substr(0, 3);
        if (const auto packed = packedTime(word)) {
            return same(packed);
        }
        if (const auto number = parseNumber(word); number && word.size() <= 4) {
            numbers.push_back(static_cast<int>(*number));
        } else if (const auto* named = std::ranges::find(months, start); named != months.end()) {
            month = static_cast<int>(named - months.begin()) + 1;
        } else if (!isAmong(start, "mon tue wed thu fri sat sun st nd rd th at of")) {
            return {};
        }
    }
    const auto year = [](int number) {
        return number >= 100 ? number : number + (number < 70 ? 2000 : 1900);
    };
    if (month > 0 && numbers.size() == 2) {
        return same(numbers[0] > 31 ? midnightOf(numbers[0], month, numbers[1])
                                    : midnightOf(year(numbers[1]), month, numbers[0]));
    }
    if (month > 0 || numbers.size() != 3) {
        return {};
    }
    if (numbers[0] > 31) {
        return same(midnightOf(year(numbers[0]), numbers[1], numbers[2]));
    }
    const auto dayFirst = midnightOf(year(numbers[2]), numbers[1], numbers[0]);
    const bool dotted = text.find('.') != std::string_view::npos; // no custom puts the month first with dots
    return {dayFirst, dotted ? dayFirst : midnightOf(year(numbers[2]), numbers[0], numbers[1])};
}

} // namespace

TimeReadings readTime(std::string_view text, std::optional<double> step)
{
    constexpr size_t longestTime = 80;
    text = trimmed(text);
    if (const auto number = cellNumber(text)) {
        const auto packed = packedTime(text);
        const auto time = step == dayLength ? plausibleTime((*number - spreadsheetDaysTo1970) * dayLength)
                          : step            ? plausibleTime(*number * *step)
                          : packed          ? packed
                                            : unixTime(*number);
        return {time, time};
    }
    if (text.empty() || text.size() > longestTime) {
        return {};
    }
    QString rest = QString::fromUtf8(text).toLower();
    const auto timeOfDay = takeTimeOfDay(rest);
    const TimeReadings date = rest.trimmed().isEmpty() ? TimeReadings{0, 0} : readDate(rest.toStdString());
    return {sumOf(date.dayFirst, timeOfDay), sumOf(date.monthFirst, timeOfDay)};
}

std::string dateWithClock(std::string_view date, std::string_view clock)
{
    for (const std::string_view midnight : {"T00:00:00Z", "T00:00:00", " 00:00:00", " 00:00", " 0:00"}) {
        date.remove_suffix(date.ends_with(midnight) ? midnight.size() : 0);
    }
    return fmt::format("{} {}", date, clock);
}

std::string isoTime(Timestamp time)
{
    using namespace std::chrono;
    const sys_time<milliseconds> moment{milliseconds(time)};
    const year_month_day date(floor<days>(moment));
    const hh_mm_ss clock(moment - floor<days>(moment));
    const auto fraction = clock.subseconds().count();
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}{}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count(),
                       fraction == 0 ? "" : fmt::format(".{:03}", fraction));
}

} // namespace waypost
