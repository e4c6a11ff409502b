#include "ui/survey/survey_mode.h"

#include "ui/advice/advice_panel.h"
#include "ui/scanners/calibration_panel.h"
#include "ui/scanners/scanner_panel.h"
#include "ui/survey/chime.h"
#include "ui/survey/groups_panel.h"
#include "ui/survey/heard_panel.h"
#include "ui/survey/readiness.h"
#include "ui/survey/recording_form.h"
#include "ui/survey/selection_panel.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/theme.h"

#include <QDoubleSpinBox>
#include <QShortcut>
#include <QStackedWidget>
#include <QTabWidget>
#include <QVBoxLayout>

namespace waypost::ui {

SurveyMode::SurveyMode(Session& session)
    : Mode(session),
      m_recording(session),
      m_recordTool(session),
      m_walkTool(session),
      m_selectTool(session),
      m_gridTool(session),
      m_tabs(new QTabWidget)
{
    m_tabs->setObjectName("surveyTabs");
    m_tabs->addTab(makeRecordTab(), tr("Record"));
    m_tabs->addTab(new GroupsPanel(session), tr("Scans"));
    auto* guidance = new AdvicePanel(session);
    m_tabs->addTab(guidance, tr("Guidance"));
    connect(guidance, &AdvicePanel::recordWanted, this, &SurveyMode::recordSuggestion);
    m_tabs->addTab(new CalibrationPanel(session), tr("Calibration"));
    setPanels({.side = m_tabs});
    setLayers({guidance->mapLayer(), &session.pointsLayer(), guidance->adviceLayer(), &m_recording});
    addTools();
    addRecordingActions();

    connect(&session.recorder(), &Recorder::pointFinished, this, playChime);
}

void SurveyMode::addTools()
{
    addTool(&m_recordTool, "record-circle", tr("Record"), Qt::Key_R);
    addTool(&m_walkTool, "signpost-split", tr("Walk"), Qt::Key_W);
    addTool(&m_selectTool, "cursor", tr("Select"), Qt::Key_S);
    const QAction* grid = addTool(&m_gridTool, "grid-3x3-gap", tr("Grid"), Qt::Key_G);

    auto* spacing = new QDoubleSpinBox;
    spacing->setRange(0.01, 100);
    spacing->setSingleStep(0.5);
    spacing->setPrefix(tr("every "));
    spacing->setSuffix(" m");
    connect(spacing, &QDoubleSpinBox::valueChanged, &m_gridTool, &GridTool::setSpacing);
    spacing->setValue(session().unit().perMetre > 1 ? 0.05 : 2);
    QAction* spacingShown = toolBar()->addWidget(spacing);
    spacingShown->setVisible(false);
    connect(grid, &QAction::toggled, spacingShown, &QAction::setVisible);
}

void SurveyMode::addRecordingActions()
{
    Recorder& recorder = session().recorder();
    QAction* pause = toolBar()->addAction(QString(), Qt::Key_P, &m_walkTool, &WalkTool::togglePause);
    QAction* end =
        toolBar()->addAction(icon("stop-circle"), QString(), Qt::Key_Escape, this, [this, &recorder] {
            recorder.state() == Recorder::State::AtPoint ? recorder.cancel() : m_walkTool.reset();
        });
    const auto follow = [this, &recorder, pause, end] {
        const bool onWalk = m_walkTool.isWalking() || m_walkTool.isPaused();
        pause->setVisible(onWalk);
        pause->setText(m_walkTool.isPaused() ? tr("Resume") : tr("Pause"));
        pause->setIcon(icon(m_walkTool.isPaused() ? "play-circle" : "pause-circle"));
        end->setVisible(onWalk || recorder.state() == Recorder::State::AtPoint);
        end->setText(onWalk ? tr("End walk") : tr("Cancel"));
    };
    connect(&m_walkTool, &Layer::changed, end, follow);
    follow();

    // It belongs to the tool bar, so it works only while this mode shows.
    connect(new QShortcut(Qt::Key_Space, toolBar()), &QShortcut::activated, this,
            &SurveyMode::recordNextPlanned);
}

QWidget* SurveyMode::makeRecordTab()
{
    auto* lists = new QStackedWidget;
    lists->addWidget(new HeardPanel(session().scanners()));
    lists->addWidget(new SelectionPanel(session(), m_selectTool));

    auto* tab = new QWidget;
    QVBoxLayout* layout = panelLayout(tab);
    layout->addWidget(new ScannerPanel(session()));
    layout->addWidget(new RecordingForm(session()));
    layout->addWidget(lists, 1);
    connect(&m_selectTool, &SelectTool::selectionChanged, tab, [this, tab, lists] {
        const bool selected = m_selectTool.selection() != Pick();
        lists->setCurrentIndex(selected ? 1 : 0);
        if (selected) {
            m_tabs->setCurrentWidget(tab);
        }
    });
    return tab;
}

void SurveyMode::recordSuggestion(const Suggestion& suggestion)
{
    Recorder& recorder = session().recorder();
    if (recorder.state() != Recorder::State::Idle || !checkReadyToRecord(session())) {
        return;
    }
    if (session().project().points.contains(suggestion.planned)) {
        recorder.recordPoint(suggestion.planned);
    } else {
        recorder.recordAt(
            {.floor = session().floor().id, .at = suggestion.at, .z = heightToRecordAt(session())});
    }
}

void SurveyMode::recordNextPlanned()
{
    if (session().recorder().state() != Recorder::State::Idle || !checkReadyToRecord(session())) {
        return;
    }
    if (const auto next = m_recording.nextPlanned()) {
        session().recorder().recordPoint(next->id);
    } else {
        session().say(tr("No planned point is left on this floor. The Grid tool plans more."));
    }
}

} // namespace waypost::ui
