#include "core/site/merge.h"

#include "core/base/text.h"
#include "core/site/layout_edits.h"
#include "core/site/project_scans.h"
#include "core/site/rulings.h"

namespace waypost {
namespace {

constexpr double sameSpotTolerance = 1e-3;

bool isSameSpot(Metres a, Metres b)
{
    return (a - b).length() <= sameSpotTolerance;
}

/// How one of their floors lies in our project.
struct FloorMatch {
    Floor floor;
    double rise = 0;
    std::optional<std::pair<PlanTransform, PlanTransform>> theirsToOurs;

    Metres operator()(Metres at) const
    {
        return theirsToOurs ? theirsToOurs->second.toMetres(theirsToOurs->first.toPixels(at)) : at;
    }
};

class Merger {
public:
    Merger(Project& ours, const Project& theirs, Prefer prefer)
        : m_ours(ours), m_theirs(theirs), m_prefer(prefer)
    {
    }

    MergeReport run()
    {
        for (const Floor& floor : m_theirs.floors) {
            mergeFloor(floor);
        }
        for (const Survey& survey : m_theirs.surveys) {
            mergeSurvey(survey);
        }
        for (const Point& point : m_theirs.points) {
            mergePoint(point);
        }
        for (const Walk& walk : m_theirs.walks) {
            mergeWalk(walk);
        }
        mergeScans();
        mergeLayout();
        addMissing(m_ours.devices, m_theirs.devices);
        addMissing(m_ours.transmitterNotes, m_theirs.transmitterNotes);
        mergeRulings();
        return m_report;
    }

private:
    template <class Record>
    static void addMissing(Records<Record>& ours, const Records<Record>& theirs)
    {
        for (const Record& record : theirs) {
            if (!ours.contains(record.id)) {
                ours.put(record);
            }
        }
    }

    /// Notes a conflict, and says whether theirs wins it.
    bool yields(std::string conflict)
    {
        m_report.conflicts.push_back(std::move(conflict));
        return m_prefer == Prefer::Theirs;
    }

    void mergeFloor(const Floor& theirs)
    {
        const Floor* known = m_ours.floors.contains(theirs.id) ? m_ours.floors.find(theirs.id)
                                                               : m_ours.floorNamed(theirs.name);
        FloorMatch& match = m_floors[theirs.id] = {known ? *known : theirs, known ? known->z - theirs.z : 0};
        if (!known) {
            m_ours.floors.put(theirs);
            ++m_report.floors;
        }
        const Plan* theirPlan = m_theirs.plans.find(theirs.id);
        const Plan* ourPlan = m_ours.plans.find(match.floor.id);
        if (theirPlan && !ourPlan) {
            Plan plan = *theirPlan;
            plan.id = match.floor.id;
            m_ours.plans.put(std::move(plan));
            ++m_report.plans;
        } else if (theirPlan && (*theirPlan->file != *ourPlan->file || theirPlan->page != ourPlan->page)) {
            m_report.conflicts.push_back(fmt::format("Floor {} has another plan there. Ours stays, and their "
                                                     "points keep their coordinates: check that they fit.",
                                                     match.floor.name));
        } else if (theirPlan && theirPlan->transform != ourPlan->transform) {
            match.theirsToOurs = {theirPlan->transform, ourPlan->transform};
            m_report.conflicts.push_back(fmt::format("Floor {} has another scale or origin there. Ours "
                                                     "stays, and their points move to the same landmarks.",
                                                     match.floor.name));
        }
    }

    void mergeSurvey(Survey survey)
    {
        const Survey* known = m_ours.surveys.find(survey.id);
        survey.name = known ? known->name : unusedSurveyName(m_ours, survey.name);
        m_report.surveys += known ? 0 : 1;
        if (!known || (*known != survey &&
                       yields(fmt::format("Survey {} is switched on, off or to testing differently there.",
                                          survey.name)))) {
            m_ours.surveys.put(survey);
        }
    }

    void mergePoint(const Point& theirs)
    {
        const FloorMatch& match = m_floors.at(theirs.floor);
        const Point point{theirs.id, match.floor.id, match(theirs.at), theirs.z + match.rise};
        const Point* known = m_ours.points.find(point.id);
        m_report.points += known ? 0 : 1;
        const double apart = known ? std::hypot((known->at - point.at).length(), known->z - point.z) : 0;
        const bool moved = known && (apart > sameSpotTolerance || known->floor != point.floor);
        if (!known || (moved && yields(fmt::format(
                                    "The point at ({:.2f}, {:.2f}) lies {:.2f} m away there, on floor {}.",
                                    known->at.x, known->at.y, apart, match.floor.name)))) {
            m_ours.points.put(point);
        }
    }

    void mergeWalk(Walk walk)
    {
        if (const auto match = m_floors.find(walk.floor); match != m_floors.end()) {
            walk.floor = match->second.floor.id;
            walk.z += match->second.rise;
            for (Mark& mark : walk.marks) {
                mark.at = match->second(mark.at);
            }
        }
        const Walk* known = m_ours.walks.find(walk.id);
        m_report.walks += known ? 0 : 1;
        const auto isSame = [](const Mark& a, const Mark& b) {
            return a.time == b.time && isSameSpot(a.at, b.at);
        };
        if (!known || (!std::ranges::equal(known->marks, walk.marks, isSame) &&
                       yields(fmt::format("The marks of {} differ there.", known->name)))) {
            m_ours.walks.put(std::move(walk));
        }
    }

    void mergeScans()
    {
        if (m_theirs.scans.empty()) {
            return;
        }
        adoptUnit(m_ours, m_theirs.unit);
        Renumbering renumber = adoptTransmitters(m_ours, *m_theirs.transmitters);
        std::vector<Uid> switched;
        for (StoredScan scan : m_theirs.scans) {
            if (const StoredScan* known = m_ours.scans.find(scan.id); !known) {
                const Fingerprint readings = renumber(scan.readings);
                scan.readings.assign(readings.begin(), readings.end());
                m_ours.scans.put(std::move(scan));
                ++m_report.scans;
            } else if (known->enabled != scan.enabled) {
                switched.push_back(scan.id);
            }
        }
        if (!switched.empty() &&
            yields(fmt::format("Scans switched on or off differently there: {}.", switched.size()))) {
            for (const Uid id : switched) {
                m_ours.scans.modify(id, [](StoredScan& scan) { scan.enabled = !scan.enabled; });
            }
        }
    }

    void mergeRulings()
    {
        for (const std::string& transmitter : m_theirs.transmitters->all()) {
            const auto theirs = rulingOn(m_theirs, transmitter);
            const auto ours = rulingOn(m_ours, transmitter);
            if (ours) { // their note on it may have just come along
                setLeftOut(m_ours, transmitter, *ours);
            }
            if (theirs && theirs != ours && m_ours.transmitters->find(transmitter) &&
                (!ours || yields(fmt::format("The transmitter {} is {} there.", transmitter,
                                             *theirs ? "left out" : "kept")))) {
                ruleOnTransmitter(m_ours, transmitter, *theirs);
            }
        }
    }

    void mergeLayout()
    {
        Project moved = m_theirs;
        for (const auto& [floor, match] : m_floors) {
            moveLayout(moved, floor, match);
        }
        for (Stroke stroke : moved.strokes) {
            stroke.floor = m_floors.at(stroke.floor).floor.id;
            const Stroke* known = m_ours.strokes.find(stroke.id);
            m_report.strokes += known ? 0 : 1;
            if (!known || (!(std::abs(known->width - stroke.width) <= sameSpotTolerance &&
                             std::ranges::equal(known->points, stroke.points, isSameSpot)) &&
                           yields(fmt::format("The wall at ({:.2f}, {:.2f}) is drawn differently there.",
                                              known->points.front().x, known->points.front().y)))) {
                m_ours.strokes.put(std::move(stroke));
            }
        }
        for (Zone zone : moved.zones) {
            zone.floor = m_floors.at(zone.floor).floor.id;
            mergeNamed(m_ours.zones, zone, m_report.zones, [](const Zone& a, const Zone& b) {
                return std::tie(a.floor, a.category, a.message, a.safe) ==
                           std::tie(b.floor, b.category, b.message, b.safe) &&
                       std::ranges::equal(a.outline, b.outline, isSameSpot);
            });
        }
        for (Link link : moved.links) {
            for (Landing& landing : link.landings) {
                landing.floor = m_floors.at(landing.floor).floor.id;
            }
            mergeNamed(m_ours.links, link, m_report.links, [](const Link& a, const Link& b) {
                return a.kind == b.kind &&
                       std::ranges::equal(a.landings, b.landings, [](Landing x, Landing y) {
                           return x.floor == y.floor && isSameSpot(x.at, y.at);
                       });
            });
        }
        addMissing(m_ours.visits, m_theirs.visits);
    }

    template <class Record>
    void mergeNamed(Records<Record>& ours, const Record& theirs, size_t& added, auto isSame)
    {
        const Record* known = ours.find(theirs.id);
        added += known ? 0 : 1;
        if (!known || ((known->name != theirs.name || !isSame(*known, theirs)) &&
                       yields(fmt::format("{} is drawn or described differently there.", known->name)))) {
            ours.put(theirs);
        }
    }

    Project& m_ours;
    const Project& m_theirs;
    Prefer m_prefer;
    std::unordered_map<Uid, FloorMatch> m_floors;
    MergeReport m_report;
};

} // namespace

std::string MergeReport::additions() const
{
    std::vector<std::string> parts;
    for (const auto& [count, noun] : {std::pair(scans, "scan"),
                                      {points, "point"},
                                      {walks, "walk"},
                                      {surveys, "survey"},
                                      {floors, "floor"},
                                      {plans, "plan"},
                                      {strokes, "wall correction"},
                                      {zones, "zone"},
                                      {links, "link"}}) {
        if (count > 0) {
            parts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
        }
    }
    return parts.empty() ? "nothing" : joined(parts);
}

MergeReport merge(Project& ours, const Project& theirs, Prefer prefer)
{
    return Merger(ours, theirs, prefer).run();
}

} // namespace waypost
