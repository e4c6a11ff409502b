#include "core/simulation/samples.h"

#include "core/base/hash.h"
#include "core/base/text.h"
#include "core/simulation/site_drawing.h"
#include "core/simulation/site_json.h"
#include "core/site/project_scans.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace waypost {
namespace {

constexpr const char* siteSetting = "simulated_site";
constexpr Timestamp scanInterval = 4000;

class Samples {
    Q_DECLARE_TR_FUNCTIONS(Samples)

public:
    static std::vector<Sample> all()
    {
        const auto sample = [](const char* name, const QString& title, const QString& summary) {
            return Sample{name, title.toStdString(), summary.toStdString()};
        };
        return {
            sample("mall", tr("Shopping mall"),
                   tr("Two floors of shops around an atrium, with Wi-Fi and beacons")),
            sample("car-park", tr("Car park"),
                   tr("1,008 numbered bays on three levels: park, and find the car again")),
            sample("expo", tr("Expo hall"), tr("Stands and exhibits that tell their story as you walk up")),
            sample("office", tr("Office"), tr("One floor of rooms and desks, with a simulated Wi-Fi survey")),
            sample("tunnel", tr("Mine tunnel"), tr("An 80 m roadway with four simulated Zigbee nodes")),
            sample("light-cube", tr("Light cube"),
                   tr("Four simulated LEDs over three planes of points, to the centimetre")),
        };
    }
};

std::string mapFile(std::string_view sample, const QString& fileName)
{
    QFile file(QString(":/maps/%1/%2").arg(QString::fromUtf8(sample), fileName));
    if (!file.open(QIODevice::ReadOnly)) {
        std::vector<std::string> names;
        std::ranges::transform(allSamples(), std::back_inserter(names), &Sample::name);
        fail("There is no sample \"{}\". The samples are: {}", sample, joined(names));
    }
    return file.readAll().toStdString();
}

QJsonObject objectFromText(const std::string& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

QJsonObject descriptionOf(std::string_view sample)
{
    return objectFromText(mapFile(sample, "site.json"));
}

/// A floor's description, with its drawing.
struct SampleFloor {
    QJsonValue facts;
    std::shared_ptr<const std::string> svg;
    SiteDrawing drawing;
};

std::vector<SampleFloor> sampleFloors(std::string_view sample)
{
    std::vector<SampleFloor> floors;
    for (const QJsonValue facts : descriptionOf(sample).value("floors").toArray()) {
        const auto svg = std::make_shared<const std::string>(mapFile(sample, facts["plan"].toString()));
        floors.push_back({facts, svg, readSiteDrawing(*svg)});
    }
    return floors;
}

/// The positions that a rule of `pitch`, `scatter` and `height` spreads over all floors.
std::vector<Position> spreadOver(std::span<const SampleFloor> floors, const QJsonValue& rule, Random& random)
{
    std::vector<Position> positions;
    for (uint32_t index = 0; index < floors.size(); ++index) {
        const double z = floors[index].facts["z"].toDouble() + rule["height"].toDouble();
        for (const Metres at :
             floors[index].drawing.openSpots(rule["pitch"].toDouble(), rule["scatter"].toDouble(), random)) {
            positions.push_back({at.x, at.y, z, index});
        }
    }
    return positions;
}

std::vector<Position> pointsOfSurvey(std::span<const SampleFloor> floors, const QJsonValue& survey)
{
    Random random(2);
    return survey["points"].isArray() ? positionsFromJson(survey["points"].toArray())
                                      : spreadOver(floors, survey["points"], random);
}

/// The description's site, with the walls of its drawings and each transmitter spelt out.
QJsonObject siteOf(std::string_view sample, std::span<const SampleFloor> floors)
{
    QJsonArray walls;
    for (const SampleFloor& floor : floors) {
        for (RadioWall wall : floor.drawing.walls) {
            wall.bottom = floor.facts["z"].toDouble();
            wall.top = wall.bottom + floor.facts["height"].toDouble();
            walls.append(wallToJson(wall));
        }
    }
    QJsonObject site = descriptionOf(sample).value("site").toObject();
    QJsonArray transmitters = site["transmitters"].toArray();
    Random random(stableHash(sample));
    for (const QJsonValue network : site.take("networks").toArray()) {
        for (const Position& at : spreadOver(floors, network, random)) {
            transmitters.append(
                transmitterToJson({simulatedAddress(random), network["label"].toString().toStdString(), at,
                                   network["power"].toDouble()}));
        }
    }
    site["walls"] = walls;
    site["transmitters"] = transmitters;
    return site;
}

void addSampleLayout(Project& project, Uid floor, const SiteDrawing& drawing)
{
    for (Stroke stroke : drawing.strokes) {
        stroke.floor = floor;
        project.strokes.put(std::move(stroke));
    }
    for (Zone zone : drawing.zones) {
        zone.floor = floor;
        project.zones.put(std::move(zone));
    }
    for (const Link& drawn : drawing.links) {
        const auto known = std::ranges::find(project.links, drawn.name, &Link::name);
        Link link = known == project.links.end() ? Link{.name = drawn.name, .kind = drawn.kind} : *known;
        link.landings.push_back({floor, drawn.landings.front().at});
        project.links.put(std::move(link));
    }
}

void addSampleFloor(Project& project, const SampleFloor& floor)
{
    const Uid id = project.floors.put(
        {.name = floor.facts["name"].toString().toStdString(), .z = floor.facts["z"].toDouble()});
    project.plans.put({.id = id,
                       .fileName = floor.facts["plan"].toString().toStdString(),
                       .file = floor.svg,
                       .width = floor.drawing.width,
                       .height = floor.drawing.height,
                       .transform = floor.drawing.transform,
                       .scaled = true});
    addSampleLayout(project, id, floor.drawing);
}

void addSampleSurvey(Project& project, const Simulator& simulator, const QJsonValue& survey,
                     std::span<const Position> points, Random& random)
{
    const SurveyOrder order{.name = survey["name"].toString().toStdString(),
                            .test = survey["test"].toBool(),
                            .scansPerPoint = survey["scans_per_point"].toInt(),
                            .floors = project.floorsByHeight()};
    ScanTable table = simulateSurvey(simulator, points, order, random);
    Timestamp time = simulatedSurveyStart + scanInterval * std::ssize(project.scans);
    for (Scan& scan : table.scans) {
        scan.time = std::exchange(time, time + scanInterval);
    }
    addScans(project, table);
}

} // namespace

std::string Sample::planSvg() const
{
    return mapFile(name, descriptionOf(name).value("floors")[0]["plan"].toString());
}

std::vector<Sample> allSamples()
{
    return Samples::all();
}

Project makeSample(std::string_view name)
{
    const std::vector<SampleFloor> floors = sampleFloors(name);
    Project project;
    project.setSetting(siteSetting,
                       QJsonDocument(siteOf(name, floors)).toJson(QJsonDocument::Compact).toStdString());
    for (const SampleFloor& floor : floors) {
        addSampleFloor(project, floor);
    }
    const auto simulator = sampleSimulator(project);
    Random random(1);
    for (const QJsonValue survey : descriptionOf(name).value("surveys").toArray()) {
        addSampleSurvey(project, *simulator, survey, pointsOfSurvey(floors, survey), random);
    }
    for (const auto& [id, label] : simulator->sources()) {
        if (!label.empty()) {
            project.transmitterNotes.put({uidOfName(id), id, label});
        }
    }
    return project;
}

std::unique_ptr<Simulator> sampleSimulator(const Project& project)
{
    const auto site = project.setting(siteSetting);
    return site ? simulatorFromJson(objectFromText(*site)) : nullptr;
}

RadioSite sampleRadioSite(std::string_view name)
{
    return radioSiteFromJson(siteOf(name, sampleFloors(name)));
}

LightSite sampleLightSite(std::string_view name)
{
    return lightSiteFromJson(siteOf(name, sampleFloors(name)));
}

std::vector<Position> samplePoints(std::string_view name, bool test)
{
    for (const QJsonValue survey : descriptionOf(name).value("surveys").toArray()) {
        if (survey["test"].toBool() == test) {
            return pointsOfSurvey(sampleFloors(name), survey);
        }
    }
    return {};
}

} // namespace waypost
