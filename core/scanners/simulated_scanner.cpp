#include "core/scanners/simulated_scanner.h"

#include "core/simulation/lattice.h"
#include "core/simulation/samples.h"

namespace waypost {
namespace {

constexpr std::chrono::milliseconds simulatedScanPeriod{200};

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
    Q_EMIT scanned(m_sampleSite ? m_sampleSite->liveScan(m_at, m_random)
                                : RadioSimulator(latticeAround(m_at)).liveScan(m_at, m_random));
}

} // namespace waypost
