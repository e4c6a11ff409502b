#include "core/guide/visits.h"

#include "core/base/parallel.h"
#include "core/formats/csv.h"
#include "core/formats/times.h"
#include "core/guide/follower.h"

#include <atomic>
#include <map>
#include <set>

namespace waypost {
namespace {

double secondsOf(const ZoneVisit& visit)
{
    return static_cast<double>(visit.left - visit.entered) / 1000;
}

std::vector<ZoneVisit> visitsOn(const ScanTable& table, const Journey& journey, const Model& model,
                                const Task& task)
{
    const Scan& first = table.scans[journey.front()];
    const std::string& name =
        first.device == 0 && first.walk ? table.walks[*first.walk].name : table.devices[first.device];
    const bool simulated = table.surveys[first.survey].simulated || model.description().simulated;
    std::vector<ZoneVisit> visits;
    std::optional<Follower> follower;
    const auto endStays = [&] {
        if (follower) {
            std::ranges::move(follower->takeVisits(), std::back_inserter(visits));
        }
    };
    for (const Sensed& sensed : sensedOn(table, journey)) {
        task.checkpoint();
        if (!follower || timeOf(sensed) - follower->dot().time > longestSilence) {
            endStays();
            follower.emplace(name, simulated, model, model.venue().floors);
        }
        follower->push(sensed);
    }
    endStays();
    return visits;
}

} // namespace

std::vector<ZoneDwell> dwellByZone(const Project& project, bool simulated)
{
    std::map<Uid, std::pair<ZoneDwell, std::set<std::string_view>>> byZone;
    for (const ZoneVisit& visit : project.visits) {
        if (visit.simulated == simulated) {
            auto& [dwell, devices] = byZone[visit.zone];
            devices.insert(visit.device);
            dwell = {visit.zone, dwell.visits + 1, devices.size(), dwell.seconds + secondsOf(visit)};
        }
    }
    std::vector<ZoneDwell> dwells;
    for (const auto& [zone, tally] : byZone) {
        dwells.push_back(tally.first);
    }
    std::ranges::stable_sort(dwells, std::greater(), &ZoneDwell::seconds);
    return dwells;
}

std::string visitsCsv(const Project& project, bool simulated)
{
    std::vector<ZoneVisit> visits;
    std::ranges::copy_if(project.visits, std::back_inserter(visits),
                         [&](const ZoneVisit& visit) { return visit.simulated == simulated; });
    std::ranges::stable_sort(visits, {}, &ZoneVisit::entered);
    std::string csv = "zone,category,floor,device,entered,left,seconds,simulated\n";
    for (const ZoneVisit& visit : visits) {
        const Zone& zone = project.zones.at(visit.zone);
        csv += fmt::format("{},{},{},{},{},{},{:.1f},{:d}\n", csvText(zone.name), csvText(zone.category),
                           csvText(project.floors.at(zone.floor).name), csvText(visit.device),
                           isoTime(visit.entered), isoTime(visit.left), secondsOf(visit), simulated);
    }
    return csv;
}

std::vector<ZoneVisit> visitsIn(const ScanTable& table, const Model& model, const Task& task)
{
    const auto journeys = journeysOf(table);
    if (journeys.empty()) {
        fail("No scan has a time, and visits are made of timed scans");
    }
    requireSameUnit(model.description().frame.unit, table.unit);
    std::vector<std::vector<ZoneVisit>> byJourney(journeys.size());
    std::atomic<size_t> done = 0;
    parallelFor(journeys.size(), [&](size_t index) {
        byJourney[index] = visitsOn(table, journeys[index], model, task);
        task.progress(static_cast<double>(++done) / static_cast<double>(journeys.size()));
    });
    std::vector<ZoneVisit> visits;
    for (std::vector<ZoneVisit>& part : byJourney) {
        std::ranges::move(part, std::back_inserter(visits));
    }
    return visits;
}

void keepVisits(Project& project, std::span<const ZoneVisit> visits)
{
    for (const ZoneVisit& visit : visits) {
        if (project.zones.contains(visit.zone)) {
            project.visits.put(visit);
        }
    }
}

void forgetVisits(Project& project, bool simulated)
{
    project.visits.eraseIf([&](const ZoneVisit& visit) { return visit.simulated == simulated; });
}

} // namespace waypost
