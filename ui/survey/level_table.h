#pragma once

#include "core/site/fingerprints.h"

#include <QTreeWidget>

namespace waypost::ui {

/// Transmitters, strongest first, each with a bar for its level.
class LevelTable : public QTreeWidget {
    Q_OBJECT

public:
    struct Row {
        std::string transmitter;
        std::string label;
        double level = 0;
        QStringList more; ///< for the further columns
    };

    explicit LevelTable(const QStringList& furtherColumns = {});

    void setRows(std::vector<Row> rows, SignalUnit unit);
};

} // namespace waypost::ui
