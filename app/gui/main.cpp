#include "core/base/standard_streams.h"
#include "core/base/version.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/text.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    waypost::reserveStandardStreams();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Waypost");
    QApplication::setApplicationName("Waypost");
    QApplication::setDesktopFileName("org.waypost.Waypost");
    QApplication::setApplicationVersion(waypost::releaseNumber());

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QApplication::translate("main", "Indoor positioning by signal fingerprints"));
    parser.addPositionalArgument("PROJECT", QApplication::translate("main", "A .waypost file to open"),
                                 "[PROJECT]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    waypost::ui::MainWindow window;
    window.show();
    if (!parser.positionalArguments().empty()) {
        window.openProject(waypost::ui::pathOf(parser.positionalArguments().constFirst()));
    }
    return QApplication::exec();
}
