#pragma once

#include "ui/compare/scan_study.h"

#include <QWidget>

class QLabel;

namespace waypost::ui {

class TextTable;

/// One scan explained: each method's fix, the points that sound alike, and the transmitters that disagree.
class ScanPanel : public QWidget {
    Q_OBJECT

public:
    ScanPanel(const ScanStudy& study, Session& session);

private:
    void refresh();
    void listFixes(const Answers& answers);
    void listNeighbours(const Answers& answers);
    void listWitnesses(const Explanation& explanation);
    QString noteOn(const Answers& answers) const;

    const ScanStudy& m_study;
    Session& m_session;
    QLabel* m_note;
    TextTable* m_fixes;
    TextTable* m_witnesses;
    TextTable* m_neighbours;
};

} // namespace waypost::ui
