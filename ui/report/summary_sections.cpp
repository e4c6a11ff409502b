#include "core/base/statistics.h"
#include "core/plans/placement.h"
#include "core/site/heard_transmitters.h"
#include "core/site/places.h"
#include "core/site/survey_edits.h"
#include "ui/mode/session.h"
#include "ui/report/sections.h"

namespace waypost::ui {
namespace {

constexpr QColor passColour{0x12, 0x7a, 0x4a};

struct Span {
    size_t scans = 0;
    std::optional<Timestamp> first;
    std::optional<Timestamp> last;

    void add(const Scan& scan)
    {
        ++scans;
        if (scan.time) {
            first = std::min(first.value_or(*scan.time), *scan.time);
            last = std::max(last.value_or(*scan.time), *scan.time);
        }
    }

    QString days() const
    {
        if (!first) {
            return Sections::tr("not recorded");
        }
        return formatDay(*first) == formatDay(*last)
                   ? formatDay(*first)
                   : Sections::tr("%1 to %2").arg(formatDay(*first), formatDay(*last));
    }
};

} // namespace

Sections::Sections(const Findings& findings, Pages& pages)
    : m_findings(findings), m_pages(pages), m_unit(unitOfSite(findings.project))
{
}

void Sections::addTitle()
{
    Span all;
    std::ranges::for_each(m_findings.table.scans, [&](const Scan& scan) { all.add(scan); });
    m_pages.paragraph(tr("Indoor positioning survey"), ink::accent, 13);
    m_pages.block(44, [this](QPainter& painter) {
        painter.setFont(Pages::font(30, QFont::DemiBold));
        painter.setPen(ink::text);
        painter.drawText(QPointF(0, 28), painter.fontMetrics().elidedText(qString(m_findings.name),
                                                                          Qt::ElideRight, Pages::width));
    });
    m_pages.paragraph(all.first ? tr("Surveyed %1. Reported %2.").arg(all.days(), formatDay(m_findings.date))
                                : tr("Reported %1.").arg(formatDay(m_findings.date)),
                      ink::faint);
    if (m_findings.table.isSimulated()) {
        m_pages.paragraph(
            tr("Simulated data: some or all of these scans come from a simulator, not from a building."),
            ink::warning, 13);
    }
}

void Sections::addVerdict()
{
    const double p90 = m_findings.run->metrics.p90;
    const std::optional<double> target = m_findings.target;
    const bool unscaled = std::ranges::any_of(m_findings.project.plans, [this](const Plan& plan) {
        return !plan.scaled && plan.carriesSurvey && surveyedSpots(m_findings.project, plan.id) > 0;
    });
    const bool judged = target && !unscaled;
    const QColor colour = !judged ? ink::faint : p90 <= *target ? passColour : ink::warning;
    const QString word = unscaled         ? tr("No scale")
                         : !target        ? tr("No target")
                         : p90 <= *target ? tr("Pass")
                                          : tr("Fail");
    const QString second = unscaled
                               ? tr("A surveyed plan has no scale, so these lengths are not true metres.")
                           : target ? tr("The target is %1.").arg(m_unit.format(*target))
                                    : tr("No target was set, so there is no pass or fail.");
    m_pages.block(88, [&](QPainter& painter) {
        const QRectF card(0, 8, Pages::width, 68);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 24));
        painter.drawRoundedRect(card, 8, 8);
        painter.setPen(colour);
        painter.setFont(Pages::font(26, QFont::DemiBold));
        QRectF used;
        painter.drawText(card.adjusted(20, 0, 0, 0), Qt::AlignVCenter, word, &used);
        painter.setPen(ink::text);
        painter.setFont(Pages::font(14));
        painter.drawText(card.adjusted(used.right() + 24, 0, 0, 0), Qt::AlignVCenter,
                         tr("9 in 10 test scans were located to within %1.").arg(m_unit.format(p90)) + '\n' +
                             second);
    });
}

void Sections::addFigures()
{
    const Metrics& metrics = m_findings.run->metrics;
    std::vector<std::pair<QString, QString>> figures{{tr("Mean error"), m_unit.format(metrics.mean)},
                                                     {tr("Half within"), m_unit.format(metrics.median)},
                                                     {tr("75% within"), m_unit.format(metrics.p75)},
                                                     {tr("90% within"), m_unit.format(metrics.p90)},
                                                     {tr("95% within"), m_unit.format(metrics.p95)}};
    if (m_findings.table.floors.size() > 1) {
        figures.emplace_back(tr("Right floor"), formatShare(metrics.floorHit));
    }
    m_pages.block(56, [&](QPainter& painter) {
        const double step = Pages::width / figures.size();
        for (size_t i = 0; i < figures.size(); ++i) {
            painter.setFont(Pages::font(11));
            painter.setPen(ink::faint);
            painter.drawText(QPointF(i * step, 16), figures[i].first);
            painter.setFont(Pages::font(19, QFont::DemiBold));
            painter.setPen(ink::text);
            painter.drawText(QPointF(i * step, 40), figures[i].second);
        }
    });
}

QString Sections::splitSentence() const
{
    const SplitOptions& split = m_findings.run->split;
    if (split.by == SplitBy::Survey) {
        return tr("The test scans are a separate test survey.");
    }
    const QString kind = split.by == SplitBy::Walk     ? tr("walks")
                         : split.by == SplitBy::Device ? tr("devices")
                         : split.by == SplitBy::Date   ? tr("days")
                                                       : tr("points");
    const QString how = split.folds > 1 ? tr("Whole %1 were held out for testing, each once, in %2 folds.")
                                              .arg(kind, QString::number(split.folds))
                                        : tr("Whole %1 were held out for testing: about %2% of them.")
                                              .arg(kind, formatNumber(100 * split.testShare));
    return split.seeds > 1 ? how + ' ' + tr("This was repeated %1 times.").arg(split.seeds) : how;
}

void Sections::addAccuracy(const QImage& chart)
{
    if (!m_findings.run) {
        m_pages.heading(tr("Accuracy was not measured"));
        m_pages.paragraph(qString(m_findings.whyNoRun) + '.');
        return;
    }
    const Run& run = *m_findings.run;
    addVerdict();
    addFigures();
    m_pages.heading(tr("How often the error is within a given distance"));
    m_pages.block(Pages::width * chart.height() / chart.width(), [&](QPainter& painter) {
        painter.drawImage(QRectF(0, 0, Pages::width, Pages::width * chart.height() / chart.width()), chart);
    });
    m_pages.heading(tr("How this was measured"));
    m_pages.paragraph(tr("The method “%1” learned from %2, then located %3 that it had not seen. %4 Each "
                         "scan is located alone, with no tracking. Its error is the straight distance, in "
                         "three dimensions, to where it was recorded.")
                          .arg(qString(run.contender.name()), formatScans(m_findings.trainScans),
                               formatScans(m_findings.testScans), splitSentence()));
    if (run.meanInterval) {
        m_pages.paragraph(
            tr("With other test points the figures would differ: the mean's 95% confidence interval is %1 to "
               "%2.")
                .arg(m_unit.format(run.meanInterval->low), m_unit.format(run.meanInterval->high)));
    }
    if (run.metrics.withoutFix > 0) {
        m_pages.paragraph(tr("Test scans that heard no known transmitter: %1. They are counted, each with "
                             "the error of a blind guess.")
                              .arg(formatNumber(run.metrics.withoutFix)));
    }
    m_pages.paragraph(
        tr("Seed %1, data hash %2.").arg(QString::number(run.split.seed), qString(hashText(run.hash))),
        ink::faint, 10);
}

void Sections::addFloorTable()
{
    const ScanTable& table = m_findings.table;
    std::vector<QStringList> rows{
        {tr("Floor"), tr("Plan"), tr("Scale"), tr("Places"), tr("Scans"), tr("90% within")}};
    for (uint32_t floor = 0; floor < table.floors.size(); ++floor) {
        std::vector<Position> positions;
        for (const Scan& scan : table.scans) {
            if (scan.position && scan.position->floor == floor) {
                positions.push_back(*scan.position);
            }
        }
        Scoring here = m_findings.run ? m_findings.run->result.scoring : Scoring();
        std::erase_if(here.outcomes,
                      [floor](const Outcome& outcome) { return outcome.truth.floor != floor; });
        const Plan* plan = m_findings.project.plans.find(table.floors[floor].id);
        const QString scale = !plan              ? QString()
                              : !plan->scaled    ? tr("not set")
                              : plan->scaleError ? tr("± %1%").arg(formatNumber(200 * *plan->scaleError, 2))
                                                 : tr("from the file");
        rows.push_back({qString(table.floors[floor].name), plan ? qString(plan->fileName) : tr("none"), scale,
                        formatNumber(groupByPlace(positions).size()), formatNumber(positions.size()),
                        m_unit.format(quantileOfSorted(here.sortedErrors(), 0.9))});
    }
    m_pages.table(rows, {0.16, 0.3, 0.16, -0.11, -0.12, -0.15});
}

void Sections::addGroupTable(const QString& title, uint32_t Scan::* group, const QStringList& names)
{
    std::vector<Span> spans(names.size());
    for (const Scan& scan : m_findings.table.scans) {
        spans[scan.*group].add(scan);
    }
    std::vector<QStringList> rows{{title, tr("Dates"), tr("Scans")}};
    for (int i = 0; i < names.size(); ++i) {
        if (spans[i].scans > 0) {
            rows.push_back({names[i], spans[i].days(), formatNumber(spans[i].scans)});
        }
    }
    m_pages.table(rows, {0.46, 0.39, -0.15});
}

void Sections::addInventory()
{
    const ScanTable& table = m_findings.table;
    m_pages.keepTogether(260);
    m_pages.heading(tr("What was surveyed"));
    m_pages.paragraph(
        tr("Scans in use: %1. With no position: %2. Switched off and not used: %3. Transmitters "
           "heard: %4.")
            .arg(formatNumber(table.size()),
                 formatNumber(table.rowsWhere([](const Scan& scan) { return !scan.position; }).size()),
                 formatNumber(m_findings.project.scans.size() - table.size()),
                 formatNumber(heardTransmitters(table).size())));
    addFloorTable();
    QStringList surveys;
    for (const Survey& survey : table.surveys) {
        surveys.append(qString(survey.name) + (survey.test ? tr(" · test") : "") +
                       (survey.simulated && !survey.name.ends_with("(simulated)") ? tr(" · simulated") : ""));
    }
    addGroupTable(tr("Survey"), &Scan::survey, surveys);
    QStringList devices;
    for (const std::string& device : table.devices.all()) {
        devices.append(device.empty() ? tr("not recorded") : qString(device));
    }
    addGroupTable(tr("Device"), &Scan::device, devices);
}

} // namespace waypost::ui
