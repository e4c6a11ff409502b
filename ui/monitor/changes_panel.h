#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace waypost::ui {

class Session;
class Timeline;

/// The transmitters that are lost, new or moved in the period that the timeline shows.
class ChangesPanel : public QWidget {
    Q_OBJECT

public:
    ChangesPanel(Session& session, Timeline& timeline);

private:
    void refresh();

    Session& m_session;
    Timeline& m_timeline;
    QLabel* m_summary;
    QTreeWidget* m_list;
};

} // namespace waypost::ui
