#include "tests/support/testing.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>

#include <map>
#include <set>

using namespace waypost;

/// Includes point one way: app -> ui -> workspace -> the rest of core -> site -> base.
class IncludeDirectionTest : public QObject {
    Q_OBJECT

    static QString libraryOf(const QString& path) { return path.section('/', 0, 1); }

    static int rankOf(const QString& library)
    {
        const QStringList order{"core/base", "core/site", "core", "core/workspace", "ui", "ui/shell", "app"};
        return static_cast<int>(
            order.indexOf(order.contains(library) ? library : library.section('/', 0, 0)));
    }

    std::set<QString> reachedFrom(const QString& library)
    {
        std::set<QString> reached;
        for (QStringList open{library}; !open.empty();) {
            for (const QString& next : m_uses[open.takeLast()]) {
                if (reached.insert(next).second) {
                    open << next;
                }
            }
        }
        return reached;
    }

    std::map<QString, std::set<QString>> m_uses;
    std::map<QString, std::set<QString>> m_qtHeaders;

private slots:
    void initTestCase()
    {
        const QDir root(testing::sourceFolder());
        const QRegularExpression include("#include .(?:((?:app|core|ui|tests)/[a-z0-9_/]+)|(Q[A-Za-z]+)>)");
        for (const char* top : {"app", "core", "ui"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                const QString library = libraryOf(root.relativeFilePath(path));
                for (const auto& match :
                     include.globalMatch(QString::fromStdString(readFile(path.toStdString())))) {
                    if (match.hasCaptured(2)) {
                        m_qtHeaders[library].insert(match.captured(2));
                    } else if (libraryOf(match.captured(1)) != library) {
                        m_uses[library].insert(libraryOf(match.captured(1)));
                    }
                }
            }
        }
        QVERIFY(m_uses["core/site"].contains("core/base"));
    }

    void nothingIncludesWhatLiesAboveIt()
    {
        for (const auto& [library, uses] : m_uses) {
            for (const QString& used : uses) {
                QVERIFY2(rankOf(used) >= 0 && rankOf(used) <= rankOf(library),
                         qPrintable(library + " includes " + used));
            }
        }
    }

    void thereAreNoCycles()
    {
        for (const auto& [library, uses] : std::map(m_uses)) {
            QVERIFY2(!reachedFrom(library).contains(library), qPrintable(library));
        }
    }

    void theSdkAndStorageNeedNoQt()
    {
        for (const QString root : {"core/sdk", "core/storage"}) {
            std::set<QString> libraries = reachedFrom(root);
            libraries.insert(root);
            for (const QString& library : libraries) {
                QVERIFY2(m_qtHeaders[library].empty(), qPrintable(library));
            }
        }
    }

    void coreHasNoWidgets()
    {
        for (const auto& [library, headers] : m_qtHeaders) {
            for (const QString& header : headers) {
                const bool isWidgets =
                    QDir(QLibraryInfo::path(QLibraryInfo::HeadersPath)).exists("QtWidgets/" + header);
                QVERIFY2(!library.startsWith("core/") || !isWidgets,
                         qPrintable(library + " includes " + header));
            }
        }
    }
};

WAYPOST_SUITE(IncludeDirectionTest)
#include "include_direction_test.moc"
