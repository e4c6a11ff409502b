#include "tests/sdk/shop.h"
#include "tests/support/testing.h"

#include <QProcess>
#include <QRegularExpression>

namespace waypost::testing {

/// The SDK as an app's author gets it: installed, then moved.
class InstalledTest : public QObject {
    Q_OBJECT

    /// All that the commands print. They run in the scratch folder.
    QString shell(const QString& commands) const
    {
        QProcess bash;
        bash.setWorkingDirectory((m_scratch / "").c_str());
        bash.setProcessChannelMode(QProcess::MergedChannels);
        bash.start("bash", {"-ec", "export CFLAGS='" BUILD_FLAGS "' CXXFLAGS='" BUILD_FLAGS "';" + commands});
        bash.waitForFinished(300'000);
        return bash.readAll();
    }

    Scratch m_scratch;

private slots:
    void initTestCase()
    {
        QCOMPARE(shell("cmake --install '" BUILD_FOLDER "' --component sdk --prefix first >/dev/null;"
                       "mv first sdk; cp -r sdk/share/doc/waypost-sdk/examples ."),
                 "");
        writeFile(m_scratch / "shop.wpm", shopModel("knn").toBytes());
    }

    void exportsOnlyItsOwnCallsAndNeedsNoQt()
    {
        const QStringList symbols =
            shell("nm -Dj --defined-only sdk/lib*/libwaypost.so").split('\n', Qt::SkipEmptyParts);
        QVERIFY(symbols.size() > 10);
        QCOMPARE(symbols.filter(QRegularExpression("^waypost_", QRegularExpression::CaseInsensitiveOption)),
                 symbols);
        const QString libraries = shell("ldd sdk/lib*/libwaypost.so");
        QVERIFY2(libraries.contains("libopenblas") && !libraries.contains("Qt"), qPrintable(libraries));
    }

    void theCExampleBuildsWithPkgConfig()
    {
        QString words;
        for (const sdk::Reading& reading : shopScanAt({9, 6})) {
            words += QString(" %1 %2")
                         .arg(QString::fromStdString(reading.transmitter).toUpper())
                         .arg(reading.level);
        }
        const QString output = shell(
            "export LD_LIBRARY_PATH=$(echo $PWD/sdk/lib*); export PKG_CONFIG_PATH=$LD_LIBRARY_PATH/pkgconfig;"
            "${CC:-cc} $CFLAGS -std=c99 -pedantic-errors examples/locate.c $(pkg-config --cflags --libs "
            "waypost) -o "
            "locate;"
            "./locate shop.wpm" +
            words);
        const auto fix = QRegularExpression("^x (.*), y (.*), floor 0, within").match(output);
        QVERIFY2(fix.hasMatch(), qPrintable(output));
        VERIFY_NEAR(std::hypot(fix.captured(1).toDouble() - 9, fix.captured(2).toDouble() - 6), 0, 2);
    }

    void theCppExampleBuildsWithCMake()
    {
        std::string walk;
        for (int second = 1; second <= 8; ++second) {
            walk += std::to_string(second * 1000);
            for (const sdk::Reading& reading : shopScanAt({0, 3})) {
                walk += fmt::format(" {} {}", reading.transmitter, reading.level);
            }
            walk += '\n';
        }
        writeFile(m_scratch / "walk.txt", walk);
        const QString output =
            shell("cmake -G Ninja -S examples -B built -DCMAKE_PREFIX_PATH=$PWD/sdk >/dev/null;"
                  "cmake --build built >/dev/null; built/guide shop.wpm Till <walk.txt");
        QVERIFY2(output.startsWith("Entered Crèche\n  <b>x</b>\n") && output.contains("Till"),
                 qPrintable(output));
    }
};

WAYPOST_SUITE(InstalledTest)

} // namespace waypost::testing

#include "installed_test.moc"
