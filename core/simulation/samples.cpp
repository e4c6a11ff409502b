#include "core/simulation/samples.h"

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

/// The description's site, with the walls of its drawings.
QJsonObject siteOf(std::string_view sample)
{
    const QJsonObject description = descriptionOf(sample);
    QJsonArray walls;
    for (const QJsonValue floor : description["floors"].toArray()) {
        for (RadioWall wall : readSiteDrawing(mapFile(sample, floor["plan"].toString())).walls) {
            wall.bottom = floor["z"].toDouble();
            wall.top = wall.bottom + floor["height"].toDouble();
            walls.append(wallToJson(wall));
        }
    }
    QJsonObject site = description["site"].toObject();
    site["walls"] = walls;
    return site;
}

void addSampleFloor(Project& project, std::string_view sample, const QJsonValue& floor)
{
    const QString fileName = floor["plan"].toString();
    const auto svg = std::make_shared<const std::string>(mapFile(sample, fileName));
    const SiteDrawing drawing = readSiteDrawing(*svg);
    project.plans.put({.id = project.floors.put(
                           {.name = floor["name"].toString().toStdString(), .z = floor["z"].toDouble()}),
                       .fileName = fileName.toStdString(),
                       .file = svg,
                       .width = drawing.width,
                       .height = drawing.height,
                       .transform = drawing.transform,
                       .scaled = true});
}

void addSampleSurvey(Project& project, const Simulator& simulator, const QJsonValue& survey, Random& random)
{
    const SurveyOrder order{.name = survey["name"].toString().toStdString(),
                            .test = survey["test"].toBool(),
                            .scansPerPoint = survey["scans_per_point"].toInt(),
                            .floors = project.floorsByHeight()};
    ScanTable table = simulateSurvey(simulator, positionsFromJson(survey["points"].toArray()), order, random);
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
    const QJsonObject description = descriptionOf(name);
    Project project;
    project.setSetting(siteSetting, QJsonDocument(siteOf(name)).toJson(QJsonDocument::Compact).toStdString());
    for (const QJsonValue floor : description["floors"].toArray()) {
        addSampleFloor(project, name, floor);
    }
    const auto simulator = sampleSimulator(project);
    Random random(1);
    for (const QJsonValue survey : description["surveys"].toArray()) {
        addSampleSurvey(project, *simulator, survey, random);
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
    return radioSiteFromJson(siteOf(name));
}

LightSite sampleLightSite(std::string_view name)
{
    return lightSiteFromJson(siteOf(name));
}

std::vector<Position> samplePoints(std::string_view name, bool test)
{
    for (const QJsonValue survey : descriptionOf(name).value("surveys").toArray()) {
        if (survey["test"].toBool() == test) {
            return positionsFromJson(survey["points"].toArray());
        }
    }
    return {};
}

} // namespace waypost
