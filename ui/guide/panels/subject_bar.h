#pragma once

#include "ui/guide/guide_runner.h"

class QAction;
class QComboBox;
class QLabel;
class QToolBar;

namespace waypost::ui {

/// The tool bar's choice of whom to follow, and the controls of the walker and of replays.
class SubjectBar : public QObject {
    Q_OBJECT

public:
    SubjectBar(Session& session, GuideRunner& runner, QToolBar& toolBar);

    /// Says which model gives the fixes, and what would flatter it. Put it in a panel.
    QLabel* note() const { return m_note; }

signals:
    /// Someone sets off, who is worth watching.
    void started();

private:
    struct Choice {
        GuideSubject subject = GuideSubject::Nobody;
        std::optional<std::string> device;
        Uid walk = Uid::None;
    };

    void refresh();
    void listChoices();
    void choose(const Choice& choice);
    QString noteText() const;

    Session& m_session;
    GuideRunner& m_runner;
    QComboBox* m_subjects;
    QComboBox* m_speeds;
    QAction* m_play;
    QAction* m_tour;
    QLabel* m_note;
    std::vector<Choice> m_choices;
    Choice m_chosen;
    std::vector<std::string> m_devices;
};

} // namespace waypost::ui
