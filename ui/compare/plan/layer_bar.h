#pragma once

#include "ui/compare/focus.h"
#include "ui/mode/session.h"

#include <QToolBar>

class QComboBox;

namespace waypost::ui {

/// The controls that choose what lies over the plan.
class LayerBar : public QObject {
    Q_OBJECT

public:
    enum class Map { Error, Signal, Difference, Belief, None };

    LayerBar(QToolBar& bar, Focus& focus, Session& session);

    Map map() const;
    std::string transmitter() const;
    bool showsArrows() const { return m_arrows->isChecked(); }
    bool isSideBySide() const { return m_sideBySide->isChecked(); }

signals:
    void changed();

private:
    void refresh();
    void listTransmitters();
    void listRivals();

    Focus& m_focus;
    Session& m_session;
    QComboBox* m_map;
    QComboBox* m_transmitter;
    QComboBox* m_rival;
    QAction* m_transmitterPlace;
    QAction* m_rivalPlace;
    QAction* m_arrows;
    QAction* m_sideBySide;
    std::weak_ptr<const Experiment> m_listedFor;
    Uid m_listedFloor = Uid::None;
};

} // namespace waypost::ui
