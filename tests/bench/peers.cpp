// The work that Waypost shares with the usual Python libraries, on UJIIndoorLoc.

#include "core/formats/source.h"
#include "core/methods/registry.h"
#include "core/numerics/blas.h"
#include "tests/bench/bench.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace waypost::bench {
namespace {

/// Our times beside the peers', which come as {"job (library)": seconds}.
class Race {
public:
    explicit Race(const Path& peers)
        : m_peers(peers.empty() ? QJsonObject() : QJsonDocument::fromJson(readFile(peers).c_str()).object())
    {
    }

    void add(const std::string& work, const QString& job, double seconds)
    {
        table.set(work, "Waypost", timeText(seconds));
        for (const QString& key : m_peers.keys().filter(job + " (")) {
            const double theirs = m_peers.value(key).toDouble();
            const std::string library = key.section('(', 1).chopped(1).toStdString();
            table.set(work, "Peer", fmt::format("{}, {}", library, timeText(theirs)));
            table.set(work, "Ratio", fmt::format("{:.1f}", theirs / seconds));
        }
    }

    Table table{"Against peers", "Work"};

private:
    QJsonObject m_peers;
};

void raceImport(const Bench& bench, Race& race)
{
    const Path file = bench.ujiFile("trainingData.csv");
    race.add("Read the 43 MB training file", "read_csv", typical([&] {
                 return runCommand({"import", bench.fresh("new.waypost"), file, "--dry-run"}).seconds;
             }));
    race.add("The same, committed to a project", "read_csv",
             typical([&] { return runCommand({"import", bench.fresh("new.waypost"), file}).seconds; }));
}

void raceMethods(const Bench& bench, Race& race)
{
    useSerialBlas();
    const TrainingSet set = trainingSet(readSource(bench.ujiFile("trainingData.csv")).table);
    const ScanTable test = readSource(bench.testScans(Site::Uji)).table;
    const Fingerprints queries =
        renumbering(test.transmitters, Names(set.frame.transmitters))(test.fingerprints);
    const auto fit = [&](std::string_view name, const Settings& settings) {
        const Method& method = methodNamed(name);
        return method.fit(set, settings.completed(method.parameters), {});
    };
    const auto knn = fit("knn", {{"k", "5"}, {"metric", "euclidean"}, {"representation", "positive"}});
    size_t next = 0;
    race.add("Exact 5-NN, 1,111 scans", "knn_batch", typicalSeconds([&] { knn->estimateAll(queries, {}); }));
    race.add("Exact 5-NN, one scan", "knn_single",
             typicalSeconds([&] { knn->estimate(queries[next++ % queries.size()]); }));
    race.add("Train a forest of 50 trees", "forest_train",
             typicalSeconds([&] { fit("forest", {{"trees", "50"}}); }));
    race.add("Train an ELM of 1,000 nodes", "elm_train",
             typicalSeconds([&] { fit("elm", {{"nodes", "1000"}}); }));
}

} // namespace

void timeAgainstPeers(const Bench& bench)
{
    if (Bench::sites(Site::Uji).back() != Site::Uji) {
        fmt::print("UJIIndoorLoc is absent, so nothing ran against peers: set WAYPOST_DATA.\n\n");
        return;
    }
    Race race(bench.peers);
    raceImport(bench, race);
    raceMethods(bench, race);
    race.table.print();
}

} // namespace waypost::bench
