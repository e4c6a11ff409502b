#pragma once

#include "ui/guide/map/guide_tool.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace waypost::ui {

/// Park here, and Find my car.
class CarPanel : public QFrame {
    Q_OBJECT

public:
    CarPanel(Session& session, GuideRunner& runner, GuideTool& tool);

    void park();
    void findCar();

signals:
    void goalChosen(const waypost::NamedSpot& goal);

private:
    void refresh();
    NamedSpot goalOf(const ParkedCar& car) const;

    Session& m_session;
    GuideRunner& m_runner;
    std::optional<ParkedCar> m_car;
    QLabel* m_title;
    QLabel* m_details;
    QLabel* m_badge;
    QPushButton* m_park;
    QPushButton* m_find;
    QPushButton* m_correct;
};

} // namespace waypost::ui
