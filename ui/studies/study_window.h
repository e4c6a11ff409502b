#pragma once

#include "core/studies/study.h"
#include "core/workspace/job.h"

#include <QWidget>

class QLabel;
class QMenu;
class QScrollArea;
class QSpinBox;
class QTreeWidget;

namespace waypost::ui {

/// Runs a study as soon as it opens, and shows its verdicts, charts and figures.
class StudyWindow : public QWidget {
    Q_OBJECT

public:
    StudyWindow(Study study, QWidget* parent);

    /// One item a study, which opens its window over `parent`.
    static QMenu* makeMenu(QWidget* parent);

private:
    QLayout* makeHeader();
    void run();
    void showNote(const QString& text);
    void showCharts(const StudyResult& result);
    void showRows(const StudyResult& result);

    Study m_study;
    Job m_job;
    QSpinBox* m_seeds;
    QScrollArea* m_charts;
    QTreeWidget* m_rows;
};

} // namespace waypost::ui
