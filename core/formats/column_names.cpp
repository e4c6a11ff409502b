#include "core/formats/column_names.h"

#include "core/base/text.h"
#include "core/formats/cells.h"
#include "core/site/transmitter_id.h"

namespace waypost {
namespace {

using Sureness = ColumnName::Sureness;

constexpr std::string_view longitudeNames = "longitude lon lng long";

/// Other names of each role, less spaces and punctuation.
constexpr std::pair<ColumnRole, std::string_view> otherNames[] = {
    {ColumnRole::X, "posx xpos positionx xposition coordx xcoord xcoordinate locx truex refx east easting"},
    {ColumnRole::Y, "posy ypos positiony yposition coordy ycoord ycoordinate locy truey refy north northing"},
    {ColumnRole::X, longitudeNames},
    {ColumnRole::Y, "latitude lat"},
    {ColumnRole::Z, "posz zpos positionz zposition coordz zcoord zcoordinate locz height altitude elevation"},
    {ColumnRole::Floor, "floorid floorname floorno floornumber storey story"},
    {ColumnRole::Building, "buildingid buildingname"},
    {ColumnRole::Time, "timestamp ts t datetime unixtime epoch tms"},
    {ColumnRole::Device, "deviceid devicename phone phoneid model"},
    {ColumnRole::Walk, "walkid path pathid trace trajectory"},
    {ColumnRole::Survey, "surveyname session"},
    {ColumnRole::Scan, "scanid scanno fingerprint fingerprintid sample sampleid"},
    {ColumnRole::Transmitter, "bssid mac macaddress address ap apid beacon beaconid anchor node tx"},
    {ColumnRole::Level, "rssi rss dbm signal signalstrength signallevel strength value"},
};

/// Words for what else a survey may record.
constexpr std::string_view otherThings =
    "rtt ftm tof distance dist range heading orientation direction azimuth yaw pitch roll angle channel "
    "frequency freq ssid los nlos accuracy error speed temperature temp humidity pressure battery noise snr "
    "lqi "
    "txpower acc accel gyro mag unnamed index idx row count comment comments note notes label";
constexpr std::string_view otherWholeNames =
    "id no nr n num number seq point pointid pointno rp rpid refpoint spaceid relativeposition userid user "
    "room zone location place name trial run split set";

bool isMacAddress(std::string_view id)
{
    return id.size() == 17 && std::ranges::count(id, ':') == 5;
}

std::optional<double> stepOf(ColumnRole role, std::string_view unit)
{
    using Steps = std::map<std::string_view, double>;
    static const Steps lengths{{"m", 1},      {"metres", 1},  {"meters", 1},   {"cm", 0.01},
                               {"mm", 0.001}, {"ft", 0.3048}, {"feet", 0.3048}};
    static const Steps times{{"s", 1000}, {"sec", 1000}, {"ms", 1}, {"us", 1e-3}, {"ns", 1e-6}};
    const Steps& steps = role == ColumnRole::Time ? times : lengths;
    const bool measured =
        role == ColumnRole::Time || role == ColumnRole::X || role == ColumnRole::Y || role == ColumnRole::Z;
    return measured && steps.contains(unit) ? std::optional(steps.at(unit)) : std::nullopt;
}

std::optional<ColumnName> namedRole(const std::string& word)
{
    if (const auto* own = std::find(columnRoleNames.begin() + 2, columnRoleNames.end(), word);
        own != columnRoleNames.end()) {
        return ColumnName{static_cast<ColumnRole>(own - columnRoleNames.begin()), Sureness::Plain};
    }
    for (const auto& [role, names] : otherNames) {
        if (isAmong(word, names)) {
            return ColumnName{
                .role = role, .sureness = Sureness::Likely, .isLongitude = names == longitudeNames};
        }
    }
    return std::nullopt;
}

ColumnName meaningOf(const std::string& lower)
{
    if (isMacAddress(transmitterId(lower))) {
        return {ColumnRole::Signal, Sureness::Plain};
    }
    const std::vector<std::string> words = wordsOf(lower);
    const std::string whole = joined(words, "");
    if (whole.empty() || isAmong(whole, otherWholeNames)) {
        return {ColumnRole::Ignore, Sureness::Likely};
    }
    if (const auto named = namedRole(whole)) {
        return *named;
    }
    if (auto named = namedRole(whole.substr(0, whole.size() - words.back().size()))) {
        named->step = stepOf(named->role, words.back());
        if (named->step || (named->role == ColumnRole::Level && words.back() == "dbm") ||
            (named->role == ColumnRole::Time && words.back() == "utc")) {
            return *named;
        }
    }
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(words, [&](const std::string& word) { return isAmong(word, list); });
    };
    if (has("rssi rss") || (has("dbm") && !has("noise txpower tx"))) {
        return {ColumnRole::Signal, Sureness::Plain};
    }
    return has(otherThings) ? ColumnName{ColumnRole::Ignore, Sureness::Likely} : ColumnName{};
}

} // namespace

ColumnName readColumnName(std::string_view name)
{
    for (const SignalUnit unit : {SignalUnit::Dbm, SignalUnit::Linear}) {
        if (const std::string ending = rawColumnName("", unit); name.ends_with(ending)) {
            return {ColumnRole::Signal,
                    Sureness::Plain,
                    {},
                    std::string(name.substr(0, name.size() - ending.size())),
                    unit};
        }
    }
    ColumnName meaning = meaningOf(lowerCase(trimmed(plainCharacters(name))));
    std::string lower = lowerCase(trimmed(name));
    if (lower.ends_with("(dbm)") || lower.ends_with("[dbm]")) {
        lower.resize(lower.size() - 5);
    }
    meaning.transmitter = transmitterId(lower);
    return meaning;
}

std::string rawColumnName(std::string_view transmitter, SignalUnit unit)
{
    return fmt::format("{} [raw {}]", transmitter, unitName(unit));
}

std::string markedSurveyName(const Survey& survey)
{
    // An empty mark ends a name that could itself pass for one with marks.
    return fmt::format("{}{}{}{}{}", survey.name, survey.name.ends_with(']') ? " []" : "",
                       survey.test ? " [test]" : "", survey.simulated ? " [simulated]" : "",
                       survey.enabled ? "" : " [off]");
}

Survey surveyFromMarkedName(std::string_view text)
{
    const auto take = [&](std::string_view mark) {
        const bool found = lowerCase(text).ends_with(mark);
        text.remove_suffix(found ? mark.size() : 0);
        return found;
    };
    Survey survey;
    survey.enabled = !take(" [off]");
    survey.simulated = take(" [simulated]");
    survey.test = take(" [test]");
    take(" []");
    survey.name = text;
    return survey;
}

} // namespace waypost
