#include "tests/support/testing.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

#include <memory>

namespace waypost {
namespace {

constexpr auto threePoints = "x,y,a,b\n0,0,-40,-70\n8,0,-70,-40\n4,4,-55,-55\n";

/// Two rooms of 9.5 by 9.6 m at 10 points to the metre, with a door at the top of the wall between them.
constexpr auto twoRoomsPdf = R"(%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 300 200] /Contents 4 0 R>> endobj
4 0 obj <</Length 48>> stream
4 w 50 50 200 100 re S 6 w 150 50 m 150 136 l S
endstream endobj
trailer <</Root 1 0 R>>
)";

} // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<testing::Scratch> m_folder;

    /// What the line prints, on either stream, and then its exit code in brackets.
    QString shell(const QString& line) const
    {
        QProcess process;
        process.setWorkingDirectory((*m_folder / "").c_str());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start("sh", {"-c", "\"$0\" " + line, testing::cliProgram().c_str()});
        process.waitForFinished(-1);
        return process.readAll() + '[' + QString::number(process.exitCode()) + ']';
    }

    bool exists(const Path& name) const { return std::filesystem::exists(*m_folder / name); }

private slots:
    void init()
    {
        m_folder = std::make_unique<testing::Scratch>();
        writeFile(*m_folder / "train.csv", threePoints);
    }

    void anOutputNeverReplacesAnInput()
    {
        QVERIFY(shell("train train.csv --method knn -o m.wpm").endsWith("[0]"));
        const std::string model = readFile(*m_folder / "m.wpm");
        std::filesystem::create_symlink("train.csv", *m_folder / "link.csv");
        for (const char* line : {"train train.csv -o ./train.csv", "train link.csv -o train.csv",
                                 "export train.csv -o train.csv", "locate m.wpm train.csv -o link.csv",
                                 "locate m.wpm train.csv -o m.wpm", "update m.wpm train.csv -o train.csv",
                                 "train train.csv --transmitters new -o new",
                                 "compare train.csv -o train.csv", "compare train.csv --write-split ."}) {
            QVERIFY2(shell(line).contains("is also given as"), line);
        }
        writeFile(*m_folder / "other.csv", threePoints);
        QVERIFY(shell("compare other.csv --write-split .").contains("train.csv is not from Waypost"));
        QVERIFY(readFile(*m_folder / "train.csv") == threePoints && readFile(*m_folder / "m.wpm") == model);
    }

    void itsOwnOutputsCanBeReplaced()
    {
        shell("train train.csv --method oselm -o m.wpm");
        QVERIFY(shell("update m.wpm train.csv -o m.wpm").endsWith("[0]"));
        shell("compare train.csv --write-split parts");
        QCOMPARE(shell("compare train.csv --write-split parts"),
                 "Wrote 2 scans to train.csv and 1 to test.csv\n[0]");
    }

    void aMessageNeverLandsInTheProject()
    {
        shell("import p.waypost train.csv");
        QVERIFY(shell("import p.waypost train.csv 2>&-").endsWith("[0]")); // it tells stderr of the repeats
        QVERIFY(shell("info p.waypost").startsWith("scans         3\n"));
    }

    void aSlipIsNamedAndLeavesNothingBehind()
    {
        shell("import p.waypost train.csv");
        for (const auto& [line, words] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"trian", "There is no command \"trian\""},
                 {"train absent.csv -o no/made", "there is no folder no"},
                 {"train train.csv -o -", "give /dev/stdout"},
                 {"train train.csv --method knn --transmitters t.csv -o made", "knn does not"},
                 {"locate p.waypost train.csv -o made", "is a project, not a model"},
                 {"models p.waypost -o made", "There is no model to export"},
                 {"layout made --clear", "No such file"},
                 {"sample -o made", "Name a sample"},
                 {"surveys p.waypost --by day", "one of: survey, device, date"}}) {
            const QString answer = shell(line);
            QVERIFY2(answer.contains(words) && !answer.endsWith("[0]") && !exists("made"),
                     qPrintable(answer));
        }
    }

    void oneIsSingular()
    {
        writeFile(*m_folder / "one.csv", "x,y,a\n0,0,-40\n");
        writeFile(*m_folder / "two.csv", "x,y,a\n0,0,-40\n5,0,-60\n");
        const QRegularExpression plural(R"(\b1 (simulated )?(scan|row|point|place|transmitter)s)");
        for (const char* line :
             {"import p.waypost one.csv", "surveys p.waypost", "advise p.waypost",
              "models p.waypost --train --method knn", "train one.csv --method knn -o m.wpm",
              "compare two.csv --methods knn", "campus --scans 1 --test-scans 0 --floors 1 -o c.waypost"}) {
            const QString answer = shell(line);
            QVERIFY2(answer.endsWith("[0]") && !answer.contains(plural), qPrintable(answer));
        }
    }

    void aRouteTakesTheDoorOfAPdfPlan()
    {
        writeFile(*m_folder / "plan.pdf", twoRoomsPdf);
        shell("import p.waypost --plan plan.pdf");
        shell("plan p.waypost --length 0,0,6000,0,30");
        const QString route = shell("route p.waypost --from 10,6 --to 20,6");
        // 10 m straight across; 2·√(4.7² + 7.6²) + 0.6 = 18.5 round the end of the wall, and up to 5% more.
        VERIFY_NEAR(QRegularExpression(R"(([\d.]+) m, about)").match(route).captured(1).toDouble(), 18.95,
                    0.45);
    }

    void everyFlagIsInTheDocs()
    {
        QString docs;
        for (const auto& page : std::filesystem::directory_iterator(testing::sourceFolder() / "docs")) {
            docs += page.path().extension() == ".md" ? readFile(page).c_str() : "";
        }
        auto flags = QRegularExpression(R"(--[a-z-]+)").globalMatch(shell("manual --bash"));
        QVERIFY(flags.hasNext());
        for (const QRegularExpressionMatch& flag : flags) {
            QVERIFY2(docs.contains(QRegularExpression(flag.captured() + "[^a-z-]")),
                     qPrintable(flag.captured()));
        }
    }

    void aFileBehindStdoutIsAddedTo()
    {
        writeFile(*m_folder / "all.csv", "precious\n");
        shell("export train.csv -o /dev/stdout >> all.csv");
        QVERIFY(readFile(*m_folder / "all.csv").starts_with("precious\nx,y"));
    }

    void aSurveyInASourceFolderIsAnInput()
    {
        QVERIFY(shell("export . -o train.csv").contains("is read as a part of ."));
        QVERIFY(readFile(*m_folder / "train.csv") == threePoints);
    }

    void sourcesAgreeOnTheirFloors()
    {
        writeFile(*m_folder / "a.csv", "x,y,floor,a,b\n0,0,Lobby,-40,-80\n0,0,Offices,-80,-40\n");
        writeFile(*m_folder / "b.csv", "x,y,floor,a,b\n0,0,Offices,-80,-40\n0,0,Lobby,-40,-80\n");
        shell("import p.waypost train.csv --floor Hall");
        for (const QString sources : {"a.csv --test b.csv", "p.waypost --test train.csv"}) {
            const QString answer = shell("compare --methods knn --set knn.k=1 --json " + sources);
            const QJsonValue run = QJsonDocument::fromJson(answer.chopped(3).toUtf8())["methods"][0];
            QVERIFY2(run["mean"] == 0 && run["floor_hit"] == 1, qPrintable(answer));
        }
    }

    void everyRowOfATableGetsAFix()
    {
        writeFile(*m_folder / "new.csv", "survey,a,b\nA,-40,-70\nB [off],-70,-40\nA,-55,-55\n");
        shell("train train.csv --method knn -o m.wpm");
        QVERIFY(shell("locate m.wpm new.csv -o /dev/stdout").contains("\n3,"));
    }

    void aPlanWithNoScalePassesNoCheck()
    {
        writeFile(*m_folder / "plan.pdf", twoRoomsPdf);
        shell("import p.waypost --plan plan.pdf");
        shell("plan p.waypost --length 0,0,6000,0,30 --check 5,5,5,5,3");
        QVERIFY(shell("plan p.waypost --check 0,0,6000,0,30").contains("no scale to check"));
    }
};

WAYPOST_SUITE(NewcomerTest)

} // namespace waypost

#include "newcomer_test.moc"
