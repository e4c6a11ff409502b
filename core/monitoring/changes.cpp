#include "core/monitoring/changes.h"

#include "core/site/places.h"

#include <set>

namespace waypost {
namespace {

using fusion::Change;

std::set<fusion::Square> squaresOf(std::span<const Position> positions, double size)
{
    std::set<fusion::Square> squares;
    for (const Position& position : positions) {
        squares.insert(fusion::squareOf(position, size));
    }
    return squares;
}

/// The share of what was expected or heard that belongs to changed transmitters, or that is far off in level.
double changedShare(Fingerprint scan, fusion::Baseline::Expectations expected,
                    std::span<const fusion::Sighting> sightings)
{
    constexpr float farOff = 15; // dB
    double changed = 0;
    double total = 0;
    const auto count = [&](uint32_t transmitter, float level, float chance, bool isFarOff) {
        const double weight = chance * std::max(level, 1.F);
        total += weight;
        changed += isFarOff || sightings[transmitter].change() != Change::None ? weight : 0;
    };
    for (const auto [transmitter, level] : scan) {
        const auto known = expected.extract(transmitter);
        count(transmitter, level, 1, known && std::abs(level - known.mapped().level) > farOff);
    }
    for (const auto& [transmitter, unheard] : expected) {
        count(transmitter, unheard.level, unheard.chance, false);
    }
    return changed / total;
}

} // namespace

ChangeFinder::ChangeFinder(const ScanTable& firstSurvey)
    : m_contrast(firstSurvey.fingerprints, firstSurvey.unit),
      m_map(referencesOf(firstSurvey)),
      m_square(spacingOf(groupByPlace(m_map.positions).positions)),
      m_first(m_map, m_square)
{
}

fusion::References ChangeFinder::referencesOf(const ScanTable& table) const
{
    fusion::References references;
    for (size_t row = 0; row < table.size(); ++row) {
        if (table.scans[row].position && !table.fingerprints[row].empty()) {
            references.append(m_contrast(table.fingerprints[row]), *table.scans[row].position, 1);
        }
    }
    return references;
}

std::vector<TransmitterChange> ChangeFinder::transmitters(const ScanTable& later) const
{
    const fusion::References scans = referencesOf(later);
    const std::vector<fusion::Sighting> sightings = m_first.compare(scans, later.transmitters.size());
    const auto squares = static_cast<double>(squaresOf(scans.positions, m_square).size());
    std::vector<TransmitterChange> changes;
    for (size_t number = 0; number < sightings.size(); ++number) {
        const fusion::Sighting& sighting = sightings[number];
        if (const Change change = sighting.change(); change != Change::None) {
            changes.push_back({later.transmitters[number], change,
                               std::max(sighting.heard, sighting.anticipated) / squares,
                               change == Change::Moved ? m_contrast.inDecibels(sighting.shift) : 0});
        }
    }
    std::ranges::sort(changes, {}, [](const TransmitterChange& each) {
        return std::tuple(each.change, -each.reach, std::string_view(each.transmitter));
    });
    return changes;
}

std::vector<Staleness> ChangeFinder::staleness(const ScanTable& later) const
{
    const fusion::Baseline map(m_map, m_square);
    const fusion::References scans = referencesOf(later);
    const std::vector<fusion::Sighting> sightings = map.compare(scans, later.transmitters.size());
    std::map<fusion::Square, std::pair<Staleness, double>> means; // and their counts
    for (size_t row = 0; row < scans.size(); ++row) {
        const Position& at = scans.positions[row];
        if (auto expected = map.expectedOf(scans.scans[row], at)) {
            auto& [mean, count] = means[fusion::squareOf(at, m_square)];
            const double share = 1 / ++count;
            mean = {{std::lerp(mean.at.x, at.x, share), std::lerp(mean.at.y, at.y, share), at.z, at.floor},
                    std::lerp(mean.changed, changedShare(scans.scans[row], std::move(*expected), sightings),
                              share)};
        }
    }
    std::vector<Staleness> squares;
    squares.reserve(means.size());
    for (const auto& [square, mean] : means) {
        squares.push_back(mean.first);
    }
    return squares;
}

void ChangeFinder::resurvey(const ScanTable& survey)
{
    fusion::References map = referencesOf(survey);
    const std::set<fusion::Square> fresh = squaresOf(map.positions, m_square);
    for (size_t row = 0; row < m_map.size(); ++row) {
        if (!fresh.contains(fusion::squareOf(m_map.positions[row], m_square))) {
            map.append(m_map.scans[row], m_map.positions[row], 1);
        }
    }
    m_map = std::move(map);
}

} // namespace waypost
