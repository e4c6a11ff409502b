#pragma once

#include "ui/mode/session.h"

class QPushButton;
class QTableWidget;
class QTableWidgetItem;

namespace waypost::ui {

/// The floors, highest first, with their names and heights open to editing.
class FloorsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FloorsPanel(Session& session);

private:
    void fill();
    void addFloor();
    void deleteFloor();
    void takeEdit(const QTableWidgetItem* item);

    Session& m_session;
    QTableWidget* m_table;
    QPushButton* m_delete;
    std::vector<Floor> m_floors;
};

} // namespace waypost::ui
