#pragma once

#include "ui/mode/mode.h"
#include "ui/monitor/period_map.h"
#include "ui/monitor/timeline.h"

class QCheckBox;
class QComboBox;

namespace waypost::ui {

class VersionsPanel;

/// How a site's map ages, and the model that is kept fresh against that.
class MonitorMode : public Mode {
    Q_OBJECT

public:
    explicit MonitorMode(Session& session);

private:
    void fillToolBar();
    QWidget* makeOptions();
    QWidget* makeRefreshRow();
    QWidget* makeSidePanel();
    void start();
    void showWhetherCurrent();

    Timeline m_timeline;
    PeriodMap m_map;
    QComboBox* m_method;
    QComboBox* m_periodBy;
    QCheckBox* m_crowdOnly;
    QWidget* m_refreshRow = nullptr;
    VersionsPanel* m_versions;
};

} // namespace waypost::ui
