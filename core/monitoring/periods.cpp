#include "core/monitoring/periods.h"

#include "core/base/error.h"

#include <chrono>
#include <map>

namespace waypost {
namespace {

using std::chrono::sys_days;

sys_days utcDayOf(Timestamp time)
{
    return std::chrono::floor<std::chrono::days>(std::chrono::sys_time(std::chrono::milliseconds(time)));
}

sys_days firstDayOf(sys_days day, PeriodBy span)
{
    const std::chrono::year_month_day date(day);
    return span == PeriodBy::Month  ? sys_days(date.year() / date.month() / 1)
           : span == PeriodBy::Week ? day - (std::chrono::weekday(day) - std::chrono::Monday)
                                    : day;
}

void absorb(Period& period, std::span<const uint32_t> rows, std::optional<Timestamp> time)
{
    period.rows.insert(period.rows.end(), rows.begin(), rows.end());
    if (time) {
        period.time = std::min(*time, period.time.value_or(*time));
    }
}

std::vector<Period> periodsBySpan(const ScanTable& table, PeriodBy span)
{
    std::map<sys_days, Period> byDay;
    std::vector<uint32_t> undated;
    for (uint32_t row = 0; row < table.size(); ++row) {
        if (const auto time = table.scans[row].time) {
            absorb(byDay[firstDayOf(utcDayOf(*time), span)], {&row, 1}, time);
        } else {
            undated.push_back(row);
        }
    }
    std::vector<Period> periods;
    if (!undated.empty()) {
        periods.push_back({.name = "Undated", .rows = std::move(undated)});
    }
    for (auto& [day, period] : byDay) {
        const std::chrono::year_month_day date(day);
        period.name =
            fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
        periods.push_back(std::move(period));
    }
    return periods;
}

std::vector<Period> periodsBySurvey(const ScanTable& table)
{
    struct Span : Period {
        std::optional<Timestamp> end;
    };
    std::vector<Span> surveys(table.surveys.size());
    for (uint32_t row = 0; row < table.size(); ++row) {
        const Scan& scan = table.scans[row];
        Span& survey = surveys[scan.survey];
        survey.name = table.surveys[scan.survey].name;
        survey.end = std::max(survey.end, scan.time);
        absorb(survey, {&row, 1}, scan.time);
    }
    std::erase_if(surveys, [](const Span& survey) { return survey.rows.empty(); });
    // If any has no dates, the order in which they were added is all there is to go by.
    const bool isDated =
        std::ranges::all_of(surveys, [](const Span& survey) { return survey.time.has_value(); });
    if (isDated) {
        std::ranges::stable_sort(surveys, {}, &Span::time);
    }
    std::vector<Period> periods;
    std::optional<Timestamp> end;
    for (const Span& survey : surveys) {
        if (isDated && end && utcDayOf(*survey.time) <= utcDayOf(*end)) {
            periods.back().name += ", " + survey.name;
        } else {
            periods.push_back({survey.name});
        }
        absorb(periods.back(), survey.rows, survey.time);
        end = std::max(end, survey.end);
    }
    return periods;
}

/// The first period must have scans to train on, so any before those join it.
std::vector<Period> periodsFromTheFirstSurvey(const ScanTable& table, PeriodBy by)
{
    std::vector<Period> periods = by == PeriodBy::Survey ? periodsBySurvey(table) : periodsBySpan(table, by);
    const auto teaches = [&](uint32_t row) {
        return table.scans[row].position && !table.surveys[table.scans[row].survey].test;
    };
    std::vector<Period> kept;
    bool isSurveyed = false;
    for (Period& period : periods) {
        if (kept.empty() || isSurveyed) {
            kept.emplace_back();
        }
        kept.back().name = std::move(period.name);
        absorb(kept.back(), period.rows, period.time);
        isSurveyed = isSurveyed || std::ranges::any_of(period.rows, teaches);
    }
    return kept;
}

} // namespace

std::vector<Period> periodsOf(const ScanTable& table, PeriodBy by)
{
    if (by == PeriodBy::Automatic) {
        for (const PeriodBy each : {PeriodBy::Survey, PeriodBy::Month, PeriodBy::Week}) {
            if (auto periods = periodsFromTheFirstSurvey(table, each);
                periods.size() > 1 && periods.size() <= mostPeriods) {
                return periods;
            }
        }
        by = PeriodBy::Day;
    }
    std::vector<Period> periods = periodsFromTheFirstSurvey(table, by);
    if (periods.size() > mostPeriods) {
        fail("The scans fall into {} periods, and the limit is {}: choose longer ones", periods.size(),
             mostPeriods);
    }
    return periods;
}

} // namespace waypost
