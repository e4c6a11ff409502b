#include "ui/report/report.h"

#include "core/formats/result_file.h"
#include "ui/charts/chart_view.h"
#include "ui/mode/session.h"
#include "ui/report/sections.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/job_bar.h"
#include "ui/widgets/labels.h"

#include <QDialog>
#include <QVBoxLayout>

namespace waypost::ui {

QImage reportChart(const Findings& findings)
{
    if (!findings.run) {
        return {};
    }
    const LengthUnit unit = unitOfSite(findings.project);
    std::vector<double> errors = findings.run->result.scoring.sortedErrors();
    std::ranges::for_each(errors, [&](double& error) { error *= unit.perMetre; });
    Chart chart = cdfChart(unit.symbol);
    addCdf(chart, Sections::tr("Test scans"), {ink::accent}, errors);
    chart.y.marks = {90};
    if (findings.target) {
        const double target = *findings.target * unit.perMetre;
        chart.series.push_back({Sections::tr("Target for 90%"),
                                {ink::warning, Qt::DashLine},
                                Series::Kind::Line,
                                {target, target},
                                {0, 100}});
        chart.x.high = std::max(chart.x.high.value_or(0), 1.1 * target);
    }
    const QSize size(static_cast<int>(Pages::width), 300);
    QImage image(size * 3, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintChart(painter, image.rect(), chart, size);
    return image;
}

std::string reportPdf(const Findings& findings, const QImage& chart, const Task& task)
{
    const QString title = Sections::tr("%1: indoor positioning survey").arg(qString(findings.name));
    Pages pages(title, findings.table.isSimulated() ? Sections::tr("%1 · SIMULATED DATA").arg(title) : title);
    Sections sections(findings, pages);
    sections.addTitle();
    sections.addAccuracy(chart);
    sections.addInventory();
    const size_t floors = findings.table.floors.size();
    for (uint32_t floor = 0; floor < floors; ++floor) {
        task.progress(static_cast<double>(floor) / floors);
        sections.addFloor(floor, task.silent());
    }
    return pages.finish();
}

void askToSaveReport(Session& session)
{
    const std::string name = session.workspace().file()->path().stem().string();
    const auto path = chooseFileToSave(session.window(), Sections::tr("Save the report"),
                                       qString(name) + ".pdf", Sections::tr("PDF (*.pdf)"));
    if (!path) {
        return;
    }
    QDialog dialog(session.window());
    dialog.setWindowTitle(Sections::tr("Report"));
    dialog.setMinimumWidth(420);
    Job job;
    panelLayout(&dialog)->addWidget(new JobBar(job, Sections::tr("Measuring and drawing")));
    QObject::connect(&job, &Job::failed, &session, &Session::warn);
    // Queued, as the job also stops for a moment between its two stages.
    QObject::connect(
        &job, &Job::runningChanged, &dialog, [&] { dialog.setVisible(job.isRunning()); },
        Qt::QueuedConnection);

    const auto draw = [&](Findings findings) {
        const QImage chart = reportChart(findings);
        job.start(
            [findings = std::move(findings), chart, path = *path](const Task& task) {
                const std::string pdf = reportPdf(findings, chart, task.part(0.8, 1));
                task.checkpoint();
                writeResult(path, pdf);
                return path;
            },
            [&](const Path& saved) {
                session.say(Sections::tr("Saved the report as %1").arg(qString(saved.string())));
            });
    };
    job.start([project = session.project(),
               name](const Task& task) { return Findings(project, name, task.part(0, 0.8)); },
              draw);
    dialog.exec();
}

} // namespace waypost::ui
