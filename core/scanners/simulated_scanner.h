#pragma once

#include "core/base/random.h"
#include "core/scanners/scanner.h"

#include <QTimer>

#include <memory>

namespace waypost {

class Simulator;
struct Project;

/// Hears what a receiver would at the surveyor's stance: a sample's own site, or, in any other project,
/// imaginary access points spread over every floor.
class SimulatedScanner : public Scanner {
    Q_OBJECT

public:
    /// Until told otherwise, it stands on the project's first point.
    explicit SimulatedScanner(const Project& project);
    ~SimulatedScanner() override;

    QString name() const override { return tr("Simulator"); }
    bool isSimulated() const override { return true; }
    void start() override;
    void standAt(const Stance& stance) override;

private:
    void deliver();

    std::unique_ptr<Simulator> m_sampleSite;
    Position m_at;
    Random m_random;
    QTimer m_timer;
};

} // namespace waypost
