#pragma once

#include "core/scanners/scanner.h"
#include "core/site/project.h"

#include <QTimer>

namespace waypost {

/// Plays a survey's scans as if they were being made now. They are not, so they are marked as simulated.
class ReplayScanner : public Scanner {
    Q_OBJECT

public:
    enum class Order {
        AsRecorded,
        Nearest, ///< those of the place nearest the stance, in turn; as recorded until there is a stance
    };

    ReplayScanner(const Project& project, Uid survey, Order order,
                  std::chrono::milliseconds interval = std::chrono::milliseconds(500));

    QString name() const override { return m_name; }
    bool isSimulated() const override { return true; }
    void start() override;
    void standAt(const Stance& stance) override;

private:
    void playNext();

    QString m_name;
    ScanTable m_table;
    Order m_order;
    std::vector<uint32_t> m_rows; ///< played round and round
    size_t m_played = 0;
    QTimer m_timer;
};

} // namespace waypost
