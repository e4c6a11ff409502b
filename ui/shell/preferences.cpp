#include "ui/shell/preferences.h"

#include "ui/widgets/text.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace waypost::ui {

std::vector<Path> recentProjects()
{
    std::vector<Path> paths;
    for (const QString& path : QSettings().value("recentProjects").toStringList()) {
        if (QFileInfo::exists(path)) {
            paths.push_back(pathOf(path));
        }
    }
    return paths;
}

void addRecentProject(const Path& path)
{
    QSettings settings;
    QStringList paths = settings.value("recentProjects").toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue("recentProjects", paths.mid(0, 8));
}

Theme preferredTheme()
{
    return QSettings().value("darkTheme", isDarkTheme()).toBool() ? Theme::Dark : Theme::Light;
}

void setPreferredTheme(Theme theme)
{
    QSettings().setValue("darkTheme", theme == Theme::Dark);
}

Path samplePath(const std::string& name)
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/samples";
    QDir().mkpath(folder);
    return pathOf(folder) / (name + ".waypost");
}

} // namespace waypost::ui
