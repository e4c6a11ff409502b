#include "core/methods/fusion/atlas.h"

#include "core/base/random.h"
#include "core/methods/fusion/baseline.h"
#include "core/site/places.h"

namespace waypost::fusion {
namespace {

/// Lends older references the readings of transmitters that came after them.
class Lender {
public:
    explicit Lender(const Atlas& atlas)
        : m_atlas(atlas),
          m_lenders(lendersIn(atlas)),
          m_index(m_lenders.positions),
          m_radios(m_lenders.size() > 0 ? atlas.survey.scans : m_lenders.scans)
    {
        for (size_t lender = 0; lender < m_lenders.size(); ++lender) {
            m_lendersRadios.push_back(m_radios.heardIn(m_lenders.scans[lender]));
        }
        for (const Service& service : atlas.services) {
            m_newest = std::max(m_newest, service.since);
        }
    }

    /// Each newer transmitter is heard as often as the nearest lenders of the survey row's radio hear it, at
    /// their mean level.
    void lend(size_t row, std::vector<Reading>& readings) const
    {
        const Position& to = m_atlas.survey.positions[row];
        const uint32_t step = m_atlas.survey.steps[row];
        constexpr size_t lenderCount = 64;
        const double reach = 6 * m_atlas.width;
        if (step >= m_newest) {
            return;
        }
        if (const auto nearest = m_index.nearest(to, 1);
            nearest.empty() || nearest.front().distance > reach) {
            return;
        }
        const std::set<uint32_t> radio = m_radios.heardIn(m_atlas.survey.scans[row]);
        std::vector<uint32_t> steps;
        std::map<uint32_t, std::pair<float, float>> sums; // by transmitter: readings, and their levels
        for (const auto [lender, distance] : m_index.nearest(to, lenderCount)) {
            if (distance > reach || m_lenders.steps[lender] <= step ||
                !std::ranges::includes(m_lendersRadios[lender], radio)) {
                continue;
            }
            steps.push_back(m_lenders.steps[lender]);
            for (const auto [transmitter, level] : m_lenders.scans[lender]) {
                if (const Service& service = m_atlas.services[transmitter];
                    service.since > step && service.holdsFor(m_lenders.steps[lender])) {
                    sums[transmitter].first += 1;
                    sums[transmitter].second += level;
                }
            }
        }
        Random random(row);
        for (const auto& [transmitter, sum] : sums) {
            const uint32_t since = m_atlas.services[transmitter].since;
            const auto listeners =
                std::ranges::count_if(steps, [&](uint32_t later) { return later >= since; });
            if (random.chance(sum.first / static_cast<double>(listeners))) {
                readings.push_back({transmitter, sum.second / sum.first});
            }
        }
    }

private:
    static DatedReferences lendersIn(const Atlas& atlas)
    {
        DatedReferences lenders = atlas.crowd;
        for (uint32_t row = 0; row < atlas.survey.size(); ++row) {
            if (atlas.survey.steps[row] > 0) {
                lenders.append(atlas.survey.select({&row, 1}), atlas.survey.steps[row]);
            }
        }
        return lenders;
    }

    const Atlas& m_atlas;
    DatedReferences m_lenders;
    PlaceIndex m_index;
    Radios m_radios;
    std::vector<std::set<uint32_t>> m_lendersRadios;
    uint32_t m_newest = 0; ///< the last update at which a transmitter appeared or moved
};

} // namespace

void DatedReferences::append(const References& more, uint32_t step)
{
    References::append(more);
    steps.resize(size(), step);
}

DatedReferences DatedReferences::select(std::span<const uint32_t> rows) const
{
    DatedReferences selected;
    for (const uint32_t row : rows) {
        selected.References::append(scans[row], positions[row], weights[row]);
        selected.steps.push_back(steps[row]);
    }
    return selected;
}

bool Service::holdsFor(uint32_t step) const
{
    return missed < fewestPatches && since <= step;
}

References Atlas::surveyToday() const
{
    const Lender lender(*this);
    References today;
    std::vector<Reading> readings;
    for (size_t row = 0; row < survey.size(); ++row) {
        readings.clear();
        for (const auto [transmitter, level] : survey.scans[row]) {
            if (services[transmitter].holdsFor(survey.steps[row])) {
                readings.push_back({transmitter, Contrast::bounded(level + services[transmitter].shift)});
            }
        }
        const size_t own = readings.size();
        lender.lend(row, readings);
        if (readings.size() > own) {
            sortReadings(readings);
        }
        today.append(readings, survey.positions[row], survey.weights[row]);
    }
    return today;
}

bool Atlas::isValid(const Frame& frame) const
{
    const auto isSound = [&](const DatedReferences& references) {
        return references.isValid(frame, services.size()) && references.steps.size() == references.size();
    };
    return contrast.isValid() && width >= finestWidth && width < farthest && survey.size() > 0 &&
           isSound(survey) && isSound(crowd) && !services.empty() &&
           services.size() <= frame.transmitters.size() &&
           std::ranges::all_of(services, [](const Service& service) { return std::isfinite(service.shift); });
}

double widthOf(std::span<const Position> positions, double smoothing)
{
    return std::max(finestWidth, smoothing * spacingOf(groupByPlace(positions).positions));
}

Atlas atlasOf(const TrainingSet& set, const Recipe& recipe)
{
    Atlas atlas{.contrast = {set.scans, set.frame.unit},
                .width = widthOf(set.positions, recipe.smoothing),
                .services = std::vector<Service>(set.transmitterCount())};
    atlas.survey.append(surveyOf(set, atlas.contrast), 0);
    return atlas;
}

} // namespace waypost::fusion
