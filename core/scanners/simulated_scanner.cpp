#include "core/scanners/simulated_scanner.h"

#include "core/simulation/lattice.h"
#include "core/simulation/samples.h"

namespace waypost {
namespace {

constexpr std::chrono::milliseconds simulatedScanPeriod{200};

LiveScan scanOfSimulator(const Simulator& simulator, const Position& at, Random& random)
{
    const Timestamp now = currentTime();
    LiveScan scan{.started = now,
                  .time = now,
                  .device = SurveyOrder().device,
                  .unit = simulator.unit(),
                  .simulated = true};
    const std::vector<Simulator::Source> sources = simulator.sources();
    for (const auto& [transmitter, level] : simulator.scan(simulator.meanLevels(at), random)) {
        scan.heard.push_back({sources[transmitter].id, level, sources[transmitter].label});
    }
    return scan;
}

} // namespace

SimulatedScanner::SimulatedScanner(const Project& project)
    : m_sampleSite(sampleSimulator(project)), m_random(project.scans.size(), 1)
{
    if (!project.points.empty()) {
        const Point& first = *project.points.begin();
        m_at = {first.at.x, first.at.y, first.z};
    }
    connect(&m_timer, &QTimer::timeout, this, &SimulatedScanner::deliver);
}

SimulatedScanner::~SimulatedScanner() = default;

void SimulatedScanner::start()
{
    m_timer.start(simulatedScanPeriod);
}

void SimulatedScanner::standAt(const Stance& stance)
{
    m_at = {stance.at.x, stance.at.y, stance.z};
}

void SimulatedScanner::deliver()
{
    Q_EMIT scanned(m_sampleSite ? scanOfSimulator(*m_sampleSite, m_at, m_random)
                                : scanOfSimulator(RadioSimulator(latticeAround(m_at)), m_at, m_random));
}

} // namespace waypost
