#pragma once

#include "ui/mode/mode.h"
#include "ui/survey/recording_layer.h"
#include "ui/survey/tools/grid_tool.h"
#include "ui/survey/tools/record_tool.h"
#include "ui/survey/tools/select_tool.h"
#include "ui/survey/tools/walk_tool.h"

class QTabWidget;

namespace waypost {
struct Suggestion;
}

namespace waypost::ui {

/// Record points and walks, and look after what was recorded.
class SurveyMode : public Mode {
    Q_OBJECT

public:
    explicit SurveyMode(Session& session);

private:
    void addTools();
    void addRecordingActions();
    QWidget* makeRecordTab();
    void recordSuggestion(const Suggestion& suggestion);
    void recordNextPlanned();

    RecordingLayer m_recording;
    RecordTool m_recordTool;
    WalkTool m_walkTool;
    SelectTool m_selectTool;
    GridTool m_gridTool;
    QTabWidget* m_tabs;
};

} // namespace waypost::ui
