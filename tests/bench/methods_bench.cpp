// Times the work that k-NN, a forest and an ELM share with their usual peers, on any survey.

#include "core/formats/source.h"
#include "core/methods/registry.h"
#include "core/numerics/blas.h"

#include <benchmark/benchmark.h>

#include <cstdio>

using namespace waypost;

namespace {

void timeWork(const char* name, benchmark::TimeUnit unit, const std::function<void()>& work)
{
    const auto repeat = [work](benchmark::State& state) {
        while (state.KeepRunning()) {
            work();
        }
    };
    benchmark::RegisterBenchmark(name, repeat)->Unit(unit)->UseRealTime()->MeasureProcessCPUTime();
}

void timeMethods(const Path& trainingFile, const Path& testFile)
{
    const TrainingSet set = trainingSet(readSource(trainingFile).table);
    const ScanTable test = readSource(testFile).table;
    const Fingerprints queries =
        renumbering(test.transmitters, Names(set.frame.transmitters))(test.fingerprints);
    const auto fit = [&](std::string_view name, const Settings& settings) {
        const Method& method = methodNamed(name);
        return method.fit(set, settings.completed(method.parameters), {});
    };

    const auto knn = fit("knn", {{"k", "5"}, {"metric", "euclidean"}, {"representation", "positive"}});
    size_t next = 0;
    timeWork("knn_batch", benchmark::kMillisecond, [&] { knn->estimateAll(queries, {}); });
    timeWork("knn_single", benchmark::kMicrosecond, [&] { knn->estimate(queries[next++ % queries.size()]); });
    timeWork("forest_train", benchmark::kMillisecond, [&] { fit("forest", {{"trees", "50"}}); });
    timeWork("elm_train", benchmark::kMillisecond, [&] { fit("elm", {{"nodes", "1000"}}); });
    benchmark::RunSpecifiedBenchmarks();
}

} // namespace

int main(int argc, char** argv)
{
    benchmark::Initialize(&argc, argv);
    try {
        if (argc != 3) {
            fail("Usage: bench-methods TRAIN TEST [--benchmark_...]");
        }
        useSerialBlas();
        timeMethods(argv[1], argv[2]);
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        std::fputc('\n', stderr);
        return 1;
    }
}
