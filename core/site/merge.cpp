#include "core/site/merge.h"

#include "core/base/plural.h"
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

/// How their copy of a record differs from ours, in words. Nothing if it does not.
using Conflict = std::optional<std::string>;

template <class... Args>
Conflict unless(bool isSame, fmt::format_string<Args...> words, Args&&... args)
{
    return isSame ? Conflict() : fmt::format(words, std::forward<Args>(args)...);
}

Conflict conflictOf(const Survey& ours, const Survey& theirs)
{
    return unless(ours == theirs, "Survey {} is switched on, off or to testing differently there.",
                  ours.name);
}

Conflict conflictOf(const Point& ours, const Point& theirs)
{
    const double apart = std::hypot((ours.at - theirs.at).length(), ours.z - theirs.z);
    return unless(apart <= sameSpotTolerance && ours.floor == theirs.floor,
                  "The point at ({:.2f}, {:.2f}) lies {:.2f} m away there{}.", ours.at.x, ours.at.y, apart,
                  ours.floor == theirs.floor ? "" : ", on another floor");
}

Conflict conflictOf(const Walk& ours, const Walk& theirs)
{
    const auto isSame = [](const Mark& a, const Mark& b) {
        return a.time == b.time && isSameSpot(a.at, b.at);
    };
    return unless(std::ranges::equal(ours.marks, theirs.marks, isSame), "The marks of {} differ there.",
                  ours.name);
}

Conflict conflictOf(const Stroke& ours, const Stroke& theirs)
{
    const bool isSame = std::abs(ours.width - theirs.width) <= sameSpotTolerance &&
                        std::ranges::equal(ours.points, theirs.points, isSameSpot);
    return unless(isSame, "The wall at ({:.2f}, {:.2f}) is drawn differently there.", ours.points.front().x,
                  ours.points.front().y);
}

Conflict conflictOf(const Zone& ours, const Zone& theirs)
{
    const auto described = [](const Zone& zone) {
        return std::tie(zone.name, zone.floor, zone.category, zone.message, zone.safe);
    };
    return unless(described(ours) == described(theirs) &&
                      std::ranges::equal(ours.outline, theirs.outline, isSameSpot),
                  "{} is drawn or described differently there.", ours.name);
}

Conflict conflictOf(const Link& ours, const Link& theirs)
{
    const auto isSame = [](Landing a, Landing b) { return a.floor == b.floor && isSameSpot(a.at, b.at); };
    return unless(ours.name == theirs.name && ours.kind == theirs.kind &&
                      std::ranges::equal(ours.landings, theirs.landings, isSame),
                  "{} is drawn or described differently there.", ours.name);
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

    /// Takes their record if it is new, or wins a conflict.
    template <class Record>
    void take(Records<Record>& ours, Record theirs, size_t& added)
    {
        const Record* known = ours.find(theirs.id);
        const Conflict conflict = known ? conflictOf(*known, theirs) : std::nullopt;
        added += known ? 0 : 1;
        if (!known || (conflict && yields(*conflict))) {
            ours.put(std::move(theirs));
        }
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
        take(m_ours.surveys, std::move(survey), m_report.surveys);
    }

    void mergePoint(const Point& theirs)
    {
        const FloorMatch& match = m_floors.at(theirs.floor);
        take(m_ours.points, Point{theirs.id, match.floor.id, match(theirs.at), theirs.z + match.rise},
             m_report.points);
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
        take(m_ours.walks, std::move(walk), m_report.walks);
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
            take(m_ours.strokes, std::move(stroke), m_report.strokes);
        }
        for (Zone zone : moved.zones) {
            zone.floor = m_floors.at(zone.floor).floor.id;
            take(m_ours.zones, std::move(zone), m_report.zones);
        }
        for (Link link : moved.links) {
            for (Landing& landing : link.landings) {
                landing.floor = m_floors.at(landing.floor).floor.id;
            }
            take(m_ours.links, std::move(link), m_report.links);
        }
        addMissing(m_ours.visits, m_theirs.visits);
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
            parts.push_back(counted(count, noun));
        }
    }
    return parts.empty() ? "nothing" : joined(parts);
}

MergeReport merge(Project& ours, const Project& theirs, Prefer prefer)
{
    return Merger(ours, theirs, prefer).run();
}

} // namespace waypost
