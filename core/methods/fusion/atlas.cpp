#include "core/methods/fusion/atlas.h"

#include "core/base/random.h"
#include "core/methods/fusion/baseline.h"
#include "core/site/places.h"

namespace waypost::fusion {
namespace {

constexpr double finestWidth = 1e-4; // metres

/// Brings references up to date.
class Moderniser {
public:
    explicit Moderniser(const Atlas& atlas) : m_atlas(atlas), m_donors(atlas.crowd)
    {
        for (uint32_t row = 0; row < atlas.survey.size(); ++row) {
            if (atlas.survey.steps[row] > 0) {
                m_donors.append(atlas.survey.select({&row, 1}), atlas.survey.steps[row]);
            }
        }
        if (atlas.step > 0 && m_donors.size() > 0) {
            m_index.emplace(m_donors.positions);
        }
    }

    References operator()(const DatedReferences& references) const
    {
        References today;
        std::vector<Reading> readings;
        for (size_t row = 0; row < references.size(); ++row) {
            readings.clear();
            uint32_t covered = references.steps[row];
            take(references.scans[row], 0, covered, readings);
            for (const uint32_t donor : donorsFor(references, row)) {
                if (m_donors.steps[donor] > covered) {
                    take(m_donors.scans[donor], covered + 1, m_donors.steps[donor], readings);
                    covered = m_donors.steps[donor];
                }
            }
            if (!readings.empty()) {
                sortReadings(readings);
                today.append(readings, references.positions[row], references.weights[row]);
            }
        }
        return today;
    }

private:
    /// Adds the readings of the transmitters in service since an update from `first` to `last`.
    void take(Fingerprint scan, uint32_t first, uint32_t last, std::vector<Reading>& readings) const
    {
        std::ranges::copy_if(scan, std::back_inserter(readings), [&](Reading reading) {
            const Service& service = m_atlas.services[reading.transmitter];
            return !service.isLost() && service.since >= first && service.since <= last;
        });
    }

    /// Shuffled, so that the scans of one place do not all borrow from the same one.
    std::vector<uint32_t> donorsFor(const DatedReferences& references, size_t row) const
    {
        std::vector<uint32_t> donors;
        if (m_index && references.steps[row] < m_atlas.step) {
            for (const auto [donor, distance] : m_index->nearest(references.positions[row], 16)) {
                if (distance <= 6 * m_atlas.width) {
                    donors.push_back(donor);
                }
            }
            Random(row).shuffle(donors);
        }
        return donors;
    }

    const Atlas& m_atlas;
    DatedReferences m_donors;
    std::optional<PlaceIndex> m_index;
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

bool Service::isLost() const
{
    return missed >= missesToLose;
}

References Today::all() const
{
    References both = survey;
    both.append(crowd);
    return both;
}

Today Atlas::today() const
{
    const Moderniser modernised(*this);
    Today today{modernised(survey), modernised(crowd)};
    if (today.survey.size() == 0) {
        today.survey = static_cast<const References&>(survey);
    }
    return today;
}

bool Atlas::isValid(const Frame& frame) const
{
    const auto isSound = [&](const DatedReferences& references) {
        return references.isValid(frame) && references.steps.size() == references.size();
    };
    return contrast.isValid() && width >= finestWidth && width < 1e9 && survey.size() > 0 &&
           isSound(survey) && isSound(crowd) && services.size() == frame.transmitters.size();
}

Atlas atlasOf(const TrainingSet& set, const Recipe& recipe)
{
    Atlas atlas{
        .contrast = {set.scans, set.frame.unit},
        .width = std::max(finestWidth, recipe.smoothing * spacingOf(groupByPlace(set.positions).positions)),
        .services = std::vector<Service>(set.transmitterCount())};
    atlas.survey.append(surveyOf(set, atlas.contrast), 0);
    return atlas;
}

} // namespace waypost::fusion
