#include "app/cli/offscreen.h"

#include <QLoggingCategory>

#include <array>

namespace waypost::cli {

std::unique_ptr<QApplication> offscreenApplication()
{
    static std::string name = "waypost-cli";
    static std::array<char*, 2> arguments{name.data(), nullptr};
    static int count = 1;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");                   // a desktop's theme would look for its display
    QLoggingCategory::setFilterRules("*.warning=false"); // failures arrive as Errors, in our own words
    return std::make_unique<QApplication>(count, arguments.data());
}

} // namespace waypost::cli
