#include "ui/import/table_export.h"

#include "core/formats/plain_table.h"
#include "core/formats/result_file.h"
#include "ui/widgets/dialogs.h"

namespace waypost::ui {

void askToExportScans(Session& session)
{
    if (session.project().scans.empty()) {
        session.warn(Session::tr("There are no scans to export yet. Record or import some."));
        return;
    }
    const QString name = qString(session.workspace().file()->path().stem().string()) + ".csv";
    const auto path =
        chooseFileToSave(session.window(), Session::tr("Export scans"), name, Session::tr("Tables (*.csv)"));
    if (!path) {
        return;
    }
    auto* job = new Job(&session);
    QObject::connect(job, &Job::failed, &session, &Session::warn);
    job->start(
        [project = session.project(), path = *path](const Task& /*task*/) {
            writeResult(path,
                        plainTable(project)); // closing the project does not stop it, and quitting waits
            return project.scans.size();
        },
        [&session, path = *path](size_t scans) {
            session.say(
                Session::tr("Exported %1 to %2").arg(formatScans(scans), qString(path.filename().string())));
        });
    QObject::connect(job, &Job::runningChanged, job, &QObject::deleteLater);
}

} // namespace waypost::ui
