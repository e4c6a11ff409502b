#include "core/calibration/moving.h"

#include "core/base/text.h"

#include <array>
#include <set>

namespace waypost {
namespace {

constexpr size_t strongestPlaces = 12;
constexpr size_t mostOfThem = 7; // so that neither a few misplaced points nor one relocation count as moving

struct Sighting {
    double level = 0;
    Position at;
    uint32_t device = 0;
};

double radiusHoldingMost(const Position& centre, std::span<const Position> places)
{
    std::vector<double> distances;
    for (const Position& place : places) {
        distances.push_back(distance(centre, place));
    }
    std::ranges::nth_element(distances, distances.begin() + mostOfThem - 1);
    return distances[mostOfThem - 1];
}

/// Empty unless there are enough, and most are so strong that the transmitter must have been near.
std::vector<Position> strongestOf(std::vector<Sighting>& sightings)
{
    constexpr double nearLevel = -55;
    std::ranges::stable_sort(sightings, std::greater(), &Sighting::level);
    constexpr int mostAlike = 2; // a phone's cache carries one level along, place after place
    std::map<std::pair<uint32_t, double>, int> alike;
    std::vector<Position> places;
    for (const Sighting& sighting : sightings) {
        if (places.size() == strongestPlaces || (places.size() < mostOfThem && sighting.level < nearLevel)) {
            break;
        }
        if (std::ranges::find(places, sighting.at) == places.end() &&
            ++alike[{sighting.device, sighting.level}] <= mostAlike) {
            places.push_back(sighting.at);
        }
    }
    return places.size() == strongestPlaces ? places : std::vector<Position>();
}

} // namespace

std::map<uint32_t, double> findMoving(std::span<const Visit> visits, size_t transmitterCount)
{
    constexpr double strongLevel = -60;
    constexpr double widestFixed = 12; // metres
    constexpr double looseness = 2;    // in a sparse survey, even the nearest places are far apart

    std::vector<std::vector<Sighting>> sightings(transmitterCount);
    std::set<Position> distinct;
    for (const Visit& visit : visits) {
        distinct.insert(visit.at);
        for (const LevelSummary& level : visit.levels) {
            if (level.mean >= strongLevel) {
                sightings[level.transmitter].push_back({level.mean, visit.at, visit.device});
            }
        }
    }
    const std::vector<Position> surveyed(distinct.begin(), distinct.end());

    std::map<uint32_t, double> moving;
    for (uint32_t transmitter = 0; transmitter < transmitterCount; ++transmitter) {
        const std::vector<Position> places = strongestOf(sightings[transmitter]);
        if (places.empty()) {
            continue;
        }
        const auto radiusAbout = [&](const Position& centre) { return radiusHoldingMost(centre, places); };
        const Position centre = std::ranges::min(places, {}, radiusAbout);
        const double radius = radiusAbout(centre);
        if (radius > widestFixed && radius > looseness * radiusHoldingMost(centre, surveyed)) {
            moving[transmitter] = radius;
        }
    }
    return moving;
}

bool looksLikeHotspot(const std::string& transmitter, const std::string& label)
{
    // Bit 1 of the first byte marks an address that the device made up. Access points use those too.
    const bool madeUp = transmitter.size() == 17 && transmitter[2] == ':' &&
                        std::string_view("2367abef").find(transmitter[1]) != std::string_view::npos;
    std::string name = ' ' + lowerCase(label) + ' ';
    std::ranges::replace(name, '_', ' ');
    std::ranges::replace_if(name, [](char c) { return c >= '0' && c <= '9'; }, '0');
    constexpr std::array factoryNames{"s iphone ",    " iphone (0", " iphone 0",  " iphone de ",
                                      " iphone von ", " androidap", " galaxy s0", " galaxy a0",
                                      " galaxy z f",  " pixel 0",   " redmi ",    " oneplus "};
    const auto isInName = [&](const char* words) { return name.find(words) != std::string::npos; };
    return madeUp && (name == " iphone " || std::ranges::any_of(factoryNames, isInName));
}

} // namespace waypost
