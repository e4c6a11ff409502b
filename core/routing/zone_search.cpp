#include "core/routing/zone_search.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <charconv>

namespace waypost {
namespace {

enum class Likeness : uint8_t { Exact, Whole, Start, WordStarts, Category, Part, Mixed, None };

using Words = std::vector<std::string>;
using Matches = std::vector<std::pair<Likeness, size_t>>;

/// In small letters, for Latin (less its accents), Greek and Cyrillic.
std::string foldedLetters(std::string_view text)
{
    constexpr std::string_view latin = // U+00C0 to U+017F
        "aaaaaaaceeeeiiiidnooooo ouuuuytsaaaaaaaceeeeiiiidnooooo ouuuuyty"
        "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll"
        "lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";
    std::string folded;
    for (size_t i = 0; i < text.size(); ++i) {
        if ((text[i] & 0xe0) != 0xc0 || i + 1 == text.size()) { // not a letter of two bytes
            folded += text[i];
            continue;
        }
        int letter = (text[i] & 0x1f) << 6 | (text[i + 1] & 0x3f);
        ++i;
        if (letter >= 0xc0 && letter <= 0x17f) {
            folded += latin[letter - 0xc0];
            continue;
        }
        letter += (letter >= 0x391 && letter <= 0x3a9) || (letter >= 0x410 && letter <= 0x42f) ? 0x20 : 0;
        letter += letter >= 0x400 && letter <= 0x40f ? 0x50 : 0;
        folded += {static_cast<char>(0xc0 | letter >> 6), static_cast<char>(0x80 | (letter & 0x3f))};
    }
    return lowerCase(folded);
}

/// "Bay B-007" is bay, b and 7.
Words searchWords(std::string_view text)
{
    enum class Kind : uint8_t { Gap, Digit, Letter };
    Words words;
    Kind last = Kind::Gap;
    for (const char c : foldedLetters(text)) {
        const bool isLetter = (c >= 'a' && c <= 'z') || (c & 0x80) != 0;
        const Kind kind = isLetter ? Kind::Letter : c >= '0' && c <= '9' ? Kind::Digit : Kind::Gap;
        if (kind != Kind::Gap) {
            if (kind != last) {
                words.emplace_back();
            }
            if (words.back() == "0") {
                words.back().clear();
            }
            words.back() += c;
        }
        last = kind;
    }
    return words;
}

/// With no gaps but between numbers, so that "b27" is B-27 and "1 12" is not "11 2".
std::string runTogether(const Words& words)
{
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    std::string text;
    for (const std::string& word : words) {
        text += !text.empty() && isDigit(text.back()) && isDigit(word.front()) ? " " + word : word;
    }
    return text;
}

bool startWordsOf(const Words& typed, const Words& words)
{
    return std::ranges::all_of(typed, [&](const std::string& start) {
        return std::ranges::any_of(words, [&](const std::string& word) { return word.starts_with(start); });
    });
}

Likeness likenessOf(const Venue::Zone& zone, std::string_view text, const Words& typed)
{
    if (zone.name == text && !text.empty()) {
        return Likeness::Exact;
    }
    if (typed.empty()) {
        return zone.name.find(text) != std::string::npos ? Likeness::Part : Likeness::None;
    }
    const Words name = searchWords(zone.name);
    const Words category = searchWords(zone.category);
    Words both = category;
    both.insert(both.end(), name.begin(), name.end());
    const std::string wanted = runTogether(typed);
    const std::string whole = runTogether(name);
    if (whole == wanted || runTogether(both) == wanted) {
        return Likeness::Whole;
    }
    if (whole.starts_with(wanted)) {
        return Likeness::Start;
    }
    if (startWordsOf(typed, name)) {
        return Likeness::WordStarts;
    }
    if (startWordsOf(typed, category)) {
        return Likeness::Category;
    }
    if (whole.find(wanted) != std::string::npos) { // Chinese has no gaps between words
        return Likeness::Part;
    }
    return startWordsOf(typed, both) ? Likeness::Mixed : Likeness::None;
}

Matches plainMatches(const Venue& venue, std::string_view text)
{
    const Words typed = searchWords(text);
    Matches matches;
    for (size_t zone = 0; zone < venue.zones.size(); ++zone) {
        if (const Likeness likeness = likenessOf(venue.zones[zone], text, typed);
            likeness != Likeness::None) {
            matches.emplace_back(likeness, zone);
        }
    }
    std::ranges::stable_sort(matches, {}, [&](const auto& match) {
        const Venue::Zone& zone = venue.zones[match.second];
        return std::tuple(match.first, zone.name.size(), std::string_view(zone.name), zone.floor);
    });
    return matches;
}

Matches matchesOnFloor(const Venue& venue, std::string_view text)
{
    Matches matches = plainMatches(venue, text);
    const size_t at = text.rfind('@');
    if (at == std::string_view::npos || (!matches.empty() && matches.front().first == Likeness::Exact)) {
        return matches;
    }
    const std::string floor = foldedLetters(trimmed(text.substr(at + 1)));
    Matches narrowed = plainMatches(venue, trimmed(text.substr(0, at)));
    std::erase_if(narrowed, [&](const auto& match) {
        return foldedLetters(venue.floors[venue.zones[match.second].floor].name) != floor;
    });
    const bool namesFloor = std::ranges::count(venue.floors, floor, [](const Floor& each) {
                                return foldedLetters(each.name);
                            }) > 0;
    return namesFloor ? narrowed : matches;
}

Matches matchesFor(const Venue& venue, std::string_view text)
{
    text = trimmed(text);
    Matches matches = matchesOnFloor(venue, text);
    const size_t hash = text.rfind('#');
    if (hash == std::string_view::npos || (!matches.empty() && matches.front().first == Likeness::Exact)) {
        return matches;
    }
    size_t place = 0;
    const char* end = text.data() + text.size();
    const bool isNumber = std::from_chars(text.data() + hash + 1, end, place).ptr == end;
    const Matches all = matchesOnFloor(venue, trimmed(text.substr(0, hash)));
    return isNumber && place >= 1 && place <= all.size() ? Matches{all[place - 1]} : matches;
}

/// What to type for this zone and no other.
std::string addressOf(const Venue& venue, size_t number)
{
    const Venue::Zone& zone = venue.zones[number];
    const auto isNamesake = [&](const Venue::Zone& other) {
        return other.name == zone.name && other.floor == zone.floor;
    };
    const auto place = std::count_if(venue.zones.data(), &zone + 1, isNamesake);
    return fmt::format("\"{}@{}{}\"", zone.name, venue.floors[zone.floor].name,
                       std::ranges::count_if(venue.zones, isNamesake) > 1 ? fmt::format("#{}", place) : "");
}

} // namespace

std::vector<size_t> searchZones(const Venue& venue, std::string_view text)
{
    std::vector<size_t> zones;
    for (const auto& [likeness, zone] : matchesFor(venue, text)) {
        zones.push_back(zone);
    }
    return zones;
}

Position spotOn(const Venue& venue, Metres at, std::string_view floorName)
{
    if (!isWithinReach(at)) {
        fail("({}, {}) is not a spot in metres", at.x, at.y);
    }
    std::optional<uint32_t> found = findFloor(venue.floors, floorName);
    std::vector<std::string> names;
    for (const Floor& floor : venue.floors) {
        if (!found && (floorName.empty() ? venue.floors.size() == 1
                                         : foldedLetters(floor.name) == foldedLetters(trimmed(floorName)))) {
            found = names.size();
        }
        names.push_back(floor.name);
    }
    if (!found) {
        fail("{}. The site's floors are: {}",
             floorName.empty() ? "Say which floor" : fmt::format("There is no floor \"{}\"", floorName),
             joined(names));
    }
    return venue.positionOf(at, *found);
}

size_t zoneNamed(const Venue& venue, std::string_view text)
{
    constexpr size_t mostListed = 8;
    Matches matches = matchesFor(venue, text);
    if (matches.empty()) {
        fail("No zone or place matches \"{}\"{}", text, venue.zones.empty() ? ": the site has none" : "");
    }
    std::erase_if(matches, [best = matches.front().first](const auto& match) { return match.first != best; });
    if (matches.size() > 1) {
        std::vector<std::string> addresses;
        for (size_t i = 0; i < std::min(matches.size(), mostListed); ++i) {
            addresses.push_back(addressOf(venue, matches[i].second));
        }
        fail("\"{}\" matches {} places. Say which: {}{}", text, matches.size(), joined(addresses),
             matches.size() > mostListed ? ", ..." : "");
    }
    return matches.front().second;
}

} // namespace waypost
