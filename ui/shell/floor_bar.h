#pragma once

#include "ui/mode/session.h"

class QComboBox;

namespace waypost::ui {

/// Chooses the floor that the canvas shows and, where the floor was surveyed at several heights, the height.
class FloorBar : public QWidget {
    Q_OBJECT

public:
    explicit FloorBar(Session& session);

private:
    void refresh();
    void step(int floors);

    Session& m_session;
    std::vector<Floor> m_floors;
    QComboBox* m_floorBox;
    QComboBox* m_heightBox;
};

} // namespace waypost::ui
